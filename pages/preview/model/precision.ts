/** Numbers that are fit to be written: no finer than the eye can place them, and free of binary noise. */
import { addDecimals, withoutNoise } from '../../../core/edit/decimals';
import { MeasuredLine } from '../../../core/geometry/measured-line';
import { vertexCount } from '../../../core/geometry/polygon';
import type { Point, Points } from '../../../core/geometry/polygon';
import { roundTo } from '../../../core/template/number';
import { clamp } from '../../canvas/viewport';
import type { Projection } from './projection';

/** In pixels: a curve whose vertices are rounded to this still looks smooth. */
export const CURVE_PRECISION = 0.5;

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

export function addOffset(point: Point, offset: Point): Point {
  return { x: addDecimals(point.x, offset.x), y: addDecimals(point.y, offset.y) };
}

/** With as many decimals as the zoom tells apart, or as tell apart so small a share of a pixel. */
export function roundToPixel({ x, y }: Point, { pixelsPerUnit }: Projection, share = 1): Point {
  const decimals = decimalsFor(pixelsPerUnit / share);
  return { x: roundTo(x, decimals), y: roundTo(y, decimals) };
}

/**
 * Moves points of the outline by so many pixels. The offset is rounded finely enough that a curve stays
 * smooth, however dense it is.
 */
export function displacerOf(outline: Points, projection: Projection): (point: Point, pixels: Point) => Point {
  const meanEdge = new MeasuredLine(projection.project(outline), 'closed').length / vertexCount(outline);
  const share = clamp(meanEdge / 20, 1e-4, CURVE_PRECISION);
  const scale = 10 ** decimalsFor(projection.pixelsPerUnit / share);
  return (point, pixels) => {
    const { x, y } = projection.offsetInFile(pixels);
    return addOffset(point, { x: Math.round(x * scale) / scale, y: Math.round(y * scale) / scale });
  };
}

export function nearestMultiple(value: number, step: number): number {
  return withoutNoise(Math.round(value / step) * step);
}
