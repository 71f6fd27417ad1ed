/** While Mirror is on, every edit passes through here, and what it did to one half is done to the other. */
import { distance, toPoints, vertexAt, vertexCount } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { joinPoints, pointsOfRun, runsAmong, spliceRing } from '../geometry/runs';
import type { VertexRun } from '../geometry/runs';
import type { Outline } from '../puzzle/scene';
import { Refusal } from '../refusal';
import { axisBetweenTwins, isSymmetric, twinTolerance } from './mirror';
import type { MirrorLine, MirrorPairs } from './mirror';
import { mirrorCorners } from './mirror-corners';
import { crossingOf, mirrorHalf } from './mirror-half';
import { keepsRows, matchVertices, sameRows } from './reshape';
import type { EditedOutline } from './reshape';
import { tidyDecimals } from './shaping/tidy';

export interface SymmetricEdit extends EditedOutline {
  /** It moves the piece as a whole, so the axis moves with it. It must then have `origins`. */
  readonly isWhole?: boolean;
}

/**
 * A stretch follows only if it matched the opposite one before the edit. Where both were changed, the one on the
 * `side` wins. A `side` of 0 stands for a gesture that holds the outline on the axis, and so slides along it.
 */
export function keepSymmetry(
  before: Outline,
  edit: SymmetricEdit,
  mirror: MirrorPairs,
  side: number,
): EditedOutline {
  const { origins } = edit;
  if (edit.isWhole && origins)
    return { ...edit, points: mirrorWhole(before.points, edit.points, origins, mirror) };
  const isMove = origins !== undefined && keepsRows(before.points, origins);
  const points = isMove
    ? mirrorMoves(before.points, edit.points, mirror, side)
    : mirrorStretches(before.points, edit, mirror, side || -1);
  const corners = mirrorCorners(before, edit, { points, isMove }, mirror, side || -1);
  return { ...edit, points, corners, origins: isMove || points === edit.points ? origins : undefined };
}

/** Takes out what rounding did to an exact symmetry. A quarter turn leaves the piece symmetric about the other axis. Other turns are refused. */
function mirrorWhole(before: Points, after: Points, origins: readonly number[], mirror: MirrorPairs): Points {
  if (!isSymmetric(mirror)) return after;
  const renumbered = new Int32Array(origins.length);
  origins.forEach((origin, vertex) => (renumbered[origin] = vertex));
  const twins = Int32Array.from(origins, (origin) => renumbered[mirror.twins[origin]]);
  const wasExact = [...mirror.twins].every(
    (twin, vertex) => distance(mirror.axis.reflect(vertexAt(before, vertex)), vertexAt(before, twin)) === 0,
  );
  const reach = 2 * twinTolerance(after);
  for (const coordinate of ['x', 'y'] as const) {
    const axis = axisBetweenTwins(after, twins, coordinate);
    const points = after.slice();
    for (const [vertex, twin] of twins.entries()) {
      if (axis && vertex <= twin) setWithTwin(points, vertex, twin, vertexAt(after, vertex), axis);
    }
    if (points.every((value, index) => Math.abs(value - after[index]) <= reach))
      return wasExact ? points : after;
  }
  throw new Refusal('That would turn the piece away from the mirror. Turn Mirror off first.');
}

function setWithTwin(points: Points, vertex: number, twin: number, place: Point, axis: MirrorLine): void {
  const own = vertex === twin ? axis.project(place) : place;
  const opposite = axis.reflect(own);
  points.set([own.x, own.y], 2 * vertex);
  points.set([opposite.x, opposite.y], 2 * twin);
}

function mirrorMoves(before: Points, after: Points, { axis, twins }: MirrorPairs, side: number): Points {
  const hasMoved = (vertex: number): boolean => !isSamePlace(before, vertex, after, vertex);
  const points = after.slice();
  const moved: number[] = [];
  for (let vertex = 0; vertex < twins.length; vertex++) if (hasMoved(vertex)) moved.push(vertex);
  for (const run of runsAmong(moved, twins.length)) {
    if (!oppositeOf(run, twins)) continue;
    for (let step = 0; step < run.count; step++) {
      const vertex = (run.first + step) % twins.length;
      const [from, to, twin] = [vertexAt(before, vertex), vertexAt(after, vertex), twins[vertex]];
      if (twin !== vertex && hasMoved(twin) && axis.sideOf(from) !== (side || -1)) continue;
      const place = side === 0 ? { ...to, [axis.coordinate]: from[axis.coordinate] } : to;
      setWithTwin(points, vertex, twin, place, axis);
    }
  }
  return points;
}

/** The run of the vertices' twins, if they form one. A run of none is the edge before its `first`. */
function oppositeOf({ first, count }: VertexRun, twins: Int32Array): VertexRun | undefined {
  const size = twins.length;
  const [start, length] = count === 0 ? [first + size - 1, 2] : [first, count];
  const last = twins[start % size];
  for (let step = 0; step < length; step++) {
    if (last < 0 || twins[(start + step) % size] !== (last - step + size) % size) return undefined;
  }
  return { first: count === 0 ? last : (last - count + 1 + size) % size, count };
}

/** The old vertices between two that an edit has left alone, and the line that now runs from one to the other. */
interface ChangedStretch {
  readonly run: VertexRun;
  readonly old: readonly Point[];
  readonly line: readonly Point[];
}

/** Gives `edit.points` itself if there is nothing to mirror. */
function mirrorStretches(before: Points, edit: EditedOutline, mirror: MirrorPairs, side: number): Points {
  const { axis, twins } = mirror;
  const { points: after, origins = matchVertices(before, after) } = edit;
  const size = twins.length;
  const kept = new Int32Array(size).fill(-1);
  origins.forEach((origin, vertex) => {
    if (origin >= 0 && isSamePlace(before, origin, after, vertex)) kept[origin] = vertex;
  });
  const fixed = sameRows(before).filter((old) => kept[old] >= 0 && (twins[old] < 0 || kept[twins[old]] >= 0));
  if (fixed.length < 2) return isSymmetric(mirror) ? mirrorHalf(after, axis, side) : after;

  const between = (ring: Points, from: number, to: number): Point[] => {
    const count = ((to - from + vertexCount(ring)) % vertexCount(ring)) + 1;
    return Array.from({ length: count }, (_, step) => vertexAt(ring, (from + step) % vertexCount(ring)));
  };
  const stretches = new Map<number, ChangedStretch>();
  fixed.forEach((from, index) => {
    const to = fixed[(index + 1) % fixed.length];
    const [old, line] = [between(before, from, to), between(after, kept[from], kept[to])];
    const run = { first: (from + 1) % size, count: old.length - 2 };
    stretches.set(run.first, { run, old, line });
  });
  const decimals = tidyDecimals(before);
  const insides = [...stretches.values()].map((own) => {
    const run = oppositeOf(own.run, twins);
    const other = run && stretches.get(run.first);
    if (other === own && isChanged(own)) return acrossAxis(own, axis, side, decimals);
    const follows =
      other?.run.count === own.run.count &&
      isChanged(other) &&
      (!isChanged(own) || sideOfStretch(other, axis) === side);
    return follows ? axis.reflectLine(other.line.slice(1, -1)) : own.line.slice(1, -1);
  });

  // The stretch that wraps is spliced in last, so that the ring starts where it did.
  const [first, last] = [fixed[0], fixed[fixed.length - 1]];
  const body = toPoints(
    fixed.flatMap((old, index) => [vertexAt(before, old), ...(old === last ? [] : insides[index])]),
  );
  const tail = pointsOfRun(before, { first: last + 1, count: size - 1 - last });
  const wrapping = { first: first + vertexCount(body), count: first + size - 1 - last };
  const ring = joinPoints([before.subarray(0, 2 * first), body, tail]);
  const points = spliceRing(ring, wrapping, toPoints(insides[fixed.length - 1]));
  return points.length === after.length && points.every((value, i) => value === after[i]) ? after : points;
}

/** The inside of a stretch that is its own opposite: the half that has changed, and that half's reflection. */
function acrossAxis(
  { old, line }: ChangedStretch,
  axis: MirrorLine,
  side: number,
  decimals: number,
): Point[] {
  const startSide = axis.sideOf(old[0]) || axis.sideOf(old[1]);
  const from = (points: readonly Point[], which: number): readonly Point[] =>
    which === startSide ? points : points.toReversed();
  const halfOf = (points: readonly Point[], which: number): Point[] => {
    const directed = from(points, which);
    return directed.slice(
      0,
      directed.findIndex((point, index) => index > 0 && axis.sideOf(point) !== which),
    );
  };
  const lead =
    [side, -side].find((which) => isChanged({ old: halfOf(old, which), line: halfOf(line, which) })) ?? side;
  const half = halfOf(line, lead);
  const [end, next] = from(line, lead).slice(half.length - 1);
  // A new edge that slants across the axis gets a vertex there.
  const slants =
    end[axis.along] !== next[axis.along] && !old.some(({ x, y }) => x === next.x && y === next.y);
  const crossing = slants ? [crossingOf(end, next, axis, decimals)] : [];
  const inside = [
    ...half.slice(1),
    ...(axis.sideOf(next) === 0 ? [next] : crossing),
    ...axis.reflectLine(half.slice(1)),
  ];
  return [...from(inside, lead)];
}

function sideOfStretch({ old }: ChangedStretch, axis: MirrorLine): number {
  return Math.sign(old.reduce((sum, point) => sum + axis.sideOf(point), 0));
}

function isChanged({ old, line }: Omit<ChangedStretch, 'run'>): boolean {
  return (
    old.length !== line.length || old.some(({ x, y }, index) => x !== line[index].x || y !== line[index].y)
  );
}

function isSamePlace(one: Points, vertex: number, other: Points, otherVertex: number): boolean {
  return one[2 * vertex] === other[2 * otherVertex] && one[2 * vertex + 1] === other[2 * otherVertex + 1];
}
