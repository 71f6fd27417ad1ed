import { boundingBox } from '../../core/geometry/polygon';
import type { Box, Points } from '../../core/geometry/polygon';

/** As SVG writes it: x becomes a·x + c·y + e, and y becomes b·x + d·y + f. */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Affine = [1, 0, 0, 1, 0, 0];

/** Undefined unless these are six finite numbers. */
export function toAffine(numbers: readonly number[]): Affine | undefined {
  const [a, b, c, d, e, f] = numbers;
  return numbers.length === 6 && numbers.every(Number.isFinite) ? [a, b, c, d, e, f] : undefined;
}

/** The last is applied first. */
export function compose(...steps: readonly Affine[]): Affine {
  return steps.reduce(([a, b, c, d, e, f], [g, h, i, j, k, l]) => [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ]);
}

/** Undefined if it flattens the plane. */
export function invert([a, b, c, d, e, f]: Affine): Affine | undefined {
  return toAffine([d, -b, -c, a, c * f - d * e, b * e - a * f].map((entry) => entry / (a * d - b * c)));
}

/** By how much lengths grow, on average. */
export function scaleOf([a, b, c, d]: Affine): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

export function applyAffine([a, b, c, d, e, f]: Affine, points: ArrayLike<number>): Points {
  const mapped = new Float64Array(points.length);
  for (let i = 0; i < points.length; i += 2) {
    mapped[i] = a * points[i] + c * points[i + 1] + e;
    mapped[i + 1] = b * points[i] + d * points[i + 1] + f;
  }
  return mapped;
}

/** The upright box round the transformed one. */
export function transformedBox(matrix: Affine, { left, top, right, bottom }: Box): Box {
  return boundingBox(applyAffine(matrix, [left, top, right, top, left, bottom, right, bottom]));
}

/** Stretches the box over a picture of this size. */
export function ontoPicture({ left, top, right, bottom }: Box, width: number, height: number): Affine {
  const [across, down] = [width / (right - left), height / (bottom - top)];
  return [across, 0, 0, down, -left * across, -top * down];
}
