import { HALF } from './plane';
import type { Plane } from './plane';

/**
 * For each blank area, the share of its edge behind which lies no more than `thickness` pixels of ink and then
 * another blank. `areaAt` gives each blank pixel's area, from 0 up to `count`. Rows and columns are sampled.
 */
export function thinWallShares(
  { width, height, data }: Plane,
  areaAt: Int32Array,
  count: number,
  thickness: number,
): Float64Array {
  const walls = new Float64Array(count);
  const thin = new Float64Array(count);
  const scan = (start: number, step: number, length: number): void => {
    let lastBlank = -1;
    for (let pixel = start; pixel < start + step * length; pixel += step) {
      if (data[pixel] >= HALF) continue;
      const crossed = (pixel - lastBlank) / step - 1;
      if (lastBlank >= 0 && crossed > 0 && areaAt[lastBlank] !== areaAt[pixel]) {
        for (const area of [areaAt[lastBlank], areaAt[pixel]]) {
          walls[area]++;
          if (crossed <= thickness) thin[area]++;
        }
      }
      lastBlank = pixel;
    }
  };
  for (let y = 0; y < height; y += 2) scan(y * width, 1, width);
  for (let x = 0; x < width; x += 2) scan(x, width, height);
  return thin.map((length, area) => length / Math.max(1, walls[area]));
}

/** About how many pixels of line there are that are no wider than `thickness`. */
export function thinLineLength({ width, height, data }: Plane, thickness: number): number {
  const STRIDE = 4;
  let crossings = 0;
  const scan = (start: number, step: number, length: number): void => {
    let run = 0;
    for (let pixel = start; pixel < start + step * length; pixel += step) {
      if (data[pixel] >= HALF) run++;
      else if (run > 0) [crossings, run] = [crossings + Number(run <= thickness), 0];
    }
  };
  for (let y = 0; y < height; y += STRIDE) scan(y * width, 1, width);
  for (let x = 0; x < width; x += STRIDE) scan(x, width, height);
  return STRIDE * crossings;
}
