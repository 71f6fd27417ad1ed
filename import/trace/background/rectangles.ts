import type { Pixels } from '../../../core/geometry/pixels';
import { pickVertices, signedArea, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Points } from '../../../core/geometry/polygon';
import { simplify } from '../../../core/geometry/simplify';

/** How far from square a side may lean, as in a photo taken at a slant. */
const MOST_LEAN = (15 * Math.PI) / 180;
/** The rest is rounded corners. */
const STRAIGHT_SHARE = 0.8;

/** Whether a hull's sides run in two directions at right angles, but for those where the picture cuts it off. */
export function isRectangular(hull: Points, { width, height }: Pick<Pixels, 'width' | 'height'>): boolean {
  const count = vertexCount(hull);
  const sides = Array.from({ length: count }, (_, i) => [vertexAt(hull, i), vertexAt(hull, (i + 1) % count)])
    .filter(
      ([a, b]) =>
        Math.max(a.x, b.x) > 0 &&
        Math.max(a.y, b.y) > 0 &&
        Math.min(a.x, b.x) < width &&
        Math.min(a.y, b.y) < height,
    )
    .map(([a, b]) => ({ length: Math.hypot(b.x - a.x, b.y - a.y), angle: Math.atan2(b.y - a.y, b.x - a.x) }));
  const lengthNear = (angle: number, lean: number): number =>
    sides.reduce(
      (sum, side) => (Math.cos(4 * (side.angle - angle)) >= Math.cos(4 * lean) ? sum + side.length : sum),
      0,
    );
  const whole = sides.reduce((sum, { length }) => sum + length, 0);
  return Array.from({ length: 18 }, (_, step) => (step * Math.PI) / 36).some(
    (angle) => lengthNear(angle, MOST_LEAN) >= STRAIGHT_SHARE * whole,
  );
}

export function hasSharpCorners(hull: Points): boolean {
  return signedArea(pickVertices(hull, simplify(hull, { maxVertices: 4 }))) >= 0.975 * signedArea(hull);
}
