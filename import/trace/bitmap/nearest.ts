import { FULL, HALF } from './plane';
import type { Plane } from './plane';

/** Farther than any plane is long. */
const FAR = 1 << 14;

/**
 * For each pixel, the nearest pixel of ink, of which there must be one. Exact and in linear time, by
 * Felzenszwalb and Huttenlocher's lower envelope of parabolas.
 */
export function nearestInk(plane: Plane, squaredDistances?: Int32Array): Int32Array {
  const { width } = plane;
  const nearest = offsetsInColumns(plane);
  // The envelope's parabolas: the ink's column and pixel, the height at x = 0, and where each takes over.
  const [columns, pixels, heights] = [0, 1, 2].map(() => new Int32Array(width));
  const takeovers = new Float64Array(width);
  for (let row = 0; row < nearest.length; row += width) {
    let last = -1;
    for (let x = 0; x < width; x++) {
      const offset = nearest[row + x];
      const isAmidInk =
        offset === 0 && x > 0 && x < width - 1 && !(nearest[row + x - 1] | nearest[row + x + 1]);
      if (offset <= -FAR || isAmidInk) continue;
      const atZero = x * x + offset * offset;
      while (last >= 0 && atZero - heights[last] <= takeovers[last] * 2 * (x - columns[last])) last--;
      takeovers[last + 1] = last < 0 ? -Infinity : (atZero - heights[last]) / (2 * (x - columns[last]));
      columns[++last] = x;
      pixels[last] = row + offset * width + x;
      heights[last] = atZero;
    }
    for (let x = width - 1; x >= 0; x--) {
      while (takeovers[last] > x) last--;
      const isInk = nearest[row + x] === 0;
      nearest[row + x] = isInk ? row + x : pixels[last];
      if (squaredDistances && !isInk) squaredDistances[row + x] = heights[last] + x * (x - 2 * columns[last]);
    }
  }
  return nearest;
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
export function discCentres(plane: Plane, radius: number): Plane {
  const { width } = plane;
  const offsets = offsetsInColumns(plane);
  const data = new Uint8Array(offsets.length);
  // Ink so many rows away keeps the disc off so many pixels of this row, counted from the ink's column.
  const reaches = Int32Array.from(
    { length: radius + 1 },
    (_, rows) => 1 + Math.sqrt(radius ** 2 - rows ** 2),
  );
  for (let row = 0; row < data.length; row += width) {
    for (let pixel = row, reach = 0; pixel < row + width; pixel++, reach--) {
      const rows = Math.abs(offsets[pixel]);
      offsets[pixel] = rows < reaches.length ? reaches[rows] : 0;
      if (offsets[pixel] > reach) reach = offsets[pixel];
      if (reach <= 0) data[pixel] = FULL;
    }
    for (let pixel = row + width - 1, reach = 0; pixel >= row; pixel--, reach--) {
      if (offsets[pixel] > reach) reach = offsets[pixel];
      if (reach > 0) data[pixel] = 0;
    }
  }
  return { ...plane, data };
}

/** The ink with all the blank that a disc of the radius cannot reach: a morphological closing. */
export function closingOf(plane: Plane, radius: number): Plane {
  return discCentres(discCentres(plane, radius), radius);
}

export function squaredDistance(first: number, second: number, width: number): number {
  const down = ((first / width) | 0) - ((second / width) | 0);
  const across = first - second - down * width;
  return across * across + down * down;
}
