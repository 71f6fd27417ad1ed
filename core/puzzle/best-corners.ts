import { atSafeScale } from '../geometry/crossings';
import { pickVertices, signedArea, vertexCount } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { coincide } from '../geometry/segments';
import { reversePoints } from '../geometry/transform';
import { mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import { cornerCandidates } from './corner-candidates';
import { orientationOf, UNCHANGED } from './normalize';
import { cutNeighbours, fitOnBoard } from './thin-parts';
import { tuckedCorners } from './tucked';

export interface CorneredOutline {
  readonly points: Points;
  readonly corners: Corners;
}

/** How much farther from the diagonal extremes the four may lie in all, to win a tab. In outline widths. */
const SLACK = 0.6;
/** The same, to leave a neighbour no thin part. */
const SLACK_FOR_ROOM = 1.5;
/** A neighbour's thin part is worse than the loss of all eight tabs. */
const PINCH_COST = 9;
/** How many fours are fitted into a board, at most: fewer as the outline grows. */
const TRIALS = { vertices: 2_000_000, least: 10, most: 2000 };
/** Of the fours that will do, how many are compared for their tabs. */
const MOST_COMPARED = 60;
/** A corner is added only on one of this many longest edges. */
const EDGES_TO_SPLIT = 6;

/**
 * Four vertices in turn, near the diagonal extremes, placed as named and none tucked, whose neighbours
 * have the fewest thin parts and then keep the most tabs. The outline may run either way.
 * Undefined if no four will do.
 */
export function bestCorners(points: Points): Corners | undefined {
  return search(points, new Set());
}

/** The outline made to run clockwise, with its best corners. Where they need it, vertices are added on edges. */
export function withBestCorners(points: Points): CorneredOutline | undefined {
  const clockwise = signedArea(atSafeScale(points)) < 0 ? reversePoints(points) : points;
  const own = bestCorners(clockwise);
  if (own) return { points: clockwise, corners: own };

  let best: CorneredOutline | undefined;
  for (const parts of [2, 4, 8]) {
    const found = withAddedCorners(clockwise, parts);
    if (found && found.points.length < (best?.points.length ?? Infinity)) best = found;
    if (best && vertexCount(best.points) === vertexCount(points) + 1) break;
  }
  return best;
}

/** Offers the search the points that split the longest edges into equal parts, and keeps those it takes. */
function withAddedCorners(points: Points, parts: number): CorneredOutline | undefined {
  const { ring, added } = splitLongestEdges(points, parts);
  const corners = search(ring, added);
  if (!corners) return undefined;
  const all = Array.from({ length: vertexCount(ring) }, (_, vertex) => vertex);
  const kept = all.filter((vertex) => !added.has(vertex) || corners.includes(vertex));
  return { points: pickVertices(ring, kept), corners: mapCorners(corners, (vertex) => kept.indexOf(vertex)) };
}

function search(points: Points, added: ReadonlySet<number>): Corners | undefined {
  const count = vertexCount(points);
  if (count < 4) return undefined;
  let trials = Math.min(Math.max(TRIALS.vertices / count, TRIALS.least), TRIALS.most);
  let compared = 0;
  let farthest = Infinity;
  let best: Corners | undefined;
  let leastCost = Infinity;
  for (const { corners, distance } of cornerCandidates(points, added)) {
    if (distance > farthest) break;
    const hasEmptySide = corners.some((vertex, slot) => coincide(points, vertex, corners[(slot + 1) % 4]));
    if (hasEmptySide || orientationOf(points, corners) !== UNCHANGED) continue;
    if (tuckedCorners(points, corners).length === 0) {
      const cost = costToNeighbours(points, corners);
      farthest = Math.min(farthest, distance + (cost < PINCH_COST ? SLACK : SLACK_FOR_ROOM));
      if (cost < leastCost) [best, leastCost] = [corners, cost];
      if (cost === 0 || ++compared === MOST_COMPARED) break;
    }
    if (--trials <= 0) break;
  }
  return best;
}

/** One for each tab that the eight neighbours lose, and more for each thin part that they get. */
function costToNeighbours(points: Points, corners: Corners): number {
  const { spokes, pinches } = cutNeighbours(fitOnBoard(points, corners));
  return spokes.filter((form) => form === 'straight').length + PINCH_COST * pinches.length;
}

function splitLongestEdges(points: Points, parts: number): { ring: Points; added: Set<number> } {
  const count = vertexCount(points);
  const next = (edge: number): number => 2 * ((edge + 1) % count);
  const lengths = Float64Array.from({ length: count }, (_, edge) =>
    Math.hypot(points[next(edge)] - points[2 * edge], points[next(edge) + 1] - points[2 * edge + 1]),
  );
  const longest = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]).slice(0, EDGES_TO_SPLIT);

  const ring: number[] = [];
  const added = new Set<number>();
  for (let edge = 0; edge < count; edge++) {
    const x = points[2 * edge];
    const y = points[2 * edge + 1];
    ring.push(x, y);
    if (lengths[edge] === 0 || !longest.includes(edge)) continue;
    for (let part = 1; part < parts; part++) {
      const share = part / parts;
      added.add(ring.length / 2);
      ring.push(x + share * (points[next(edge)] - x), y + share * (points[next(edge) + 1] - y));
    }
  }
  return { ring: Float64Array.from(ring), added };
}
