import { FULL, HALF } from './plane';
import type { Plane } from './plane';

export interface InkDistances {
  /** For each pixel, the nearest pixel of ink, and the square of the distance to it. */
  readonly nearest: Int32Array;
  readonly squared: Int32Array;
}

/** Farther than any plane is long, and small enough to be squared in 32 bits. */
const FAR = 1 << 14;

/**
 * Exact and in linear time, by Felzenszwalb and Huttenlocher's lower envelope of parabolas. On a plane without ink,
 * every distance is greater than the plane.
 */
export function distancesToInk(plane: Plane): InkDistances {
  const { width, height } = plane;
  const squared = offsetsInColumns(plane);
  const nearest = new Int32Array(squared.length);
  // The envelope's parabolas: the ink's column and its offset in rows, the height at x = 0, and where each takes over.
  const columns = new Int32Array(width);
  const offsets = new Int32Array(width);
  const heights = new Int32Array(width);
  const takeovers = new Float64Array(width);
  for (let row = 0; row < width * height; row += width) {
    let last = -1;
    for (let x = 0; x < width; x++) {
      const offset = squared[row + x];
      const atZero = x * x + offset * offset;
      // Multiplying is quicker than dividing, and most parabolas are dropped.
      while (last >= 0 && atZero - heights[last] <= takeovers[last] * 2 * (x - columns[last])) last--;
      takeovers[last + 1] = last < 0 ? -FAR * FAR : (atZero - heights[last]) / (2 * (x - columns[last]));
      columns[++last] = x;
      offsets[last] = offset;
      heights[last] = atZero;
    }
    for (let x = width - 1; x >= 0; x--) {
      while (takeovers[last] > x) last--;
      nearest[row + x] = row + offsets[last] * width + columns[last];
      squared[row + x] = heights[last] + x * (x - 2 * columns[last]);
    }
  }
  return { nearest, squared };
}

/** For each pixel, how many rows below it the nearest ink of its column lies. Negative for above. */
function offsetsInColumns({ width, data }: Plane): Int32Array {
  const offsets = new Int32Array(data.length);
  for (let pixel = 0; pixel < data.length; pixel++) {
    if (data[pixel] < HALF) offsets[pixel] = pixel < width ? -FAR : offsets[pixel - width] - 1;
  }
  for (let pixel = data.length - width - 1; pixel >= 0; pixel--) {
    const below = offsets[pixel + width] + 1;
    if (below > 0 && below < -offsets[pixel]) offsets[pixel] = below;
  }
  return offsets;
}

/** Where a disc of the radius can lie without touching the plane's ink. */
export function discCentres(plane: Plane, radius: number, { squared } = distancesToInk(plane)): Plane {
  const data = new Uint8Array(squared.length);
  const most = Math.floor(radius * radius);
  for (let pixel = 0; pixel < data.length; pixel++) if (squared[pixel] > most) data[pixel] = FULL;
  return { ...plane, data };
}

export function squaredDistance(first: number, second: number, width: number): number {
  const down = ((first / width) | 0) - ((second / width) | 0);
  const across = first - second - down * width;
  return across * across + down * down;
}
