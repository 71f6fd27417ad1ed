import { blur } from '../../../core/geometry/blur';
import type { Pixels } from '../../../core/geometry/pixels';
import type { Box } from '../../../core/geometry/polygon';

/** L, a and b of CIELAB, then how rough the surface looks. */
export const CHANNELS = 4;

/** What is known of each pixel, in rows. */
export interface Features {
  readonly width: number;
  readonly height: number;
  readonly data: Float32Array;
}

/** Roughness is averaged over this share of the picture, and scaled to vary about as much as a colour. */
const TEXTURE_RADIUS = 0.004;
const ROUGHNESS_WEIGHT = 3;

const LINEAR = Float32Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

const CURVE_STEPS = 8192;
const CURVE = Float32Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
  const value = step / CURVE_STEPS;
  return value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116;
});

/** The box is in whole pixels, within the photo. */
export function featuresOf(photo: Pixels, box: Box): Features {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const data = new Float32Array(CHANNELS * width * height);
  const rgba = photo.data;
  for (let y = 0, to = 0; y < height; y++) {
    for (
      let x = 0, from = 4 * ((box.top + y) * photo.width + box.left);
      x < width;
      x++, from += 4, to += CHANNELS
    ) {
      const red = CURVE_STEPS * LINEAR[rgba[from]];
      const green = CURVE_STEPS * LINEAR[rgba[from + 1]];
      const blue = CURVE_STEPS * LINEAR[rgba[from + 2]];
      const luminance = CURVE[(0.2126 * red + 0.7152 * green + 0.0722 * blue) | 0];
      data[to] = 116 * luminance - 16;
      data[to + 1] = 500 * (CURVE[(0.4339 * red + 0.3762 * green + 0.1899 * blue) | 0] - luminance);
      data[to + 2] = 200 * (luminance - CURVE[(0.0177 * red + 0.1095 * green + 0.8728 * blue) | 0]);
    }
  }
  const roughness = new Float32Array(width * height);
  for (let pixel = width; pixel < width * (height - 1); pixel++) {
    const at = CHANNELS * pixel;
    const across = data[at + CHANNELS] - data[at - CHANNELS];
    const down = data[at + CHANNELS * width] - data[at - CHANNELS * width];
    roughness[pixel] = ROUGHNESS_WEIGHT * Math.sqrt(Math.abs(across) + Math.abs(down));
  }
  blur(roughness, width, Math.round(TEXTURE_RADIUS * Math.max(width, height)));
  for (let pixel = 0; pixel < roughness.length; pixel++) data[CHANNELS * pixel + 3] = roughness[pixel];
  return { width, height, data };
}

/** Each pixel is the mean of a square with this side. */
export function shrinkFeatures(features: Features, side: number): Features {
  if (side === 1) return features;
  const [width, height] = [Math.ceil(features.width / side), Math.ceil(features.height / side)];
  const data = new Float32Array(CHANNELS * width * height);
  for (let y = 0; y < height * side; y++) {
    const row = Math.min(y, features.height - 1) * features.width;
    for (let x = 0; x < width * side; x++) {
      const from = CHANNELS * (row + Math.min(x, features.width - 1));
      const to = CHANNELS * (((y / side) | 0) * width + ((x / side) | 0));
      for (let channel = 0; channel < CHANNELS; channel++)
        data[to + channel] += features.data[from + channel] / side ** 2;
    }
  }
  return { width, height, data };
}

/** Between the colours at two offsets. */
export function squaredDifference(first: Float32Array, i: number, second: Float32Array, j: number): number {
  const l = first[i] - second[j];
  const a = first[i + 1] - second[j + 1];
  const b = first[i + 2] - second[j + 2];
  return l * l + a * a + b * b;
}
