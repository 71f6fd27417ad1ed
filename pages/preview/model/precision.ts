/** Numbers that are fit to be written: no finer than the eye can place them, and free of binary noise. */
import type { Point } from '../../../core/geometry/polygon';
import { decimalsOf, EXACT_DIGITS, roundTo } from '../../../core/template/number';
import type { Projection } from './projection';

/** The fewest decimals that tell neighbouring pixels apart. */
export function decimalsFor(pixelsPerUnit: number): number {
  return Math.max(0, Math.ceil(Math.log10(pixelsPerUnit) - 1e-9));
}

/** The least of …0.1, 0.2, 0.5, 1, 2, 5… units that spans so many pixels. */
export function roundStep(pixels: number, pixelsPerUnit: number): number {
  const least = (pixels / pixelsPerUnit) * (1 - 1e-9);
  const exponent = Math.floor(Math.log10(least));
  const steps = [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`));
  return steps.find((step) => step >= least) ?? least;
}

/** In the file's units: how far so many steps on the screen go, each a round number near one pixel. */
export function nudgeOffset(steps: Point, projection: Projection): Point {
  const step = roundStep(1, projection.pixelsPerUnit);
  const pixels = step * projection.pixelsPerUnit;
  const { x, y } = projection.offsetInFile({ x: steps.x * pixels, y: steps.y * pixels });
  return { x: nearestMultiple(x, step), y: nearestMultiple(y, step) };
}

/** The sum as it would be worked out on paper: 0.1 + 0.2 is 0.3. */
export function addDecimals(a: number, b: number): number {
  if (b === 0) return a;
  const decimals = Math.max(decimalsOf(withoutNoise(a)), decimalsOf(b));
  return withoutNoise(roundTo(a + b, decimals));
}

export function nearestMultiple(value: number, step: number): number {
  return withoutNoise(Math.round(value / step) * step);
}

function withoutNoise(value: number): number {
  return Number(value.toPrecision(EXACT_DIGITS));
}
