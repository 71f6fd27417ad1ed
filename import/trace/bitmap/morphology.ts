import type { PictureSize } from '../../../core/geometry/pixels';
import { invert, splitAtRows } from './runs';
import type { Runs } from './runs';

/** The pixels within the radius of the set. */
export function dilate(runs: Runs, radius: number, { width, height }: PictureSize): Runs {
  const rows = Array.from({ length: height }, (): number[] => []);
  splitAtRows(runs, width).forEach((pixel, i) => {
    const y = Math.floor((pixel - (i % 2)) / width);
    rows[y].push(pixel - y * width);
  });
  const halfWidths = Int32Array.from({ length: radius + 1 }, (_, down) => Math.sqrt(radius ** 2 - down ** 2));
  const dilated: number[] = [];
  for (let y = 0; y < height; y++) {
    const row: number[] = [];
    for (let down = 0; down < halfWidths.length; down++) {
      if (y + down < height) addWidened(row, rows[y + down], halfWidths[down]);
      if (y - down >= 0) addWidened(row, rows[y - down], halfWidths[down]);
    }
    for (const x of row) dilated.push(y * width + Math.max(0, Math.min(width, x)));
  }
  return dilated;
}

/** Where a disc of the radius can lie without touching the set. */
export function discCentres(runs: Runs, radius: number, size: PictureSize): Runs {
  return invert(dilate(runs, radius, size), size);
}

/** The set with all that a disc of the radius cannot reach from outside. */
export function closingOf(runs: Runs, radius: number, size: PictureSize): Runs {
  return discCentres(discCentres(runs, radius, size), radius, size);
}

/** Unites a row with another's runs, each widened at both ends. */
function addWidened(row: number[], other: Runs, by: number): void {
  for (let i = 0, at = 0; i < other.length; i += 2) {
    const start = other[i] - by;
    const end = other[i + 1] + by;
    while (at < row.length && row[at + 1] < start) at += 2;
    if (at === row.length || row[at] > end) row.splice(at, 0, start, end);
    while (at + 2 < row.length && row[at + 2] <= end) row.splice(at + 1, 2);
    row[at] = Math.min(row[at], start);
    row[at + 1] = Math.max(row[at + 1], end);
  }
}
