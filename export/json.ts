import { win32 } from 'node:path';
import { DEFAULT_WIDTH, sheetFor } from '../core/puzzle/paint';
import { place, templateOf } from '../core/puzzle/scene';
import { EVERY_VIEW } from './exporter';
import type { Exporter } from './exporter';

/** Each piece's polygon, in unrounded pixels. */
export const jsonExporter: Exporter = {
  label: 'JSON polygons',
  suffix: 'json',
  purpose: 'picture',
  views: EVERY_VIEW,
  settings: ['size'],
  write(board, { size = DEFAULT_WIDTH }) {
    const sheet = sheetFor(board, size);
    const pieces = board.pieces.map((piece) => {
      const { row, column, fun } = piece;
      const placed = place(piece.points, sheet);
      const points = Array.from({ length: placed.length / 2 }, (_, i) => [placed[2 * i], placed[2 * i + 1]]);
      const name = templateOf(board, piece)?.name;
      // An absolute path tells of the user's folders. Windows' rules know both kinds of slash.
      return {
        row,
        column,
        fun,
        template: name && win32.isAbsolute(name) ? win32.basename(name) : name,
        points,
      };
    });
    const json = JSON.stringify({ width: size, height: (size * board.height) / board.width, pieces });
    return { bytes: Buffer.from(`${json}\n`), summary: `${size}×${sheet.height}` };
  },
  recognizes: (file) =>
    /^\{"width":\d+,"height":[\d.]+,"pieces":\[\{"row":.*\]\]\}\]\}\n$/.test(String(file)),
};
