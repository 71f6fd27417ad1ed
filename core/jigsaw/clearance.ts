/** No cut comes near another line. That one rule keeps every ordinary piece free of slivers and necks. */
import { distanceBetweenSegments, interpolate, squaredDistanceToSegment } from '../geometry/distances';
import type { Point } from '../geometry/polygon';
import type { Grid } from '../puzzle/cut';
import { SegmentIndex } from './segment-index';
import { distancesAlong, lastOf, lengthBetween, LONGEST_SEGMENT } from './spline';
import type { PointLine } from './spline';

/** In cells. Less the error of testing only points, it is 2.5 mm on cells of 20 mm. */
export const CLEARANCE = 0.14;
/** From its ends, a cut's clearance grows at this rate, so it meets other lines at 41° or more. */
const FLARE = 0.66;
/** Two points of a piece make a neck if the way round is over this many times as far as the way across. */
const NECK_RATIO = 2.5;

interface WallPlace {
  readonly wall: PointLine;
  readonly along: number;
  readonly length: number;
}

export class Obstacles extends SegmentIndex {
  private readonly places = new Map<Point, WallPlace>();

  constructor(grid: Grid, walls: readonly PointLine[]) {
    super(grid);
    for (const wall of walls) {
      this.add(wall);
      const along = distancesAlong(wall);
      wall.forEach((point, i) => this.places.set(point, { wall, along: along[i], length: lastOf(along) }));
    }
  }

  /** A tab curls back, so each of its segments is kept with its distance from the line's nearer end. */
  addWithTab(line: PointLine): void {
    const coarse = thinned(line);
    const along = distancesAlong(coarse);
    this.add(coarse, (i) => Math.min(along[i - 1], lastOf(along) - along[i]));
  }

  /** Whether a line that ends on others keeps its distance from them all. `share` scales that distance. */
  leaveRoomFor(fine: PointLine, share = 1): boolean {
    const line = share < 1 ? fine : thinned(fine);
    const along = distancesAlong(line);
    const last = line.length - 1;
    const [start, end] = [this.places.get(line[0]), this.places.get(line[last])];
    for (let i = 1; i < last; i++) {
      const point = line[i];
      const behind = along[i];
      const ahead = along[last] - behind;
      const fromEnd = Math.min(behind, ahead);
      const isTooNear = (from: Point, to: Point, depth: number): boolean => {
        const across = Math.sqrt(squaredDistanceToSegment(point, from, to)) / share;
        if (across >= CLEARANCE) return false;
        // Lines that meet come close to each other, but must not do so after a detour, as round an inlet.
        const isWall = (start ?? end) && isOnRight(point, from, to) && this.places.has(from);
        const wayRound = isWall
          ? Math.min(behind + this.alongWall(start, from, to), ahead + this.alongWall(end, from, to))
          : fromEnd + depth;
        return across < Math.max(FLARE * fromEnd, wayRound / NECK_RATIO);
      };
      if (this.some(point, share * CLEARANCE, isTooNear)) return false;
    }
    // Where the clearance is less than a segment is long, a line could slip between two points.
    return line.every(
      (point, i) => i === 0 || (share >= 1 && i > 2 && i < last - 1) || !this.meets(line[i - 1], point),
    );
  }

  /** From a place to the nearer end of a segment. */
  private alongWall(place: WallPlace | undefined, from: Point, to: Point): number {
    const other = this.places.get(from);
    if (!other || place?.wall !== other.wall) return Infinity;
    const half = lengthBetween(from, to) / 2;
    const direct = Math.abs(other.along + half - place.along) % place.length;
    return Math.min(direct, place.length - direct) - half;
  }

  private meets(start: Point, end: Point): boolean {
    const isOwn = (point: Point): boolean => point === start || point === end;
    return this.some(
      interpolate(start, end, 0.5),
      LONGEST_SEGMENT / 2,
      (from, to) => !isOwn(from) && !isOwn(to) && distanceBetweenSegments(start, end, from, to) < 1e-6,
    );
  }
}

/** With as few points as keep its segments short. Those of its ends stay, for their directions. */
function thinned(line: PointLine): PointLine {
  const kept = [line[0]];
  for (let i = 1; i < line.length; i++) {
    const isNeeded =
      i === 1 || i >= line.length - 2 || lengthBetween(lastOf(kept), line[i + 1]) > LONGEST_SEGMENT;
    if (isNeeded) kept.push(line[i]);
  }
  return kept;
}

function isOnRight({ x, y }: Point, from: Point, to: Point): boolean {
  return (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x);
}
