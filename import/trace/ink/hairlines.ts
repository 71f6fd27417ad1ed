import type { Background } from '../background/background';
import { FULL, HALF, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { pixelSizeOf } from '../drawing';
import { RESOLUTION } from '../drawn-region';
import type { DrawnRegion } from '../drawn-region';

const FINER = 3;

/**
 * Shrinking a large scan thins a fine line to a faint grey. This looks at more of its pixels, and gives each
 * of the page's the greatest contrast among them. Undefined if there are no more.
 */
export function finerContrast(
  { drawing, rendering }: DrawnRegion,
  background: Background,
): Plane | undefined {
  if (drawing.fidelity === 'vector' || pixelSizeOf(rendering) < 1.9) return undefined;
  const fine = background.contrastIn(drawing.draw(rendering.box, FINER * RESOLUTION));
  const { width, height } = rendering;
  const greatest = blankPlane(width, height);
  const columns = Int32Array.from({ length: fine.width }, (_, x) => ((x + 0.5) * width) / fine.width);
  for (let y = 0, pixel = 0; y < fine.height; y++) {
    const row = width * Math.floor(((y + 0.5) * height) / fine.height);
    for (let x = 0; x < fine.width; x++, pixel++) {
      greatest.data[row + columns[x]] = Math.max(greatest.data[row + columns[x]], fine.data[pixel]);
    }
  }
  return greatest;
}

/** A line one pixel wide may be spread over two, of which neither is ink by itself. An outline would leak. */
export function inkHairlines(coverage: Plane, { width, data }: Plane, least: number): void {
  const isRidge = (pixel: number, step: number): boolean =>
    data[pixel] >= Math.max(data[pixel - step], data[pixel + step]) &&
    data[pixel - step] + data[pixel] + data[pixel + step] >= least &&
    data[pixel - 2 * step] + data[pixel + 2 * step] < data[pixel] / 2;
  for (let pixel = 2 * width; pixel < data.length - 2 * width; pixel++) {
    if (data[pixel] < least / 3 || coverage.data[pixel] >= HALF) continue;
    if (isRidge(pixel, 1) || isRidge(pixel, width)) coverage.data[pixel] = (HALF + FULL) / 2;
  }
}
