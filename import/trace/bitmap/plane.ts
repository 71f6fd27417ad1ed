import type { PictureSize, Pixels } from '../../../core/geometry/pixels';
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

export function histogramOf({ data }: Plane, within?: Plane): Int32Array {
  const values = within ? data.map((value, pixel) => value & within.data[pixel]) : data;
  const view = new DataView(values.buffer, values.byteOffset, values.length);
  const counts = new Int32Array(FULL + 1);
  for (let start = 0, end; start < values.length; start = end) {
    end = endOfEqual(view, start);
    counts[values[start]] += end - start;
  }
  return counts;
}

/** The first pixel after `start` that has another value. Most of a drawing is even, so this reads four at a time. */
export function endOfEqual(pixels: DataView, start: number): number {
  const { byteLength } = pixels;
  const value = pixels.getUint8(start);
  const four = Math.imul(value, 0x01010101);
  let pixel = start + 1;
  while (pixel + 4 <= byteLength && pixels.getInt32(pixel, true) === four) pixel += 4;
  while (pixel < byteLength && pixels.getUint8(pixel) === value) pixel++;
  return pixel;
}

/** The level at or below which this share of a histogram's weight lies. */
export function quantileOf(weights: Int32Array | Float64Array, share: number): number {
  let rest = 0;
  for (const weight of weights) rest += share * weight;
  return weights.findIndex((weight) => (rest -= weight) <= 0);
}

/** The mean of three by three pixels. The outermost are left as they are. */
export function blur({ width, height, data }: Pixels): Pixels {
  const row = 4 * width;
  const level = data.slice();
  for (let start = 0; start < row * height; start += row) {
    for (let i = start + 4; i < start + row - 4; i++) level[i] = (data[i - 4] + data[i] + data[i + 4]) / 3;
  }
  const both = level.slice();
  for (let i = row; i < row * (height - 1); i++) both[i] = (level[i - row] + level[i] + level[i + row]) / 3;
  return { width, height, data: both };
}

/** Ink where the test holds. */
export function planeWhere({ width, height }: PictureSize, holds: (pixel: number) => boolean): Plane {
  const data = new Uint8Array(width * height);
  for (let pixel = 0; pixel < data.length; pixel++) if (holds(pixel)) data[pixel] = FULL;
  return { width, height, data };
}
