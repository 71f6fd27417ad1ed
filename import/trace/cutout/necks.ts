import { FULL } from '../bitmap/plane';
import { findRegions, indexRegions } from '../bitmap/regions';
import { SAMPLES_PER_SUPERPIXEL } from './boxed-photo';
import type { BoxedPhoto } from './boxed-photo';
import { CHANNELS } from './features';
import { shortestPaths } from './paths';
import type { Click } from './segmentation';

/** A part of fewer superpixels, with no click on it, is not worth a neck. */
const LEAST_SUPERPIXELS = 4;

/**
 * The cut by pixels can sever a neck one superpixel wide, and what hung from it would be lost: a part of the
 * subject, or a dropped hole. This puts such necks back, as the superpixels had them.
 */
export function restoreNecks(
  photo: BoxedPhoto,
  inside: Uint8Array,
  clicks: readonly Click[],
  mask: Uint8Array,
): void {
  const { width, height } = photo.features;
  const { graph } = photo.superpixels;
  const { left, top, right, bottom } = photo.box;
  for (const side of [0, 1]) {
    const regions = findRegions(
      { width, height, data: mask.map((value) => FULL * value) },
      side ? 'ink' : 'blank',
    );
    if (regions.length < 2) continue;
    const regionAt = indexRegions(regions, mask.length);
    const parts = regions.map((): number[] => []);
    for (const superpixel of graph.nodes()) {
      const region = regionAt[photo.samples[SAMPLES_PER_SUPERPIXEL * superpixel + 1] / CHANNELS];
      if (inside[superpixel] === side && region >= 0) parts[region].push(superpixel);
    }
    const [main, ...others] = parts.toSorted((a, b) => b.length - a.length);
    const ends = [
      ...others.filter((part) => part.length >= LEAST_SUPERPIXELS).map((part) => part[0]),
      ...clicks
        .filter(
          ({ x, y, keep }) => Number(keep) === side && parts[regionAt[(y | 0) * width + (x | 0)]] !== main,
        )
        .map(({ x, y }) => photo.superpixelAt(x, y)),
    ];
    if (ends.length === 0) continue;

    const { previous } = shortestPaths(graph, main, (arc) =>
      inside[graph.head[arc]] === side ? 1 : Infinity,
    );
    const isNeck = new Uint8Array(graph.size);
    for (const end of ends)
      for (let superpixel = end; superpixel >= 0; superpixel = previous[superpixel]) isNeck[superpixel] = 1;
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) if (isNeck[photo.superpixelAt(x, y)]) mask[y * width + x] = side;
  }
}
