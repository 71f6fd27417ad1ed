import type { Points } from './polygon';
import { precedes } from './segments';

/** Up to this many vertices, insertion beats another round of buckets. */
const SHORT_RUN = 24;
/** Buckets may split a clustered run badly, so after this many rounds comparisons take over. */
const BUCKET_ROUNDS = 4;

/** The vertices by x, then y: in linear time on most outlines, and O(n log n) on any. */
export function sortVertices(points: Points): Int32Array {
  const order = new Int32Array(points.length >> 1);
  for (let vertex = 0; vertex < order.length; vertex++) order[vertex] = vertex;
  sortRoughly(points, order, BUCKET_ROUNDS);
  sortByInsertion(points, order);
  return order;
}

/** Leaves no vertex more than a short run from its place. */
function sortRoughly(points: Points, run: Int32Array, rounds: number): void {
  const ends = rounds > 0 ? (distribute(points, run, 0) ?? distribute(points, run, 1)) : undefined;
  if (!ends) {
    run.sort((a, b) => points[2 * a] - points[2 * b] || points[2 * a + 1] - points[2 * b + 1]);
    return;
  }
  for (let bucket = 0, start = 0; bucket < ends.length; start = ends[bucket++]) {
    if (ends[bucket] - start > SHORT_RUN) sortRoughly(points, run.subarray(start, ends[bucket]), rounds - 1);
  }
}

/** Groups the run into equally wide buckets along an axis and gives their ends, unless it has no width. */
function distribute(points: Points, run: Int32Array, axis: 0 | 1): Int32Array | undefined {
  let least = Infinity;
  let most = -Infinity;
  for (let i = 0; i < run.length; i++) {
    const value = points[2 * run[i] + axis];
    if (value < least) least = value;
    if (value > most) most = value;
  }
  if (least === most) return undefined;

  const density = Math.min((run.length - 1) / (most - least), Number.MAX_VALUE);
  const next = new Int32Array(run.length + 1);
  for (let i = 0; i < run.length; i++) next[(((points[2 * run[i] + axis] - least) * density) | 0) + 1]++;
  for (let bucket = 1; bucket < next.length; bucket++) next[bucket] += next[bucket - 1];
  const unsorted = run.slice();
  for (let i = 0; i < unsorted.length; i++) {
    run[next[((points[2 * unsorted[i] + axis] - least) * density) | 0]++] = unsorted[i];
  }
  return next;
}

function sortByInsertion(points: Points, order: Int32Array): void {
  for (let i = 1; i < order.length; i++) {
    const vertex = order[i];
    let place = i;
    for (; place > 0 && precedes(points, vertex, order[place - 1]); place--) {
      order[place] = order[place - 1];
    }
    order[place] = vertex;
  }
}
