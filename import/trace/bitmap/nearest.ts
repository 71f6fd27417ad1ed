import { HALF } from './plane';
import type { Plane } from './plane';

/**
 * For each pixel, the nearest pixel of ink, of which there must be one. Exact and in linear time, by
 * Felzenszwalb and Huttenlocher's lower envelope of parabolas.
 */
export function nearestInk(plane: Plane): Int32Array {
  const { width, height } = plane;
  const nearest = nearestRowsInColumns(plane);
  // The envelope's parabolas: the ink's column and row, the height at x = 0, and where each takes over.
  const columns = new Int32Array(width);
  const rows = new Int32Array(width);
  const heights = new Float64Array(width);
  const takeovers = new Float64Array(width);
  for (let y = 0; y < height; y++) {
    let last = -1;
    for (let x = 0; x < width; x++) {
      const row = nearest[y * width + x];
      if (row < 0) continue;
      const atZero = x * x + (row - y) * (row - y);
      let takeover = -Infinity;
      for (; last >= 0; last--) {
        takeover = (atZero - heights[last]) / (2 * (x - columns[last]));
        if (takeover > takeovers[last]) break;
      }
      columns[++last] = x;
      rows[last] = row;
      heights[last] = atZero;
      takeovers[last] = takeover;
    }
    for (let x = width - 1; x >= 0; x--) {
      while (takeovers[last] > x) last--;
      nearest[y * width + x] = rows[last] * width + columns[last];
    }
  }
  return nearest;
}

/** -1 in a column without ink. */
function nearestRowsInColumns({ width, height, data }: Plane): Int32Array {
  const rows = new Int32Array(width * height);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      rows[pixel] = data[pixel] >= HALF ? y : y > 0 ? rows[pixel - width] : -1;
    }
  }
  for (let y = height - 2; y >= 0; y--) {
    for (let pixel = y * width; pixel < (y + 1) * width; pixel++) {
      const below = rows[pixel + width];
      if (rows[pixel] < 0 || (below > y && below - y < y - rows[pixel])) rows[pixel] = below;
    }
  }
  return rows;
}

export function squaredDistance(first: number, second: number, width: number): number {
  const down = ((first / width) | 0) - ((second / width) | 0);
  const across = first - second - down * width;
  return across * across + down * down;
}
