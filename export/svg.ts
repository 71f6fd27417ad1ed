import { boardPicture, DEFAULT_WIDTH, sheetFor } from '../core/puzzle/paint';
import type { Sheet } from '../core/puzzle/paint';
import { sceneToSvg } from '../core/puzzle/svg';
import { encodePng } from './encode-png';
import { EVERY_VIEW } from './exporter';
import type { Exporter } from './exporter';
import { dataUrl, decodePicture } from './puzzle-picture';

export const svgExporter: Exporter = {
  label: 'SVG picture',
  suffix: 'svg',
  purpose: 'picture',
  views: EVERY_VIEW,
  settings: ['size', 'picture'],
  async write(scene, { size = DEFAULT_WIDTH, picture }) {
    const sheet = sheetFor(scene, size);
    const pictureUrl = scene.view === 'puzzle' ? await embed(picture, sheet) : undefined;
    const bytes = Buffer.from(sceneToSvg(scene, { width: size, pictureUrl }));
    return { bytes, summary: `${size}×${sheet.height}` };
  },
};

async function embed(picture: Uint8Array | undefined, sheet: Sheet): Promise<string> {
  const pixels = boardPicture(await decodePicture(picture, sheet), sheet.width, sheet.height);
  return dataUrl('image/png', encodePng(pixels));
}
