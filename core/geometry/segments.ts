import { orient2d } from 'robust-predicates';
import type { Point, Points } from './polygon';

/**
 * Which side of the line from vertex `from` to vertex `to` a third vertex lies on. The sign is exact:
 * positive to the left as seen on screen, and zero on the line.
 */
export function sideOf(points: Points, from: number, to: number, vertex: number): number {
  return orient2d(
    points[2 * from],
    points[2 * from + 1],
    points[2 * to],
    points[2 * to + 1],
    points[2 * vertex],
    points[2 * vertex + 1],
  );
}

/** Whether vertex `a` comes before vertex `b` by x, then y. */
export function precedes(points: Points, a: number, b: number): boolean {
  const ax = points[2 * a];
  const bx = points[2 * b];
  return ax < bx || (ax === bx && points[2 * a + 1] < points[2 * b + 1]);
}

export function coincide(points: Points, a: number, b: number): boolean {
  return points[2 * a] === points[2 * b] && points[2 * a + 1] === points[2 * b + 1];
}

/**
 * Whether two edges of a ring without repeated neighbours share a point; for edges that follow one
 * another, a point besides their common vertex. Edge i runs from vertex i to the next.
 */
export function edgesMeet(ring: Points, a: number, b: number): boolean {
  const last = (ring.length >> 1) - 1;
  const aEnd = a === last ? 0 : a + 1;
  const bEnd = b === last ? 0 : b + 1;
  if (aEnd === b) return foldsBack(ring, a, b, bEnd);
  if (bEnd === a) return foldsBack(ring, b, a, aEnd);
  if (liesApart(ring, a, aEnd, b, bEnd, 1) || liesApart(ring, a, aEnd, b, bEnd, 0)) return false;
  return straddles(ring, a, aEnd, b, bEnd) && straddles(ring, b, bEnd, a, aEnd);
}

const QUAD = new Float64Array(8);

/** A point that the segments a-b and c-d share, if there is one. */
export function intersection(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  QUAD.set([a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y]);
  return edgesMeet(QUAD, 0, 2) ? meetingPoint(QUAD, 0, 2) : undefined;
}

/** A point that two meeting edges share: exactly a vertex, unless they cross in passing. */
export function meetingPoint(ring: Points, a: number, b: number): Point {
  const count = ring.length >> 1;
  const aEnd = (a + 1) % count;
  const bEnd = (b + 1) % count;
  const rests = (vertex: number, from: number, to: number): boolean =>
    sideOf(ring, from, to, vertex) === 0 &&
    !liesApart(ring, from, to, vertex, vertex, 0) &&
    !liesApart(ring, from, to, vertex, vertex, 1);
  const resting =
    [a, aEnd].find((vertex) => vertex !== b && vertex !== bEnd && rests(vertex, b, bEnd)) ??
    [b, bEnd].find((vertex) => vertex !== a && vertex !== aEnd && rests(vertex, a, aEnd));
  if (resting !== undefined) return { x: ring[2 * resting], y: ring[2 * resting + 1] };

  const before = sideOf(ring, b, bEnd, a);
  const share = before / (before - sideOf(ring, b, bEnd, aEnd)) || 0;
  return {
    x: ring[2 * a] + share * (ring[2 * aEnd] - ring[2 * a]),
    y: ring[2 * a + 1] + share * (ring[2 * aEnd + 1] - ring[2 * a + 1]),
  };
}

function foldsBack(ring: Points, before: number, joint: number, after: number): boolean {
  return (
    precedes(ring, before, joint) === precedes(ring, after, joint) && sideOf(ring, before, joint, after) === 0
  );
}

/** Whether the segments a-b and c-d have a gap between them along x (axis 0) or y (axis 1). */
function liesApart(points: Points, a: number, b: number, c: number, d: number, axis: 0 | 1): boolean {
  const p = points[2 * a + axis];
  const q = points[2 * b + axis];
  const r = points[2 * c + axis];
  const s = points[2 * d + axis];
  return p < r ? p < s && q < r && q < s : p > r && p > s && q > r && q > s;
}

/** Whether the segment c-d reaches the line through a and b. */
function straddles(points: Points, a: number, b: number, c: number, d: number): boolean {
  const first = sideOf(points, a, b, c);
  const second = sideOf(points, a, b, d);
  return first > 0 ? second <= 0 : first === 0 || second >= 0;
}
