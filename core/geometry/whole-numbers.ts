import type { Points } from './polygon';

/** A double holds every decimal of 15 digits. */
const LIMIT = 1e15;

export interface WholePoints {
  readonly points: Points;
  /** What each coordinate was multiplied by. */
  readonly scale: number;
}

/**
 * Scales the points to whole numbers, so that exact predicates judge the decimals as written: as
 * doubles, (0.1, 0.3) is off the line from (0, 0) to (0.3, 0.9). Points with too many digits stay as they are.
 */
export function toWholeNumbers(points: Points): WholePoints {
  const scale = wholeScale(points) ?? 1;
  if (scale === 1) return { points, scale };
  const whole = new Float64Array(points.length);
  for (let i = 0; i < points.length; i++) whole[i] = nearestWhole(points[i] * scale);
  return { points: whole, scale };
}

/** The first power of ten from `least` on that makes every coordinate whole. Undefined if they have too many digits. */
export function wholeScale(points: Points, least = 1): number | undefined {
  let scale = least;
  let largest = 0;
  for (let i = 0; i < points.length; i++) {
    const value = points[i];
    if (Math.abs(value) > largest) largest = Math.abs(value);
    while (nearestWhole(value * scale) / scale !== value) {
      scale *= 10;
      // Greater powers of ten are not exact as doubles.
      if (scale > 1e22 || largest * scale >= LIMIT) return undefined;
    }
  }
  return largest * scale < LIMIT ? scale : undefined;
}

/** `Math.round` has a branch that no processor can predict. */
function nearestWhole(value: number): number {
  return Math.floor(value + 0.5);
}
