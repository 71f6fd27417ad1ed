import { loadResvg } from '../codecs/resvg';
import { drawingSource } from './source';
import type { Source } from './source';
import { svgDrawing } from './svg/drawing';

export async function open(bytes: Uint8Array): Promise<Source> {
  await loadResvg();
  const drawing = svgDrawing(bytes);
  return drawingSource(drawing, drawing.omissions, () => ({ kind: 'svg', bytes }));
}
