import { DEFAULT_WIDTH, sheetFor } from '../core/puzzle/paint';
import { funPieceAt, place } from '../core/puzzle/scene';
import { EVERY_VIEW } from './exporter';
import type { Exporter } from './exporter';

/** Each piece's polygon, in unrounded pixels. */
export const jsonExporter: Exporter = {
  label: 'JSON polygons',
  suffix: 'json',
  purpose: 'picture',
  views: EVERY_VIEW,
  settings: ['size'],
  write(scene, { size = DEFAULT_WIDTH }) {
    const sheet = sheetFor(scene, size);
    const pieces = scene.pieces.map((piece) => {
      const { row, column, fun } = piece;
      const placed = place(piece.points, sheet);
      const points = Array.from({ length: placed.length / 2 }, (_, i) => [placed[2 * i], placed[2 * i + 1]]);
      return { row, column, fun, template: funPieceAt(scene, piece)?.template.name, points };
    });
    const json = JSON.stringify({ width: size, height: (size * scene.height) / scene.width, pieces });
    return { bytes: Buffer.from(`${json}\n`), summary: `${size}×${sheet.height}` };
  },
};
