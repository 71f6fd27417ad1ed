/** A DXF's outline is often many lines and arcs, in any order and direction. */
import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import { boundingBox, signedArea } from '../../core/geometry/polygon';
import type { Box, Points } from '../../core/geometry/polygon';
import { joinPoints } from '../../core/geometry/runs';
import { reversePoints } from '../../core/geometry/transform';
import { PointIndex } from '../vector/point-index';

export interface LineArt {
  /** Each is a loop, followed by the loops that are holes in it. */
  readonly shapes: readonly (readonly Points[])[];
  /** What does not close, what branches, and a frame round the rest. */
  readonly strokes: readonly Points[];
}

interface Strand {
  readonly points: Points;
  /** The numbers of the places where it starts and ends. */
  readonly ends: readonly [number, number];
}

interface Loop {
  readonly points: Points;
  readonly box: Box;
  readonly area: number;
}

/** How many of a loop's points are tried, to see whether it lies in another. */
const SAMPLES = 16;

/** Ends within the tolerance of each other meet. */
export function toLineArt(lines: readonly Points[], tolerance: number): LineArt {
  const chains = chain(distinctStrands(lines, tolerance));
  const isClosed = ({ ends }: Strand): boolean => ends[0] === ends[1];
  const loops = chains.filter(isClosed).map(({ points }) => ({
    points,
    box: boundingBox(points),
    area: Math.abs(signedArea(points)),
  }));
  const { shapes, strokes } = nest(loops, tolerance);
  return {
    shapes,
    strokes: [...strokes, ...chains.filter((each) => !isClosed(each)).map(({ points }) => points)],
  };
}

/** Programs often write a line twice. */
function distinctStrands(lines: readonly Points[], tolerance: number): Strand[] {
  const places = new PointIndex(tolerance);
  const placeOf = (x: number, y: number): number => places.nearest(x, y) ?? places.add(x, y);
  const strands = new Map<string, Strand>();
  for (const points of lines) {
    const last = points.length - 2;
    const ends = [placeOf(points[0], points[1]), placeOf(points[last], points[last + 1])] as const;
    const { left, top, right, bottom } = boundingBox(points);
    if (ends[0] === ends[1] && right - left + bottom - top < 4 * tolerance) continue;
    const bulge = (ends[0] > ends[1] ? -1 : 1) * signedArea(points);
    const course = [left, top, right, bottom, bulge / (right - left + bottom - top)];
    const key = [...ends.toSorted((a, b) => a - b), ...course.map((value) => Math.round(value / tolerance))];
    strands.set(key.join(), { points, ends });
  }
  return [...strands.values()];
}

/** Joins strands wherever exactly two ends meet. */
function chain(strands: readonly Strand[]): Strand[] {
  const meeting = new Map<number, Strand[]>();
  for (const strand of strands.filter(({ ends }) => ends[0] !== ends[1])) {
    for (const end of strand.ends) meeting.set(end, [...(meeting.get(end) ?? []).slice(0, 2), strand]);
  }
  const unused = new Set(strands);
  const follow = (start: number): { parts: Points[]; end: number } => {
    const parts: Points[] = [];
    for (let end = start; ;) {
      const here = meeting.get(end) ?? [];
      const next = here.length === 2 ? here.find((strand) => unused.has(strand)) : undefined;
      if (!next) return { parts, end };
      unused.delete(next);
      const isForward = next.ends[0] === end;
      parts.push(isForward ? next.points : reversePoints(next.points));
      end = next.ends[isForward ? 1 : 0];
    }
  };
  const chains: Strand[] = [];
  for (const strand of unused) {
    unused.delete(strand);
    if (strand.ends[0] === strand.ends[1]) {
      chains.push(strand);
      continue;
    }
    const [ahead, behind] = [follow(strand.ends[1]), follow(strand.ends[0])];
    const points = joinPoints([reversePoints(joinPoints(behind.parts)), strand.points, ...ahead.parts]);
    chains.push({ points, ends: [behind.end, ahead.end] });
  }
  return chains;
}

/** A loop in a shape is a hole, and a loop in a hole is a shape again. */
function nest(loops: readonly Loop[], tolerance: number): LineArt {
  const sorted = loops.toSorted((a, b) => b.area - a.area);
  const shapes = new Map<Loop, Points[]>();
  const strokes = new Set<Points>();
  const placed: Loop[] = [];
  for (const loop of sorted) {
    // A hatch repeats the outline that it fills.
    if (placed.some((other) => isSameLoop(other, loop, tolerance))) continue;
    const parent = placed.findLast((other) => encloses(other, loop));
    const parentShape = parent && shapes.get(parent);
    placed.push(loop);
    if (parent && parentShape && isRectangle(parent)) {
      shapes.delete(parent);
      strokes.add(parent.points);
    }
    if (parent && shapes.has(parent)) parentShape?.push(loop.points);
    else if (loop.area > tolerance * (loop.box.right - loop.box.left + loop.box.bottom - loop.box.top))
      shapes.set(loop, [loop.points]);
    else strokes.add(loop.points);
  }
  return { shapes: [...shapes.values()], strokes: [...strokes] };
}

function isSameLoop(a: Loop, b: Loop, tolerance: number): boolean {
  const isLevel = (side: keyof Box): boolean => Math.abs(a.box[side] - b.box[side]) < 5 * tolerance;
  return isLevel('left') && isLevel('top') && isLevel('right') && isLevel('bottom') && b.area > 0.99 * a.area;
}

function encloses({ box, points }: Loop, inner: Loop): boolean {
  const { left, top, right, bottom } = inner.box;
  if (left <= box.left || top <= box.top || right >= box.right || bottom >= box.bottom) return false;
  const step = 2 * Math.ceil(inner.points.length / 2 / SAMPLES);
  for (let i = 0; i < inner.points.length; i += step) {
    if (!pointInPolygon(points, inner.points[i], inner.points[i + 1])) return false;
  }
  return true;
}

function isRectangle({ box, area }: Loop): boolean {
  return area > 0.999 * (box.right - box.left) * (box.bottom - box.top);
}
