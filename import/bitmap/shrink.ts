import type { Pixels } from '../../core/geometry/pixels';
import type { Box } from '../../core/geometry/polygon';

/** The box, with each square of `factor` by `factor` pixels averaged into one. */
export function shrink(
  pixels: Pixels,
  factor: number,
  box: Box = { left: 0, top: 0, right: pixels.width, bottom: pixels.height },
): Pixels {
  const columns = cutsBetween(box.left, box.right, factor);
  const rows = cutsBetween(box.top, box.bottom, factor);
  const width = columns.length - 1;
  const height = rows.length - 1;
  if (width === pixels.width && height === pixels.height) return pixels;
  const source = pixels.data;
  const data = new Uint8ClampedArray(4 * width * height);
  if (factor <= 1) {
    for (let row = 0; row < height; row++) {
      const start = 4 * (rows[row] * pixels.width + box.left);
      data.set(source.subarray(start, start + 4 * width), 4 * width * row);
    }
    return { width, height, data };
  }
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let y = rows[row]; y < rows[row + 1]; y++) {
        const end = 4 * (y * pixels.width + columns[column + 1]);
        for (let from = 4 * (y * pixels.width + columns[column]); from < end; from += 4) {
          red += source[from] * source[from + 3];
          green += source[from + 1] * source[from + 3];
          blue += source[from + 2] * source[from + 3];
          alpha += source[from + 3];
        }
      }
      if (alpha === 0) continue;
      data[to] = red / alpha;
      data[to + 1] = green / alpha;
      data[to + 2] = blue / alpha;
      data[to + 3] = alpha / ((rows[row + 1] - rows[row]) * (columns[column + 1] - columns[column]));
    }
  }
  return { width, height, data };
}

function cutsBetween(start: number, end: number, factor: number): Int32Array {
  const count = Math.ceil((end - start) / Math.max(1, factor));
  return Int32Array.from({ length: count + 1 }, (_, i) => start + Math.round((i * (end - start)) / count));
}
