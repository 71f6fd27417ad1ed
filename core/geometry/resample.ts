import type { PictureSize, Pixels } from './pixels';
import type { Box } from './polygon';

/** The largest box of the given proportions that fits in the middle of a picture. */
export function cropToFill(picture: PictureSize, width: number, height: number): Box {
  const scale = Math.min(picture.width / width, picture.height / height);
  const left = (picture.width - scale * width) / 2;
  const top = (picture.height - scale * height) / 2;
  return { left, top, right: picture.width - left, bottom: picture.height - top };
}

/**
 * A box of a picture at another size, laid on white where it is transparent. Each new pixel averages
 * the area it covers, and never less than one old pixel's worth, which blends when enlarging.
 */
export function resample(picture: Pixels, box: Box, width: number, height: number): Pixels {
  const columns = footprints(box.left, box.right, picture.width, width);
  const rows = footprints(box.top, box.bottom, picture.height, height);
  const source = picture.data;
  const data = new Uint8ClampedArray(4 * width * height);
  // How much darker than white each channel is, for one new row at the old width.
  const ink = new Float32Array(3 * picture.width);
  rows.forEach((row, y) => {
    ink.fill(0);
    row.weights.forEach((weight, offset) => {
      let at = 4 * (row.first + offset) * picture.width;
      for (let i = 0; i < ink.length; i += 3, at += 4) {
        const share = (weight * source[at + 3]) / 255;
        ink[i] += share * (255 - source[at]);
        ink[i + 1] += share * (255 - source[at + 1]);
        ink[i + 2] += share * (255 - source[at + 2]);
      }
    });
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 4) {
      const { first, weights } = columns[x];
      for (let channel = 0; channel < 3; channel++) {
        let sum = 0;
        for (let i = 0; i < weights.length; i++) sum += weights[i] * ink[3 * (first + i) + channel];
        data[at + channel] = 255 - sum;
      }
      data[at + 3] = 255;
    }
  });
  return { width, height, data };
}

interface Footprint {
  readonly first: number;
  readonly weights: readonly number[];
}

/** For each of `count` steps from `start` to `end`, the old pixels under it and their shares. */
function footprints(start: number, end: number, size: number, count: number): Footprint[] {
  const step = (end - start) / count;
  const half = Math.max(step, 1) / 2;
  return Array.from({ length: count }, (_, index) => {
    const centre = Math.min(Math.max(start + (index + 0.5) * step, 0), size);
    const from = Math.max(centre - half, 0);
    const to = Math.min(centre + half, size);
    const first = Math.floor(from);
    const weights = Array.from(
      { length: Math.ceil(to) - first },
      (_, offset) => (Math.min(to, first + offset + 1) - Math.max(from, first + offset)) / (to - from),
    );
    return { first, weights };
  });
}
