import type { Box } from '../../../core/geometry/polygon';
import { DisjointSets } from './disjoint-sets';
import { FULL } from './plane';
import type { Plane } from './plane';
import { fillRuns, invert, runsOf, splitAtRows } from './runs';
import type { Runs } from './runs';

/** Pixels that hang together. */
export interface Region extends Box {
  readonly area: number;
  /** Each ends with its row. */
  readonly runs: Runs;
}

type GrowingRegion = { -readonly [Key in keyof Region]: Region[Key] } & { runs: number[] };

export function findRegions(plane: Plane, of: 'ink' | 'blank'): Region[] {
  return regionsOf(of === 'ink' ? runsOf(plane) : invert(runsOf(plane), plane), plane.width, of);
}

/** Ink holds together at a pixel's corner and blank does not, so the thinnest line still encloses. */
export function regionsOf(pixels: Runs, width: number, kind: 'ink' | 'blank'): Region[] {
  const runs = splitAtRows(pixels, width);
  const slack = kind === 'ink' ? 1 : 0;
  const sets = new DisjointSets(runs.length / 2);
  for (let i = 0, above = 0; i < runs.length; i += 2) {
    const row = runs[i] - (runs[i] % width);
    const start = Math.max(row, runs[i] - slack) - width;
    const end = Math.min(row + width, runs[i + 1] + slack) - width;
    while (runs[above + 1] <= start) above += 2;
    for (let other = above; runs[other] < end; other += 2) sets.unite(i >> 1, other >> 1);
  }

  const regions = new Map<number, GrowingRegion>();
  for (let i = 0; i < runs.length; i += 2) {
    const length = runs[i + 1] - runs[i];
    const x = runs[i] % width;
    const y = (runs[i] - x) / width;
    const root = sets.find(i >> 1);
    const region = regions.get(root) ?? { left: x, top: y, right: x, bottom: y, area: 0, runs: [] };
    regions.set(root, region);
    region.left = Math.min(region.left, x);
    region.right = Math.max(region.right, x + length);
    region.bottom = y + 1;
    region.area += length;
    region.runs.push(runs[i], runs[i + 1]);
  }
  return [...regions.values()];
}

export function fillRegion(pixels: Uint8Array | Int32Array, { runs }: Region, value: number): void {
  fillRuns(pixels, runs, value);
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

export function containsPixel({ runs }: Region, pixel: number): boolean {
  for (let i = 0; i < runs.length && runs[i] <= pixel; i += 2) if (pixel < runs[i + 1]) return true;
  return false;
}
