/** Judging a ring by what sets it apart from an earlier version that was simple. */
import { boundingBox, pickVertices, vertexCount } from './polygon';
import type { Box, Points } from './polygon';
import { coincide, edgesMeet } from './segments';

/** Each is tested against all that lie near, so for more than this the sweep is quicker. */
const MOST_CHANGED_EDGES = 8;

/**
 * True only if the ring is simple, in linear time: edges that it shares with a simple ring cannot meet
 * each other. `toExact` gives the vertices around the change the coordinates to judge them by, if it can.
 */
export function staysSimple(
  ring: Points,
  simpleRing: Points,
  toExact: (points: Points) => Points | undefined,
): boolean {
  const changed = changedEdges(ring, simpleRing);
  if (!changed) return false;
  const last = vertexCount(ring) - 1;
  const ends = changed.flatMap((edge) => [edge, edge === last ? 0 : edge + 1]);
  const near = edgesInBox(ring, boundingBox(pickVertices(ring, ends)));
  // With both ends of each, in order, these edges are edges of the excerpt too, and have the same neighbours.
  const vertices: number[] = [];
  const places = near.map((edge) => {
    if (vertices.at(-1) !== edge) vertices.push(edge);
    const place = vertices.length - 1;
    if (edge < last || near[0] > 0) vertices.push(edge === last ? 0 : edge + 1);
    return place;
  });
  const excerpt = toExact(pickVertices(ring, vertices));
  if (!excerpt) return false;
  return changed.every((edge) => {
    const place = places[near.indexOf(edge)];
    if (coincide(excerpt, place, (place + 1) % vertices.length)) return false;
    return places.every((other) => other === place || !edgesMeet(excerpt, place, other));
  });
}

/** Those between the vertices that both rings start with and those they end with. Undefined if they are many. */
function changedEdges(ring: Points, old: Points): number[] | undefined {
  const count = vertexCount(ring);
  const shortest = Math.min(ring.length, old.length);
  let head = 0;
  while (head < shortest && ring[head] === old[head]) head++;
  head -= head % 2;
  let tail = 0;
  while (head + tail < shortest && ring[ring.length - 1 - tail] === old[old.length - 1 - tail]) tail++;
  const first = head / 2 - 1;
  const length = count - (tail >> 1) - first;
  if (length > Math.min(MOST_CHANGED_EDGES, count - 1)) return undefined;
  return Array.from({ length }, (_, index) => (first + index + count) % count);
}

/** The edges whose own boxes touch it, ascending. */
function edgesInBox(ring: Points, { left, top, right, bottom }: Box): number[] {
  const edges: number[] = [];
  for (let from = 0; from < ring.length; from += 2) {
    const to = from + 2 === ring.length ? 0 : from + 2;
    if (ring[from] < left ? ring[to] < left : ring[from] > right && ring[to] > right) continue;
    if (ring[from + 1] < top ? ring[to + 1] < top : ring[from + 1] > bottom && ring[to + 1] > bottom)
      continue;
    edges.push(from / 2);
  }
  return edges;
}
