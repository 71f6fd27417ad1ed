import { DEFAULT_WIDTH, sheetFor } from '../core/puzzle/paint';
import type { Sheet } from '../core/puzzle/paint';
import { boardToSvg } from '../core/puzzle/svg';
import { markupWithChecksum } from './checksum';
import { encodePng } from './encode-png';
import { EVERY_VIEW, puzzleOf } from './exporter';
import type { ExportedBoard, Exporter } from './exporter';
import { dataUrl, openPicture, pictureRows } from './puzzle-picture';

export const svgExporter: Exporter = {
  label: 'SVG picture',
  suffix: 'svg',
  purpose: 'picture',
  views: EVERY_VIEW,
  settings: ['size', 'picture'],
  async write(board, { size = DEFAULT_WIDTH, picture }) {
    const sheet = sheetFor(board, size);
    const pictureUrl = board.view === 'puzzle' ? await embed(board, picture, sheet) : undefined;
    const svg = boardToSvg(board, { width: size, pictureUrl, title: puzzleOf(board)?.title });
    return { bytes: markupWithChecksum(svg), summary: `${size}×${sheet.height}` };
  },
};

async function embed(board: ExportedBoard, file: Uint8Array | undefined, sheet: Sheet): Promise<string> {
  const picture = await openPicture(board, file, sheet.width);
  return dataUrl(
    'image/png',
    await encodePng({ ...sheet, paint: (top, rows) => pictureRows(picture, sheet, top, rows) }),
  );
}
