import type { Pixels } from '../../geometry/pixels';
import type { Box } from '../../geometry/polygon';
import type { Rendering } from '../drawing';
import { lightAlongRow } from './light';
import { GLOW } from './paper';
import type { Paper } from './paper';
import { FULL, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';

/** Grain above this standard deviation is smoothed away first. */
const COARSE_GRAIN = 2;

export function opacityOf({ width, height, data }: Pixels): Plane {
  const opacity = blankPlane(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) opacity.data[pixel] = data[4 * pixel + 3];
  return opacity;
}

/** How much each pixel's most different channel differs from the paper, as if all were in the best light. */
export function contrastWith(paper: Paper, page: Box, rendering: Rendering): Plane {
  const { width, height, box } = rendering;
  const data = paper.noise > COARSE_GRAIN ? blur(rendering) : rendering.data;
  const onPage = (share: number, low: 'left' | 'top', high: 'right' | 'bottom'): number =>
    (2 * (box[low] - page[low] + share * (box[high] - box[low]))) / (page[high] - page[low]) - 1;
  const across = Float64Array.from({ length: width }, (_, x) => onPage((x + 0.5) / width, 'left', 'right'));
  const [red, green, blue] = paper.tint;
  const contrast = blankPlane(width, height);
  for (let y = 0, pixel = 0; y < height; y++) {
    const [a, b, c, d] = lightAlongRow(paper.light, onPage((y + 0.5) / height, 'top', 'bottom'));
    for (let x = 0; x < width; x++, pixel++) {
      const brightness = Math.max(GLOW, a + across[x] * (b + across[x] * (c + across[x] * d)));
      const difference = Math.max(
        Math.abs(data[4 * pixel] + GLOW - red * brightness),
        Math.abs(data[4 * pixel + 1] + GLOW - green * brightness),
        Math.abs(data[4 * pixel + 2] + GLOW - blue * brightness),
      );
      const relit = (difference * paper.brightest * data[4 * pixel + 3]) / (brightness * FULL);
      contrast.data[pixel] = Math.min(FULL, relit + 0.5);
    }
  }
  return contrast;
}

/** The mean of three by three pixels. The outermost are left as they are. */
function blur({ width, height, data }: Pixels): Uint8ClampedArray {
  const row = 4 * width;
  const level = data.slice();
  for (let start = 0; start < row * height; start += row) {
    for (let i = start + 4; i < start + row - 4; i++) level[i] = (data[i - 4] + data[i] + data[i + 4]) / 3;
  }
  const both = level.slice();
  for (let i = row; i < row * (height - 1); i++) both[i] = (level[i - row] + level[i] + level[i + row]) / 3;
  return both;
}
