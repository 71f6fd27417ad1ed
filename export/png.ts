import { DEFAULT_WIDTH, paintScene, sheetFor } from '../core/puzzle/paint';
import { encodePng } from './encode-png';
import { EVERY_VIEW } from './exporter';
import type { Exporter } from './exporter';
import { decodePicture } from './puzzle-picture';

export const pngExporter: Exporter = {
  label: 'PNG picture',
  suffix: 'png',
  purpose: 'picture',
  views: EVERY_VIEW,
  settings: ['size', 'picture'],
  async write(scene, { size = DEFAULT_WIDTH, picture }) {
    const sheet = sheetFor(scene, size);
    const pixels = paintScene(scene, size, await decodePicture(picture, sheet));
    return { bytes: encodePng(pixels), summary: `${size}×${sheet.height}` };
  },
};
