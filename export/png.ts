import type { Pixels } from '../core/geometry/pixels';
import { DEFAULT_WIDTH, paintBoard, sheetFor } from '../core/puzzle/paint';
import { encodePng } from './encode-png';
import { EVERY_VIEW } from './exporter';
import type { Exporter } from './exporter';
import { openPicture, pictureRows } from './puzzle-picture';

export const pngExporter: Exporter = {
  label: 'PNG picture',
  suffix: 'png',
  purpose: 'picture',
  views: EVERY_VIEW,
  settings: ['size', 'picture'],
  async write(board, { size = DEFAULT_WIDTH, picture: file }) {
    const sheet = sheetFor(board, size);
    const picture = board.view === 'puzzle' ? await openPicture(board, file, size) : undefined;
    const paint = (top: number, height: number): Pixels =>
      paintBoard(board, { ...sheet, y: -top, height }, picture && pictureRows(picture, sheet, top, height));
    return { bytes: await encodePng({ ...sheet, paint }), summary: `${size}×${sheet.height}` };
  },
};
