/** No cut comes near another line. That one rule keeps every ordinary piece free of slivers and necks. */
import {
  distanceBetweenSegments,
  interpolate,
  squaredDistance,
  squaredDistanceToSegment,
} from '../geometry/distances';
import type { Point } from '../geometry/polygon';
import type { Grid } from '../puzzle/cut';
import { distancesAlong, LONGEST_SEGMENT } from './spline';
import type { Line } from './spline';

/** In cells. It is 2.5 mm on cells of 18 mm. */
export const CLEARANCE = 0.14;
/** From its ends, a cut's clearance grows at this rate, so it meets other lines at 44° or more. */
const FLARE = 0.7;
const BUCKETS_PER_CELL = 5;

interface Segment extends Point {
  readonly from: Point;
  readonly to: Point;
}

/** The segments of all lines on a board, filed by where their middles lie. */
export class SegmentIndex {
  private readonly buckets: (Segment[] | undefined)[];
  private readonly stride: number;

  constructor({ columns, rows }: Grid) {
    this.stride = BUCKETS_PER_CELL * columns + 1;
    this.buckets = Array.from({ length: this.stride * (BUCKETS_PER_CELL * rows + 1) });
  }

  add(line: Line): void {
    for (let i = 1; i < line.length; i++) {
      const { x, y } = interpolate(line[i - 1], line[i], 0.5);
      (this.buckets[this.bucketAt(x, y)] ??= []).push({ x, y, from: line[i - 1], to: line[i] });
    }
  }

  remove(line: Line): void {
    for (let i = 1; i < line.length; i++) {
      const { x, y } = interpolate(line[i - 1], line[i], 0.5);
      const bucket = this.buckets[this.bucketAt(x, y)] ?? [];
      bucket.splice(
        bucket.findIndex(({ from, to }) => from === line[i - 1] && to === line[i]),
        1,
      );
    }
  }

  /** Whether a line that ends on others keeps its distance from them all. A `share` under 1 asks for less. */
  hasRoomFor(line: Line, share = 1): boolean {
    const along = distancesAlong(line);
    const last = line.length - 1;
    for (let i = 1; i < last; i++) {
      const point = line[i];
      const room = share * Math.min(CLEARANCE, FLARE * Math.min(along[i], along[last] - along[i]));
      if (this.some(point, room, ({ from, to }) => squaredDistanceToSegment(point, from, to) < room * room))
        return false;
    }
    // Where the clearance is less than a segment is long, a line could slip between two points.
    return line
      .slice(1)
      .every((end, i) => (share === 1 && i > 0 && i < last - 1) || !this.meets(line[i], end));
  }

  private meets(start: Point, end: Point): boolean {
    const isOwn = (point: Point): boolean => point === start || point === end;
    return this.some(
      interpolate(start, end, 0.5),
      LONGEST_SEGMENT / 2,
      ({ from, to }) => !isOwn(from) && !isOwn(to) && distanceBetweenSegments(start, end, from, to) < 1e-6,
    );
  }

  /** Tries every segment that comes within `radius` of the point. */
  private some(point: Point, radius: number, test: (segment: Segment) => boolean): boolean {
    const reach = radius + LONGEST_SEGMENT / 2;
    const first = this.bucketAt(point.x - reach, point.y - reach);
    const across = this.bucketAt(point.x + reach, point.y - reach) - first;
    for (let row = first; row <= this.bucketAt(point.x - reach, point.y + reach); row += this.stride) {
      for (let bucket = row; bucket <= row + across; bucket++) {
        const segments = this.buckets[bucket];
        if (!segments) continue;
        for (const segment of segments) {
          if (squaredDistance(point, segment) <= reach * reach && test(segment)) return true;
        }
      }
    }
    return false;
  }

  private bucketAt(x: number, y: number): number {
    const column = Math.min(Math.floor(BUCKETS_PER_CELL * Math.max(0, x)), this.stride - 1);
    return Math.floor(BUCKETS_PER_CELL * Math.max(0, y)) * this.stride + column;
  }
}
