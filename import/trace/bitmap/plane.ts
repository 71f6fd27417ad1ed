import type { Box } from '../../../core/geometry/polygon';

/** One byte for each pixel, in rows: mostly, how much of it ink covers. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export const FULL = 255;
/** A pixel with this much or more is ink. */
export const HALF = 128;

export function blankPlane(width: number, height: number): Plane {
  return { width, height, data: new Uint8Array(width * height) };
}

/** A copy of the box, blank where that reaches past the plane. */
export function cropPlane(plane: Plane, box: Box): Plane {
  const cropped = blankPlane(box.right - box.left, box.bottom - box.top);
  const left = Math.max(0, box.left);
  const right = Math.min(plane.width, box.right);
  for (let y = Math.max(0, box.top); y < Math.min(plane.height, box.bottom); y++) {
    const row = plane.data.subarray(y * plane.width + left, y * plane.width + right);
    cropped.data.set(row, (y - box.top) * cropped.width + left - box.left);
  }
  return cropped;
}

export function copyPlane(plane: Plane): Plane {
  return { ...plane, data: plane.data.slice() };
}

export function countInk({ data }: Plane): number {
  let count = 0;
  for (let pixel = 0; pixel < data.length; pixel++) if (data[pixel] >= HALF) count++;
  return count;
}

export function histogramOf({ data }: Plane): Int32Array {
  const counts = new Int32Array(FULL + 1);
  for (let pixel = 0; pixel < data.length; pixel++) counts[data[pixel]]++;
  return counts;
}

/** The level at or below which this share of a histogram's weight lies. */
export function quantileOf(weights: Int32Array | Float64Array, share: number): number {
  let rest = 0;
  for (const weight of weights) rest += share * weight;
  return weights.findIndex((weight) => (rest -= weight) <= 0);
}
