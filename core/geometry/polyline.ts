import type { Point, Points } from './polygon';

/** Lines that come this close count as meeting. */
const CLEARANCE = 1e-9;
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
    for (let start = 0; start + 2 < line.length; start += 2) {
      const left = Math.min(line[start], line[start + 2]);
      const right = Math.max(line[start], line[start + 2]);
      const top = Math.min(line[start + 1], line[start + 3]);
      const bottom = Math.max(line[start + 1], line[start + 3]);
      for (let first = 0, box = 0; box < boxes.length; first += RUN, box += 4) {
        if (boxes[box] > right || boxes[box + 2] < left) continue;
        if (boxes[box + 1] > bottom || boxes[box + 3] < top) continue;
        const place = this.meetRun(first, line, start);
        if (place) return place;
      }
    }
    return undefined;
  }

  private meetRun(first: number, line: Points, start: number): Point | undefined {
    const { points } = this;
    const x = line[start];
    const y = line[start + 1];
    const dx = line[start + 2] - x;
    const dy = line[start + 3] - y;
    const margin = CLEARANCE * (Math.abs(dx) + Math.abs(dy));
    const end = 2 * Math.min(first + RUN, this.segments);
    let fromSide = dx * (points[2 * first + 1] - y) - dy * (points[2 * first] - x);
    for (let from = 2 * first; from < end; from += 2) {
      const to = from + 2 === points.length ? 0 : from + 2;
      const toSide = dx * (points[to + 1] - y) - dy * (points[to] - x);
      const clear = fromSide > margin ? toSide > margin : fromSide < -margin && toSide < -margin;
      if (!clear) {
        const place = meetSegment(points, from, to, line, start);
        if (place) return place;
      }
      fromSide = toSide;
    }
    return undefined;
  }
}

/** `from`, `to` and `start` are offsets of x coordinates. */
function meetSegment(
  points: Points,
  from: number,
  to: number,
  line: Points,
  start: number,
): Point | undefined {
  const end = start + 2;
  if (isNear(points, from, line, start, end) && !isAtEnd(line, points[from], points[from + 1])) {
    return { x: points[from], y: points[from + 1] };
  }
  if (isNear(points, to, line, start, end) && !isAtEnd(line, points[to], points[to + 1])) {
    return { x: points[to], y: points[to + 1] };
  }
  // Each inner point of the line is the end of one of its segments.
  if (end + 2 < line.length && isNear(line, end, points, from, to)) return { x: line[end], y: line[end + 1] };

  const before = offsetOf(line, start, points, from, to);
  const after = offsetOf(line, end, points, from, to);
  if (before * after >= 0) return undefined;
  if (offsetOf(points, from, line, start, end) * offsetOf(points, to, line, start, end) >= 0)
    return undefined;
  const share = before / (before - after);
  const x = line[start] + share * (line[end] - line[start]);
  const y = line[start + 1] + share * (line[end + 1] - line[start + 1]);
  return isAtEnd(line, x, y) ? undefined : { x, y };
}

/** How far a point lies to one side of a segment, times that segment's length. */
function offsetOf(points: Points, at: number, line: Points, from: number, to: number): number {
  return (
    (line[to] - line[from]) * (points[at + 1] - line[from + 1]) -
    (line[to + 1] - line[from + 1]) * (points[at] - line[from])
  );
}

function isNear(points: Points, at: number, line: Points, from: number, to: number): boolean {
  const dx = line[to] - line[from];
  const dy = line[to + 1] - line[from + 1];
  const x = points[at] - line[from];
  const y = points[at + 1] - line[from + 1];
  const share = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy) || 0));
  return (x - share * dx) ** 2 + (y - share * dy) ** 2 <= CLEARANCE ** 2;
}

function isAtEnd(line: Points, x: number, y: number): boolean {
  const last = line.length - 2;
  return (
    Math.hypot(x - line[0], y - line[1]) <= CLEARANCE ||
    Math.hypot(x - line[last], y - line[last + 1]) <= CLEARANCE
  );
}
