import { signedArea, vertexCount } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { transformPoints } from '../geometry/transform';
import { CORNER_SLOTS, cornerDirection, mapCorners } from '../template/corners';
import type { CornerSlot, Corners } from '../template/corners';
import { DIAGONALS, normalizingTransform } from './normalize';

export interface CornerCandidate {
  readonly corners: Corners;
  /** How far short of the diagonal extremes the four fall in all, in outline widths. */
  readonly distance: number;
}

/** Of an outline with no more vertices than this, every four are candidates. */
const POOL = 24;
/** Of a larger one, this many vertices near each extreme enter the pool, at least `SPACING` apart. */
const PER_EXTREME = 4;
const SPACING = 0.08;
/** Along a side that faces a diagonal squarely, this draws the corner to the middle. */
const PULL_TO_DIAGONAL = 0.01;
/** More than any other distance, so that vertices are added only where none will do. */
const ADDED_DISTANCE = 10;

/** Fours in turn along the outline, clockwise on screen, the nearest to the diagonal extremes first. */
export function* cornerCandidates(points: Points, added: ReadonlySet<number>): Generator<CornerCandidate> {
  const ring = transformPoints(normalizingTransform(points, null), points);
  const direction = signedArea(ring) < 0 ? -1 : 1;
  const extremes = mapCorners([0, 0, 0, 0], (_, slot) => farthest(ring, slot, []) ?? 0);
  const reaches = CORNER_SLOTS.map((slot) => reach(ring, extremes[slot], slot));
  // Most outlines need no more than this.
  if (added.size === 0 && cornerDirection(extremes) === direction) yield { corners: extremes, distance: 0 };

  const pool = [...new Set([...poolOf(ring), ...[...added].slice(0, POOL)])].sort(
    (a, b) => direction * (a - b),
  );
  const distances = CORNER_SLOTS.map((slot) =>
    pool.map(
      (vertex) => reaches[slot] - reach(ring, vertex, slot) + (added.has(vertex) ? ADDED_DISTANCE : 0),
    ),
  );
  const candidates: CornerCandidate[] = [];
  for (const four of foursOf(pool.length)) {
    // Only the naming that lies nearest can be placed as named.
    const sums = CORNER_SLOTS.map((first) =>
      CORNER_SLOTS.reduce<number>((sum, slot) => sum + distances[slot][four[(first + slot) % 4]], 0),
    );
    const distance = Math.min(...sums);
    const first = sums.indexOf(distance);
    candidates.push({ corners: mapCorners(four, (_, slot) => pool[four[(first + slot) % 4]]), distance });
  }
  yield* candidates.sort((a, b) => a.distance - b.distance);
}

/** A few vertices near each extreme, and others from all round the outline. */
function poolOf(ring: Points): Set<number> {
  const count = vertexCount(ring);
  const pool = new Set<number>();
  for (const slot of CORNER_SLOTS) {
    const taken: number[] = [];
    while (taken.length < PER_EXTREME) {
      const vertex = farthest(ring, slot, taken);
      if (vertex === undefined) break;
      taken.push(vertex);
      pool.add(vertex);
    }
  }
  const others = count <= POOL ? count : POOL - pool.size;
  for (let i = 0; i < others; i++) pool.add(Math.floor((i * count) / others));
  return pool;
}

/** The vertex farthest along a slot's diagonal that keeps its distance from those already taken. */
function farthest(ring: Points, slot: CornerSlot, taken: readonly number[]): number | undefined {
  let best: number | undefined;
  let bestReach = -Infinity;
  const isApart = (vertex: number): boolean =>
    taken.every(
      (other) =>
        (ring[2 * vertex] - ring[2 * other]) ** 2 + (ring[2 * vertex + 1] - ring[2 * other + 1]) ** 2 >=
        SPACING ** 2,
    );
  for (let vertex = 0; vertex < vertexCount(ring); vertex++) {
    const own = reach(ring, vertex, slot);
    if (own > bestReach && isApart(vertex)) {
      best = vertex;
      bestReach = own;
    }
  }
  return best;
}

function reach(ring: Points, vertex: number, slot: CornerSlot): number {
  const x = ring[2 * vertex] * DIAGONALS[slot].x;
  const y = ring[2 * vertex + 1] * DIAGONALS[slot].y;
  return x + y - PULL_TO_DIAGONAL * (x - y) ** 2;
}

/** Every four ascending numbers below `count`. */
function* foursOf(count: number): Generator<Corners> {
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) {
      for (let c = b + 1; c < count; c++) {
        for (let d = c + 1; d < count; d++) yield [a, b, c, d];
      }
    }
  }
}
