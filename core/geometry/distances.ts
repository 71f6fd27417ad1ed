import type { Point } from './polygon';
import { intersection } from './segments';

/** How far along the segment, from 0 to 1, its nearest point to `point` lies. */
export function shareAlong(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.max(
    0,
    Math.min(1, ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy) || 0),
  );
}

export function interpolate(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function squaredDistance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

export function squaredDistanceToSegment(point: Point, from: Point, to: Point): number {
  const share = shareAlong(point, from, to);
  const dx = point.x - (from.x + share * (to.x - from.x));
  const dy = point.y - (from.y + share * (to.y - from.y));
  return dx * dx + dy * dy;
}

/** Between the segments a-b and c-d. */
export function distanceBetweenSegments(a: Point, b: Point, c: Point, d: Point): number {
  if (intersection(a, b, c, d)) return 0;
  return Math.sqrt(
    Math.min(
      squaredDistanceToSegment(a, c, d),
      squaredDistanceToSegment(b, c, d),
      squaredDistanceToSegment(c, a, b),
      squaredDistanceToSegment(d, a, b),
    ),
  );
}
