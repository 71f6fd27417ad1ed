import type { Points } from './polygon';

/**
 * The even-odd test, half open: top and left edges are inside, bottom and right edges outside. So a
 * point on an edge that two polygons share belongs to exactly one of them.
 */
export function pointInPolygon(points: Points, x: number, y: number): boolean {
  let inside = false;
  for (let to = 0, from = points.length - 2; to < points.length; from = to, to += 2) {
    // Always worked out from the top end, so that an edge rounds alike in either direction.
    const top = points[from + 1] < points[to + 1] ? from : to;
    const bottom = from + to - top;
    if (y < points[top + 1] || y >= points[bottom + 1]) continue;
    const slope = (points[bottom] - points[top]) / (points[bottom + 1] - points[top + 1]);
    if (points[top] + (y - points[top + 1]) * slope <= x) inside = !inside;
  }
  return inside;
}
