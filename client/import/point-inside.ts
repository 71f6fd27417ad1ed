import { boundingBox } from '../../core/geometry/polygon';
import type { Point, Points } from '../../core/geometry/polygon';

/** The middle of the widest stretch that a simple outline covers, half-way down. */
export function pointInside(points: Points): Point {
  const { top, bottom } = boundingBox(points);
  const y = (top + bottom) / 2;
  const crossings: number[] = [];
  for (let i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
    if (points[i + 1] > y === points[j + 1] > y) continue;
    crossings.push(
      points[i] + ((y - points[i + 1]) / (points[j + 1] - points[i + 1])) * (points[j] - points[i]),
    );
  }
  crossings.sort((a, b) => a - b);
  let widest = 0;
  for (let i = 2; i < crossings.length; i += 2) {
    if (crossings[i + 1] - crossings[i] > crossings[widest + 1] - crossings[widest]) widest = i;
  }
  return { x: (crossings[widest] + crossings[widest + 1]) / 2, y };
}
