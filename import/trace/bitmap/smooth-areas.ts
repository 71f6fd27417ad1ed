import type { Pixels } from '../../../core/geometry/pixels';
import { FULL, blankPlane, histogramOf, quantileOf } from './plane';
import type { Plane } from './plane';
import { findRegions } from './regions';
import type { Region } from './regions';

/** An edge changes the colour by at least this many levels, and by this many times what grain does. */
const FAINTEST_EDGE = 10;
const EDGE_OVER_GRAIN = 3;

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

/** For each pixel, the most that any channel changes over the three pixels across it or down it. */
export function slopesOf(pixels: Pixels): Plane {
  const { width, height, data } = blur(pixels);
  const slopes = blankPlane(width, height);
  for (let y = 0, pixel = 0; y < height; y++) {
    const up = 4 * width * Math.min(1, y);
    const down = 4 * width * Math.min(2, height - 1 - y);
    for (let x = 0; x < width; x++, pixel++) {
      const left = 4 * Math.min(1, x);
      const right = 4 * Math.min(2, width - 1 - x);
      let most = 0;
      for (let i = 4 * pixel; i < 4 * pixel + 4; i++) {
        most = Math.max(
          most,
          Math.abs(data[i + right] - data[i - left]),
          Math.abs(data[i + down] - data[i - up]),
        );
      }
      slopes.data[pixel] = most;
    }
  }
  return slopes;
}

/** The stretches of a picture that no edge crosses, however their colour drifts. */
export function findSmoothAreas(slopes: Plane): Region[] {
  const edge = Math.max(FAINTEST_EDGE, EDGE_OVER_GRAIN * quantileOf(histogramOf(slopes), 0.25));
  return findRegions({ ...slopes, data: slopes.data.map((slope) => (slope > edge ? FULL : 0)) }, 'blank');
}
