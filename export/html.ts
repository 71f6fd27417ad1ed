/** A puzzle to give away: one page that holds the picture, the cut and the game. */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { creditsOf, GAME_FILE_ELEMENT, packRing } from '../core/jigsaw/game-file';
import type { GameFile } from '../core/jigsaw/game-file';
import { sheetFor } from '../core/puzzle/paint';
import { escapeXml } from '../core/puzzle/svg';
import { markupWithChecksum } from './checksum';
import { puzzleOf } from './exporter';
import type { ExportedBoard, Exporter } from './exporter';
import { dataUrl, openPicture, pictureRows, withWorker } from './puzzle-picture';

/** In pixels, along the board's longer side: sharp on a screen, and small enough to send by mail. */
const PICTURE_SIDE = { perCell: 150, least: 1600, most: 2400 };

export const htmlExporter: Exporter = {
  label: 'Puzzle to play in a browser',
  suffix: 'html',
  purpose: 'game',
  views: ['puzzle'],
  settings: ['size', 'picture'],
  async write(board, { size = defaultWidth(board), picture: file }) {
    // Encoding anew also leaves behind what a camera wrote into the file, such as the place.
    const picture = dataUrl('image/jpeg', await jpegOfBoard(board, size, file));
    const pieces = board.pieces.map(({ fun, points }) => ({ fun, steps: packRing(points) }));
    const { title = '', message = '', cornerRadius = 0 } = puzzleOf(board) ?? {};
    const game: GameFile = {
      version: 2,
      id: sha256(JSON.stringify([pieces, picture])),
      title: title.trim(),
      message: message.trim(),
      width: board.width,
      height: board.height,
      cornerRadius,
      credits: creditsOf(board),
      pieces,
      picture,
    };
    const bytes = markupWithChecksum(await pageOf(game));
    return { bytes, summary: `${pieces.length} pieces, ${Math.ceil(bytes.length / 1e5) / 10} MB` };
  },
};

function defaultWidth({ width, height }: ExportedBoard): number {
  const { perCell, least, most } = PICTURE_SIDE;
  const cells = Math.max(width, height);
  return Math.round((Math.min(Math.max(perCell * cells, least), most) * width) / cells);
}

/** A small picture is not enlarged, which would only take room. */
function jpegOfBoard(board: ExportedBoard, size: number, file: Uint8Array | undefined): Promise<Uint8Array> {
  return withWorker(async (worker) => {
    const picture = await openPicture(board, file, size, worker);
    const available = board.width * Math.ceil((picture.box.right - picture.box.left) / board.width);
    return worker.encodeJpeg(pictureRows(picture, sheetFor(board, Math.min(size, available))));
  });
}

async function pageOf(game: GameFile): Promise<string> {
  const [style, script] = await Promise.all(
    ['standalone.css', 'standalone.js'].map((name) => readFile(join(__dirname, name), 'utf8')),
  );
  const allowed = `img-src data:; style-src 'sha256-${sha256(style)}'; script-src 'sha256-${sha256(script)}'`;
  // Without a "<", no title or author can end the element.
  const json = JSON.stringify(game).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${allowed}">
<meta name="generator" content="Jigwin">
<title>${escapeXml(game.title.replace(/\s+/g, ' ')) || `Jigsaw puzzle of ${game.pieces.length} pieces`}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<p class="no-game">This is a jigsaw puzzle. To play, save the file and open it in an up-to-date web browser, with JavaScript on.</p>
<script type="application/json" id="${GAME_FILE_ELEMENT}">${json}</script>
<script>${script}</script>
</body>
</html>
`;
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}
