import type { Box } from '../../../core/geometry/polygon';
import { DisjointSets } from './disjoint-sets';
import { FULL, HALF, blankPlane } from './plane';
import type { Plane } from './plane';

/** Pixels that hang together. */
export interface Region extends Box {
  readonly area: number;
  /** The first pixel and the one past the last of each level run, from the top left. */
  readonly runs: readonly number[];
}

type GrowingRegion = { -readonly [Key in keyof Region]: Region[Key] } & { runs: number[] };

/** Ink holds together at a pixel's corner and blank does not, so the thinnest line still encloses. */
export function findRegions({ width, height, data }: Plane, of: 'ink' | 'blank'): Region[] {
  const wanted = of === 'ink' ? HALF : 0;
  const slack = wanted ? 1 : 0;
  const sets = new DisjointSets();
  const starts: number[] = [];
  const ends: number[] = [];
  for (let y = 0, above = 0; y < height; y++) {
    const firstOfRow = starts.length;
    const rowEnd = (y + 1) * width;
    for (let pixel = y * width; ;) {
      while (pixel < rowEnd && (data[pixel] & HALF) !== wanted) pixel++;
      if (pixel === rowEnd) break;
      const start = pixel;
      while (pixel < rowEnd && (data[pixel] & HALF) === wanted) pixel++;
      const run = sets.add();
      starts.push(start);
      ends.push(pixel);
      while (above < firstOfRow && ends[above] + width + slack <= start) above++;
      for (let other = above; other < firstOfRow && starts[other] + width < pixel + slack; other++) {
        sets.unite(run, other);
      }
    }
    above = firstOfRow;
  }

  const regions = new Map<number, GrowingRegion>();
  starts.forEach((start, run) => {
    const x = start % width;
    const y = (start - x) / width;
    const root = sets.find(run);
    const region = regions.get(root) ?? { left: x, top: y, right: x, bottom: y, area: 0, runs: [] };
    regions.set(root, region);
    region.left = Math.min(region.left, x);
    region.right = Math.max(region.right, x + ends[run] - start);
    region.bottom = y + 1;
    region.area += ends[run] - start;
    region.runs.push(start, ends[run]);
  });
  return [...regions.values()];
}

export function fillRegion(pixels: Uint8Array | Int32Array, { runs }: Region, value: number): void {
  for (let i = 0; i < runs.length; i += 2) pixels.fill(value, runs[i], runs[i + 1]);
}

/** For each pixel, the index of its region, or -1. */
export function indexRegions(regions: readonly Region[], pixelCount: number): Int32Array {
  const indices = new Int32Array(pixelCount).fill(-1);
  regions.forEach((region, index) => fillRegion(indices, region, index));
  return indices;
}

export function largest<Kind extends Pick<Region, 'area'>>(regions: readonly Kind[]): Kind {
  return regions.reduce((best, region) => (region.area > best.area ? region : best));
}

export function areaOf(regions: readonly Pick<Region, 'area'>[]): number {
  return regions.reduce((sum, { area }) => sum + area, 0);
}

export function forEachPixel({ runs }: Region, visit: (pixel: number) => void): void {
  for (let i = 0; i < runs.length; i += 2)
    for (let pixel = runs[i]; pixel < runs[i + 1]; pixel++) visit(pixel);
}

export function touchesEdge(region: Box, { width, height }: Pick<Plane, 'width' | 'height'>): boolean {
  return region.left <= 0 || region.top <= 0 || region.right >= width || region.bottom >= height;
}

/** The blanks that do not reach the plane's edge. */
export function findHoles(plane: Plane): Region[] {
  return findRegions(plane, 'blank').filter((blank) => !touchesEdge(blank, plane));
}

export function fillHoles(plane: Plane): void {
  for (const hole of findHoles(plane)) fillRegion(plane.data, hole, FULL);
}

/** A plane of this size on which only the regions are ink. */
export function planeOf(
  regions: readonly Region[],
  { width, height }: Pick<Plane, 'width' | 'height'>,
): Plane {
  const plane = blankPlane(width, height);
  for (const region of regions) fillRegion(plane.data, region, FULL);
  return plane;
}

export function containsPixel({ runs }: Region, pixel: number): boolean {
  for (let i = 0; i < runs.length && runs[i] <= pixel; i += 2) if (pixel < runs[i + 1]) return true;
  return false;
}
