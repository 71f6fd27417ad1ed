import type { Point } from '../geometry/polygon';
import type { Grid } from '../puzzle/cut';
import { LONGEST_SEGMENT } from './spline';
import type { PointLine } from './spline';

const BUCKETS_PER_CELL = 5;
const NONE = -1;

/** The segments of all lines on a board, filed by where their middles lie. Each bucket is a linked list. */
export class SegmentIndex {
  private readonly stride: number;
  private readonly firsts: Int32Array;
  private readonly nexts: number[] = [];
  private readonly depths: number[] = [];
  /** Two entries for each segment: its middle's x and y, and its two ends. */
  private readonly middles: number[] = [];
  private readonly ends: Point[] = [];

  constructor({ columns, rows }: Grid) {
    this.stride = BUCKETS_PER_CELL * columns + 1;
    this.firsts = new Int32Array(this.stride * (BUCKETS_PER_CELL * (rows + 1))).fill(NONE);
  }

  /** `depthAt` gives a number to keep with the segment that ends at a point. */
  add(line: PointLine, depthAt: (index: number) => number = () => 0): void {
    for (let i = 1; i < line.length; i++) {
      const x = (line[i - 1].x + line[i].x) / 2;
      const y = (line[i - 1].y + line[i].y) / 2;
      const bucket = this.bucketAt(x, y);
      this.firsts[bucket] = this.nexts.push(this.firsts[bucket]) - 1;
      this.depths.push(depthAt(i));
      this.middles.push(x, y);
      this.ends.push(line[i - 1], line[i]);
    }
  }

  remove(line: PointLine): void {
    const { firsts, nexts, ends } = this;
    for (let i = 1; i < line.length; i++) {
      const bucket = this.bucketAt((line[i - 1].x + line[i].x) / 2, (line[i - 1].y + line[i].y) / 2);
      let before = NONE;
      for (let segment = firsts[bucket]; segment !== NONE; before = segment, segment = nexts[segment]) {
        if (ends[2 * segment] !== line[i - 1] || ends[2 * segment + 1] !== line[i]) continue;
        if (before === NONE) firsts[bucket] = nexts[segment];
        else nexts[before] = nexts[segment];
        break;
      }
    }
  }

  /** Tries at least every segment that comes within `radius` of the point. */
  some({ x, y }: Point, radius: number, test: (from: Point, to: Point, depth: number) => boolean): boolean {
    const { firsts, nexts, depths, middles, ends } = this;
    const reach = radius + LONGEST_SEGMENT / 2;
    const first = this.bucketAt(x - reach, y - reach);
    const across = this.bucketAt(x + reach, y - reach) - first;
    for (let row = first, last = this.bucketAt(x - reach, y + reach); row <= last; row += this.stride) {
      for (let bucket = row; bucket <= row + across; bucket++) {
        for (let segment = firsts[bucket]; segment >= 0; segment = nexts[segment]) {
          const dx = middles[2 * segment] - x;
          const dy = middles[2 * segment + 1] - y;
          if (
            dx * dx + dy * dy <= reach * reach &&
            test(ends[2 * segment], ends[2 * segment + 1], depths[segment])
          )
            return true;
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
