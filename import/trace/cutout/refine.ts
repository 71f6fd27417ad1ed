import { blur } from '../../../core/geometry/blur';
import { longerSide } from '../../../core/geometry/polygon';
import { CERTAIN } from './boxed-photo';
import type { BoxedPhoto } from './boxed-photo';
import { CHANNELS, squaredDifference } from './features';
import { Graph, minCut } from './min-cut';
import { logOdds } from './mixture';
import { restoreNecks } from './necks';
import type { Click, Segmentation } from './segmentation';

/** What it costs to cut between two pixels of one colour. */
const SMOOTHNESS = 10;
/** How far the band reaches to each side of the outline, in spacings. */
const BAND = 0.35;
const CLICK_RADIUS = 2;
/** Bumps under this share of the box are noise, and would be too small to cut in a piece. */
const SMOOTHING = 0.01;

/** The pixels near the outline, and for each pixel its place among them, or -1. */
interface Band {
  readonly pixels: readonly number[];
  readonly nodeAt: Int32Array;
}

/** Cuts again, pixel by pixel, in a band along the outline that the superpixels give. */
export function refine(photo: BoxedPhoto, segmentation: Segmentation, clicks: readonly Click[]): Uint8Array {
  const { width, height, data } = photo.features;
  const { left, top, right, bottom } = photo.box;
  const mask = new Uint8Array(width * height);
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) mask[y * width + x] = segmentation.inside[photo.superpixelAt(x, y)];

  const { pixels, nodeAt } = bandOf(photo, mask);
  const difference = (pixel: number, other: number): number =>
    squaredDifference(data, CHANNELS * pixel, data, CHANNELS * other);
  const typical =
    pixels.reduce((sum, pixel) => sum + difference(pixel, pixel + 1) + difference(pixel, pixel + width), 1) /
    pixels.length;

  const steps = [1, width, width + 1, width - 1, -1, -width, -width - 1, 1 - width];
  const gains = new Float32Array(pixels.length);
  const ends = new Int32Array(steps.length * pixels.length);
  const costs = new Float32Array(ends.length / 2);
  let links = 0;
  pixels.forEach((pixel, node) => {
    gains[node] = logOdds(segmentation, data, CHANNELS * pixel) + (mask[pixel] ? 1 : -1);
    for (let i = 0; i < steps.length; i++) {
      const other = pixel + steps[i];
      if (nodeAt[other] >= 0 && steps[i] < 0) continue;
      const nearness = i % 4 < 2 ? 1 : Math.SQRT1_2;
      const cost = SMOOTHNESS * nearness * (0.02 + Math.exp(-difference(pixel, other) / typical));
      if (nodeAt[other] < 0) gains[node] += mask[other] ? cost : -cost;
      else {
        ends[2 * links] = node;
        ends[2 * links + 1] = nodeAt[other];
        costs[links++] = cost;
      }
    }
  });
  for (const { x, y, keep } of clicks) {
    for (let down = -CLICK_RADIUS; down <= CLICK_RADIUS; down++) {
      for (let across = -CLICK_RADIUS; across <= CLICK_RADIUS; across++) {
        const node = nodeAt[(Math.floor(y) + down) * width + Math.floor(x) + across];
        if (node >= 0) gains[node] = keep ? CERTAIN : -CERTAIN;
      }
    }
  }
  const cut = minCut(new Graph(pixels.length, ends.subarray(0, 2 * links)), gains, costs);
  pixels.forEach((pixel, node) => (mask[pixel] = cut[node]));
  smooth(mask, width, Math.round(SMOOTHING * longerSide(photo.box)));
  restoreNecks(photo, segmentation.inside, clicks, mask);
  return mask;
}

/** A blur alone would wear away limbs, so what a second blur takes is given back. */
function smooth(mask: Uint8Array, width: number, radius: number): void {
  const once = new Float32Array(mask);
  blur(once, width, radius);
  const twice = once.slice();
  blur(twice, width, radius);
  for (let pixel = 0; pixel < mask.length; pixel++)
    mask[pixel] = Number(2 * once[pixel] - twice[pixel] > 0.5);
}

function bandOf({ features: { width, height }, box, spacing }: BoxedPhoto, mask: Uint8Array): Band {
  // Every pixel of the band has eight neighbours.
  const [left, top] = [Math.max(1, box.left), Math.max(1, box.top)];
  const [right, bottom] = [Math.min(width - 1, box.right), Math.min(height - 1, box.bottom)];
  const nodeAt = new Int32Array(mask.length).fill(-1);
  const pixels: number[] = [];
  const add = (pixel: number): void => {
    const x = pixel % width;
    if (nodeAt[pixel] < 0 && x >= left && x < right && pixel >= top * width && pixel < bottom * width)
      nodeAt[pixel] = pixels.push(pixel) - 1;
  };
  for (let y = top; y < bottom; y++) {
    for (let pixel = y * width + left; pixel < y * width + right; pixel++) {
      const around = mask[pixel - 1] + mask[pixel + 1] + mask[pixel - width] + mask[pixel + width];
      if (around !== 4 * mask[pixel]) add(pixel);
    }
  }
  for (let depth = 1, node = 0; depth < Math.max(3, BAND * spacing); depth++) {
    for (const end = pixels.length; node < end; node++) {
      add(pixels[node] - 1);
      add(pixels[node] + 1);
      add(pixels[node] - width);
      add(pixels[node] + width);
    }
  }
  return { pixels, nodeAt };
}
