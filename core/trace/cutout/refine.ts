import { CHANNELS, squaredDifference } from './features';
import { Graph, minCut } from './min-cut';
import { P } from './params';
import type { Mark, Segmentation, Segmenter } from './segmenter';

/** Cuts again, pixel by pixel, in a band along the outline that the patches give. */
export function refine(
  { features, patches, box, spacing }: Segmenter,
  { inside, subject, background, marked }: Segmentation,
  marks: readonly Mark[],
): Uint8Array {
  const { width, height, data } = features;
  const mask = new Uint8Array(width * height);
  for (let y = box.top; y < box.bottom; y++)
    for (let pixel = y * width + box.left; pixel < y * width + box.right; pixel++)
      mask[pixel] = inside[patches.patchAt[pixel]];

  const nodeAt = new Int32Array(mask.length).fill(-1);
  const band: number[] = [];
  const depths: number[] = [];
  const add = (pixel: number, depth: number): void => {
    const x = pixel % width;
    const y = (pixel - x) / width;
    if (
      nodeAt[pixel] >= 0 ||
      x < Math.max(1, box.left) ||
      y < Math.max(1, box.top) ||
      x >= Math.min(width - 1, box.right) ||
      y >= Math.min(height - 1, box.bottom)
    )
      return;
    nodeAt[pixel] = band.length;
    band.push(pixel);
    depths.push(depth);
  };
  for (let pixel = width; pixel < mask.length - width; pixel++) {
    const own = mask[pixel];
    if (
      own !== mask[pixel - 1] ||
      own !== mask[pixel + 1] ||
      own !== mask[pixel - width] ||
      own !== mask[pixel + width]
    )
      add(pixel, 1);
  }
  const reach = Math.max(3, (P.band * spacing) / 10);
  for (let node = 0; node < band.length && depths[node] < reach; node++)
    for (const step of [-1, 1, -width, width]) add(band[node] + step, depths[node] + 1);

  const steps = [1, width, width + 1, width - 1, -1, -width, -width - 1, 1 - width];
  const difference = (pixel: number, other: number): number =>
    squaredDifference(data, CHANNELS * pixel, data, CHANNELS * other);
  const typical =
    (band.reduce((sum, pixel) => sum + difference(pixel, pixel + 1) + difference(pixel, pixel + width), 1) /
      band.length) *
    (P.ps ?? 1);
  const gains = new Float32Array(band.length);
  const ends: number[] = [];
  const costs: number[] = [];
  band.forEach((pixel, node) => {
    const odds = subject.logDensity(data, CHANNELS * pixel) - background.logDensity(data, CHANNELS * pixel);
    gains[node] +=
      Math.max(-P.clamp, Math.min(P.clamp, odds)) +
      P.pprior * (mask[pixel] ? 1 : -1) +
      (P.pm ?? 0) * Math.max(-5, Math.min(5, marked[patches.patchAt[pixel]]));
    for (let i = 0; i < steps.length; i++) {
      const other = pixel + steps[i];
      if (nodeAt[other] >= 0 && i >= 4) continue;
      const cost =
        P.psmooth *
        (i % 4 < 2 ? 1 : Math.SQRT1_2) *
        ((P.pfloor ?? 0.02) + Math.exp(-difference(pixel, other) / typical));
      if (nodeAt[other] < 0) gains[node] += mask[other] ? cost : -cost;
      else {
        ends.push(node, nodeAt[other]);
        costs.push(cost);
      }
    }
  });
  for (const { x, y, keep } of marks)
    for (let dy = -2; dy <= 2; dy++)
      for (let dx = -2; dx <= 2; dx++) {
        const node = nodeAt[(Math.floor(y) + dy) * width + Math.floor(x) + dx];
        if (node >= 0) gains[node] = keep ? 1e4 : -1e4;
      }
  minCut(new Graph(band.length, ends), gains, Float32Array.from(costs)).forEach(
    (side, node) => (mask[band[node]] = side),
  );
  return mask;
}
