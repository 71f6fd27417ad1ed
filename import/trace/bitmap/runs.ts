/** Sets of pixels as runs. Work on them takes time by the length of their edge, and not by their area. */
import { HALF, endOfEqual } from './plane';
import type { Plane } from './plane';

/** The first pixel and the one past the last of each run, ascending. A run may go on into the next row. */
export type Runs = readonly number[];

/** Later than any pixel. */
const END = 2 ** 30 - 1;

/** The pixels that have at least this value. */
export function runsOf({ data }: Plane, least = HALF): Runs {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const runs: number[] = [];
  for (let pixel = 0; pixel < data.length; pixel = endOfEqual(view, pixel)) {
    if (data[pixel] >= least !== (runs.length % 2 === 1)) runs.push(pixel);
  }
  if (runs.length % 2 === 1) runs.push(data.length);
  return runs;
}

export function fillRuns(pixels: Uint8Array | Int32Array, runs: Runs, value: number): void {
  for (let i = 0; i < runs.length; i += 2) pixels.fill(value, runs[i], runs[i + 1]);
}

export function forEachPixel(runs: Runs, visit: (pixel: number) => void): void {
  for (let i = 0; i < runs.length; i += 2)
    for (let pixel = runs[i]; pixel < runs[i + 1]; pixel++) visit(pixel);
}

export function intersect(first: Runs, second: Runs): Runs {
  return combine(first, second, 0b1000);
}

export function subtract(first: Runs, second: Runs): Runs {
  return combine(first, second, 0b0010);
}

/** The plane's other pixels. */
export function invert(runs: Runs, { width, height }: Pick<Plane, 'width' | 'height'>): Runs {
  return subtract([0, width * height], runs);
}

/** The pixels that are in the set while the one above is not, or the other way round. Some may lie below the plane. */
export function changesDownwards(runs: Runs, width: number): Runs {
  return combine(runs, shift(runs, width), 0b0110);
}

/** The set's pixels that have a side on a pixel outside it. */
export function rimOf(runs: Runs, width: number): Runs {
  const [left, right, above, below] = [1, -1, width, -width].map((step) => shift(runs, step));
  return subtract(runs, intersect(intersect(left, right), intersect(above, below)));
}

/** The same pixels, in runs that end with their row. */
export function splitAtRows(runs: Runs, width: number): Runs {
  const split: number[] = [];
  for (let i = 0; i < runs.length; i += 2) {
    for (let start = runs[i]; start < runs[i + 1]; start += width - (start % width))
      split.push(start, Math.min(runs[i + 1], start + width - (start % width)));
  }
  return split;
}

function shift(runs: Runs, step: number): Runs {
  return runs.map((pixel) => pixel + step);
}

/** The bits of `table` say, from the lowest, whether to keep a pixel of neither set, the first, the second or both. */
function combine(first: Runs, second: Runs, table: number): Runs {
  const runs: number[] = [];
  for (let i = 0, j = 0; i < first.length || j < second.length;) {
    const pixel = Math.min(i < first.length ? first[i] : END, j < second.length ? second[j] : END);
    while (i < first.length && first[i] === pixel) i++;
    while (j < second.length && second[j] === pixel) j++;
    if (((table >> ((i & 1) + 2 * (j & 1))) & 1) !== runs.length % 2) runs.push(pixel);
  }
  return runs;
}
