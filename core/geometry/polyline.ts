import { interpolate, squaredDistanceToSegment } from './distances';
import { vertexAt, vertexCount } from './polygon';
import type { Point, Points } from './polygon';
import { intersection } from './segments';

/** Lines that come this close count as meeting, since moving them to the board rounds their coordinates. */
const CLEARANCE = 1e-9;
/** The share of its end segments by which a line is shortened, so that it may end on another. */
const END_MARGIN = 1e-6;
/** How many consecutive segments share a bounding box. */
const RUN = 32;

/** A line through points, with boxes around runs of it so that another line can be held against it fast. */
export class Polyline {
  private readonly segments: number;
  /** Left, top, right and bottom of each run, widened by the clearance. */
  private readonly boxes: Float64Array;

  constructor(
    readonly points: Points,
    readonly kind: 'open' | 'closed' = 'open',
  ) {
    this.segments = (points.length >> 1) - (kind === 'open' ? 1 : 0);
    this.boxes = new Float64Array(4 * Math.ceil(this.segments / RUN));
    for (let first = 0, box = 0; first < this.segments; first += RUN, box += 4) {
      const end = 2 * Math.min(first + RUN, this.segments);
      let left = points[end % points.length];
      let top = points[(end % points.length) + 1];
      let right = left;
      let bottom = top;
      for (let i = 2 * first; i < end; i += 2) {
        if (points[i] < left) left = points[i];
        if (points[i] > right) right = points[i];
        if (points[i + 1] < top) top = points[i + 1];
        if (points[i + 1] > bottom) bottom = points[i + 1];
      }
      this.boxes[box] = left - CLEARANCE;
      this.boxes[box + 1] = top - CLEARANCE;
      this.boxes[box + 2] = right + CLEARANCE;
      this.boxes[box + 3] = bottom + CLEARANCE;
    }
  }

  /** A place where a short open line meets this one, other than at that line's own two ends. */
  meet(line: Points): Point | undefined {
    const { boxes } = this;
    const last = vertexCount(line) - 1;
    for (let vertex = 0; vertex < last; vertex++) {
      const [start, end] = [vertexAt(line, vertex), vertexAt(line, vertex + 1)];
      const from = vertex === 0 ? interpolate(start, end, END_MARGIN) : start;
      const to = vertex + 1 === last ? interpolate(end, start, END_MARGIN) : end;
      const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
      const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
      for (let first = 0, box = 0; box < boxes.length; first += RUN, box += 4) {
        if (boxes[box] > right || boxes[box + 2] < left) continue;
        if (boxes[box + 1] > bottom || boxes[box + 3] < top) continue;
        const place = this.meetRun(first, from, to, vertex + 1 < last ? [to] : []);
        if (place) return place;
      }
    }
    return undefined;
  }

  private meetRun(first: number, from: Point, to: Point, joints: readonly Point[]): Point | undefined {
    const { points } = this;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const margin = CLEARANCE * (Math.abs(dx) + Math.abs(dy));
    const offsetOf = (vertex: number): number =>
      dx * (points[2 * vertex + 1] - from.y) - dy * (points[2 * vertex] - from.x);
    for (let vertex = first; vertex < Math.min(first + RUN, this.segments); vertex++) {
      const next = (vertex + 1) % vertexCount(points);
      // Most segments lie well to one side, which is quicker to see than whether they meet.
      const offset = offsetOf(vertex);
      if (offset > margin ? offsetOf(next) > margin : offset < -margin && offsetOf(next) < -margin) continue;
      const [a, b] = [vertexAt(points, vertex), vertexAt(points, next)];
      const place = intersection(a, b, from, to) ?? touching([a, b], from, to) ?? touching(joints, a, b);
      if (place) return place;
    }
    return undefined;
  }
}

function touching(points: readonly Point[], from: Point, to: Point): Point | undefined {
  return points.find((point) => squaredDistanceToSegment(point, from, to) <= CLEARANCE ** 2);
}
