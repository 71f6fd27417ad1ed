/** Where one outline of a list ends and the next starts. */
import { findContacts } from '../../core/geometry/crossings';
import { boundingBox, longerSide, pickVertices, vertexCount } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { toWholeNumbers } from '../../core/geometry/whole-numbers';
import type { ListRow } from './table';

const FEWEST_POINTS = 3;

/** Whether each of the runs that start there, and the first, has enough points for an outline. */
export function leaveRings(starts: readonly number[], count: number): boolean {
  return [...starts, count].every((end, index) => end - (index ? starts[index - 1] : 0) >= FEWEST_POINTS);
}

/** Where the column's value changes, if each value has one run of rows, long enough for an outline. */
export function runStarts(rows: readonly ListRow[], column: number): number[] {
  const starts: number[] = [];
  for (let row = 1; row < rows.length; row++) {
    if (rows[row].cells[column] === rows[row - 1].cells[column]) continue;
    if (row - (starts.at(-1) ?? 0) < FEWEST_POINTS) return [];
    starts.push(row);
  }
  const values = new Set([0, ...starts].map((row) => rows[row].cells[column]));
  return values.size > starts.length && leaveRings(starts, rows.length) ? starts : [];
}

function distance(points: Points, from: number, to: number): number {
  return Math.hypot(points[2 * from] - points[2 * to], points[2 * from + 1] - points[2 * to + 1]);
}

/** After each point that closes an outline by repeating its first. */
export function startsAfterClosing(points: Points): number[] {
  const count = vertexCount(points);
  const starts: number[] = [];
  let [start, distinct] = [0, 1];
  for (let point = 1; point + FEWEST_POINTS < count; point++) {
    if (distance(points, point, point - 1) === 0) continue;
    if (distinct++ < FEWEST_POINTS || distance(points, point, start) > 0) continue;
    starts.push((start = ++point));
    distinct = 1;
  }
  return starts;
}

/** At empty lines, or where the label changes. These may also be the sides of a single outline. */
export function startsOfGroups(rows: readonly ListRow[]): number[] {
  const afterGaps = [...rows.keys()].filter((row) => row > 0 && rows[row].followsGap);
  if (afterGaps.length && leaveRings(afterGaps, rows.length)) return afterGaps;
  return rows[0].numerals[0] ? [] : runStarts(rows, 0);
}

/** Whether each group ends nearer to its own first point than to the next group's. */
export function closeOnThemselves(points: Points, starts: readonly number[]): boolean {
  const count = vertexCount(points);
  return [...starts, count].every(
    (end, index) =>
      distance(points, end - 1, index ? starts[index - 1] : 0) < distance(points, end - 1, end % count),
  );
}

/** Of the outline's size: a closing point that is off by a rounding, and one that was clicked by hand. */
const CLOSING_GAP = { rounded: 1e-4, clicked: 0.02 };

/** Whether the last point was meant to repeat the first. One that does no harm is kept, unless it is very near. */
export function nearlyCloses(all: Points, kept: readonly number[]): boolean {
  if (kept.length <= FEWEST_POINTS) return false;
  const points = pickVertices(all, kept);
  const last = kept.length - 1;
  const gap = distance(points, 0, last);
  const size = longerSide(boundingBox(points));
  if (gap <= CLOSING_GAP.rounded * size && 10 * gap < distance(points, last - 1, last)) return true;
  const crosses = (ring: Points): boolean => findContacts(toWholeNumbers(ring).points, 1).length > 0;
  return gap <= CLOSING_GAP.clicked * size && crosses(points) && !crosses(points.subarray(0, -2));
}
