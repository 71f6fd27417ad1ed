import type { Point } from '../geometry/polygon';
import type { Grid } from '../puzzle/cut';
import { LONGEST_SEGMENT } from './spline';
import type { PointLine } from './spline';

const BUCKETS_PER_CELL = 5;
/** What a finished board usually has. There is room for more when needed. */
const SEGMENTS_PER_CELL = 200;
const NONE = -1;

/** The segments of all lines on a board, filed by where their middles lie. Each bucket is a linked list. */
export class SegmentIndex {
  private readonly stride: number;
  private readonly firsts: Int32Array;
  private count = 0;
  private nexts: Int32Array;
  /** Three entries for each segment: its middle's x and y, and its depth. */
  private numbers: Float64Array;
  /** Two entries for each segment. */
  private readonly ends: Point[] = [];

  constructor({ columns, rows }: Grid) {
    this.stride = BUCKETS_PER_CELL * columns + 1;
    this.firsts = new Int32Array(this.stride * (BUCKETS_PER_CELL * (rows + 1))).fill(NONE);
    this.nexts = new Int32Array(SEGMENTS_PER_CELL * columns * rows);
    this.numbers = new Float64Array(3 * this.nexts.length);
  }

  /** `depthAt` gives a number to keep with the segment that ends at a point. */
  add(line: PointLine, depthAt: (index: number) => number = () => 0): void {
    for (let i = 1; i < line.length; i++) {
      const x = (line[i - 1].x + line[i].x) / 2;
      const y = (line[i - 1].y + line[i].y) / 2;
      const bucket = this.bucketAt(x, y);
      const segment = this.count++;
      if (segment === this.nexts.length) this.grow();
      this.nexts[segment] = this.firsts[bucket];
      this.firsts[bucket] = segment;
      this.numbers[3 * segment] = x;
      this.numbers[3 * segment + 1] = y;
      this.numbers[3 * segment + 2] = depthAt(i);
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
    const { firsts, nexts, numbers, ends } = this;
    const reach = radius + LONGEST_SEGMENT / 2;
    const first = this.bucketAt(x - reach, y - reach);
    const across = this.bucketAt(x + reach, y - reach) - first;
    for (let row = first, last = this.bucketAt(x - reach, y + reach); row <= last; row += this.stride) {
      for (let bucket = row; bucket <= row + across; bucket++) {
        for (let segment = firsts[bucket]; segment >= 0; segment = nexts[segment]) {
          const dx = numbers[3 * segment] - x;
          const dy = numbers[3 * segment + 1] - y;
          if (
            dx * dx + dy * dy <= reach * reach &&
            test(ends[2 * segment], ends[2 * segment + 1], numbers[3 * segment + 2])
          )
            return true;
        }
      }
    }
    return false;
  }

  private grow(): void {
    const { nexts, numbers } = this;
    (this.nexts = new Int32Array(2 * nexts.length)).set(nexts);
    (this.numbers = new Float64Array(2 * numbers.length)).set(numbers);
  }

  private bucketAt(x: number, y: number): number {
    const column = Math.min(Math.floor(BUCKETS_PER_CELL * Math.max(0, x)), this.stride - 1);
    return Math.floor(BUCKETS_PER_CELL * Math.max(0, y)) * this.stride + column;
  }
}
