/** Copying one half of an outline over the other. */
import { interpolate } from '../geometry/distances';
import { boundingBox, longerSide, signedArea, toPoints, vertexAt, vertexCount } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { runsAmong } from '../geometry/runs';
import type { VertexRun } from '../geometry/runs';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { Refusal } from '../refusal';
import { roundTo } from '../template/number';
import type { MirrorLine } from './mirror';
import { orderedLike, tidyDecimals } from './shaping/tidy';

/** A tip this near to the axis, as a share of the outline's size, was meant to lie on it. */
const SNAP = 0.03;
/** So much of the half's area may be lost in crumbs that fall off or holes that fill up. */
const MOST_LOST = 0.02;

export const HALF_NAMES = { x: ['left', 'right'], y: ['top', 'bottom'] };

/** A simple ring's half on one side of the axis, with its reflection. It does not move, but for a tip beside the axis. */
export function mirrorHalf(points: Points, axis: MirrorLine, side: number): Points {
  const half = HALF_NAMES[axis.coordinate][side < 0 ? 0 : 1];
  const count = vertexCount(points);
  const kept = [...Array(count).keys()].filter((vertex) => axis.sideOf(vertexAt(points, vertex)) === side);
  const decimals = tidyDecimals(points);
  // Each run on the kept side makes a ring with its mirror image: the piece, a hole, or a part that is loose.
  const chains = runsAmong(kept, count)
    .map((run) => chainOf(points, run, axis, decimals))
    .map((chain) => ({ chain, area: Math.abs(signedArea(toPoints(chain))) }))
    .sort((a, b) => b.area - a.area);
  const lost = chains.slice(1).reduce((sum, { area }) => sum + area, 0);
  if (chains.length === 0 || lost > MOST_LOST * chains[0].area) {
    throw new Refusal(
      `With its mirror image, the ${half} half would have a hole or fall into parts. Try the other half, or move the vertices that reach across the middle.`,
    );
  }

  const [{ chain }] = chains;
  const ring = [withTipsOnAxis(chain, axis, SNAP * longerSide(boundingBox(points))), chain]
    .map((candidate) => withReflection(candidate, axis))
    .find(isSimplePolygon);
  if (!ring) throw new Refusal(`The ${half} half would cross its mirror image.`);
  return orderedLike(points, ring);
}

/** Where an edge meets the axis. */
export function crossingOf(from: Point, to: Point, axis: MirrorLine, decimals: number): Point {
  const { x, y } = interpolate(
    from,
    to,
    axis.distanceTo(from) / (axis.distanceTo(from) + axis.distanceTo(to)),
  );
  return axis.project({ x: roundTo(x, decimals), y: roundTo(y, decimals) });
}

/** The ring of a chain from the axis to the axis. An edge that crosses squarely needs no new vertex there. */
function withReflection(chain: readonly ChainPoint[], axis: MirrorLine): Points {
  const last = chain.length - 1;
  const isNeeded = (point: ChainPoint, index: number): boolean =>
    !point.beyond || point[axis.along] !== chain[index === 0 ? 1 : last - 1][axis.along];
  return toPoints([...chain.filter(isNeeded), ...axis.reflectLine(chain.slice(1, last))]);
}

interface ChainPoint extends Point {
  /** For an end that was cut from an edge, that edge's vertex in the other half. */
  readonly beyond?: Point;
}

/** The run, with a point on the axis at each end. */
function chainOf(
  points: Points,
  { first, count }: VertexRun,
  axis: MirrorLine,
  decimals: number,
): ChainPoint[] {
  const size = vertexCount(points);
  const line = Array.from({ length: count + 2 }, (_, index) =>
    vertexAt(points, (first + index + size - 1) % size),
  );
  const endAt = (inside: Point, outside: Point): ChainPoint =>
    axis.sideOf(outside) === 0
      ? outside
      : { ...crossingOf(inside, outside, axis, decimals), beyond: outside };
  return [endAt(line[1], line[0]), ...line.slice(1, -1), endAt(line[count], line[count + 1])];
}

/** A tip that is a little off would come out doubled or cut short. */
function withTipsOnAxis(chain: readonly ChainPoint[], axis: MirrorLine, snap: number): ChainPoint[] {
  const snapStart = ([end, next, ...rest]: readonly ChainPoint[]): ChainPoint[] => {
    const { beyond } = end;
    const [inside, outside] = [axis.distanceTo(next), beyond ? axis.distanceTo(beyond) : 0];
    // Two vertices that are each other's images make a blunt tip on purpose.
    if (!beyond || Math.min(inside, outside) > snap || Math.abs(inside - outside) < (inside + outside) / 3)
      return [end, next, ...rest];
    if (outside < inside) return [axis.project(beyond), next, ...rest];
    return rest.length > 1 ? [axis.project(next), ...rest] : [end, next, ...rest];
  };
  return snapStart(snapStart(chain).reverse()).reverse();
}
