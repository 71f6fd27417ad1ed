import type { Point, Points } from './polygon';

/** One of the eight turns and mirrorings of a square: x′ = xx·x + xy·y and y′ = yx·x + yy·y. */
export interface Symmetry {
  readonly xx: number;
  readonly xy: number;
  readonly yx: number;
  readonly yy: number;
}

/**
 * Carries `from` to `to`, turning or mirroring about it and scaling evenly. It is no matrix, because
 * subtracting first keeps the precision of a small shape that lies far from the origin.
 */
export interface Transform {
  readonly from: Point;
  readonly to: Point;
  readonly symmetry: Symmetry;
  /** The length that comes out as one half. Unlike a whole width, it cannot overflow. */
  readonly halfUnit: number;
}

export function applySymmetry({ xx, xy, yx, yy }: Symmetry, { x, y }: Point): Point {
  // Adding zero turns -0 into 0.
  return { x: xx * x + xy * y + 0, y: yx * x + yy * y + 0 };
}

export function invertSymmetry({ xx, xy, yx, yy }: Symmetry): Symmetry {
  return { xx, xy: yx, yx: xy, yy };
}

export function transformPoints(transform: Transform, points: Points): Points {
  const { halfUnit } = transform;
  const { xx, xy, yx, yy } = transform.symmetry;
  const halfFromX = transform.from.x / 2;
  const halfFromY = transform.from.y / 2;
  const { x: toX, y: toY } = transform.to;
  const result = new Float64Array(points.length);
  for (let i = 0; i < points.length; i += 2) {
    const x = (points[i] / 2 - halfFromX) / halfUnit;
    const y = (points[i + 1] / 2 - halfFromY) / halfUnit;
    result[i] = xx * x + xy * y + toX;
    result[i + 1] = yx * x + yy * y + toY;
  }
  return result;
}

export function transformPoint(transform: Transform, point: Point): Point {
  const [x, y] = transformPoints(transform, Float64Array.of(point.x, point.y));
  return { x, y };
}

/** The point that the transform carries to this one. */
export function untransformPoint({ from, to, symmetry, halfUnit }: Transform, point: Point): Point {
  const { x, y } = applySymmetry(invertSymmetry(symmetry), { x: point.x - to.x, y: point.y - to.y });
  return { x: 2 * (from.x / 2 + x * halfUnit), y: 2 * (from.y / 2 + y * halfUnit) };
}

/** Multiplies by `scale`, then moves by x and y. */
export function scalePoints(points: Points, scale: number, x = 0, y = 0): Points {
  const result = new Float64Array(points.length);
  for (let i = 0; i < points.length; i += 2) {
    result[i] = points[i] * scale + x;
    result[i + 1] = points[i + 1] * scale + y;
  }
  return result;
}

/** The same vertices, from the last to the first. */
export function reversePoints(points: Points): Points {
  const result = new Float64Array(points.length);
  for (let i = 0, j = points.length - 2; j >= 0; i += 2, j -= 2) {
    result[i] = points[j];
    result[i + 1] = points[j + 1];
  }
  return result;
}
