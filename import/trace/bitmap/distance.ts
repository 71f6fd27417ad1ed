import { HALF } from './plane';
import type { Plane } from './plane';

/**
 * For each pixel, the square of its distance to ink. The plane's outermost pixels must be ink. Exact and in linear
 * time, by Felzenszwalb and Huttenlocher's lower envelope of parabolas.
 */
export function squaredDistancesToInk(plane: Plane): Int32Array {
  const distances = distancesInColumns(plane);
  // The envelope's parabolas: the ink's column, the height at x = 0, and where each takes over.
  const [columns, heights] = [0, 1].map(() => new Int32Array(plane.width));
  const takeovers = new Float64Array(plane.width);
  for (let row = 0; row < distances.length; row += plane.width)
    squareAlongRow(distances.subarray(row, row + plane.width), columns, heights, takeovers);
  return distances;
}

function squareAlongRow(
  row: Int32Array,
  columns: Int32Array,
  heights: Int32Array,
  takeovers: Float64Array,
): void {
  let last = -1;
  for (let x = 0; x < row.length; x++) {
    const isAmidInk = x > 0 && x < row.length - 1 && !(row[x - 1] | row[x] | row[x + 1]);
    if (isAmidInk) continue;
    const atZero = x * x + row[x] * row[x];
    while (last >= 0 && atZero - heights[last] <= takeovers[last] * 2 * (x - columns[last])) last--;
    takeovers[last + 1] = last < 0 ? -Infinity : (atZero - heights[last]) / (2 * (x - columns[last]));
    columns[++last] = x;
    heights[last] = atZero;
  }
  for (let x = row.length - 1; x >= 0; x--) {
    while (takeovers[last] > x) last--;
    if (row[x] > 0) row[x] = heights[last] + x * (x - 2 * columns[last]);
  }
}

function distancesInColumns({ width, data }: Plane): Int32Array {
  const distances = new Int32Array(data.length);
  for (let pixel = width; pixel < data.length; pixel++)
    if (data[pixel] < HALF) distances[pixel] = distances[pixel - width] + 1;
  for (let pixel = data.length - width - 1; pixel >= 0; pixel--)
    distances[pixel] = Math.min(distances[pixel], distances[pixel + width] + 1);
  return distances;
}

export function squaredDistance(first: number, second: number, width: number): number {
  const down = ((first / width) | 0) - ((second / width) | 0);
  const across = first - second - down * width;
  return across * across + down * down;
}
