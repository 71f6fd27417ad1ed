import { buildBridge } from './bridge';
import { DisjointSets } from '../bitmap/disjoint-sets';
import { findLinks, widestNeededGap } from './links';
import type { PartLink } from './links';
import { nearestInk, squaredDistance } from '../bitmap/nearest';
import { FULL, HALF, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillRegion, findRegions, indexRegions } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';

export interface LeftOut {
  readonly parts: number;
  /** Of the ink, from 0 to 1. */
  readonly share: number;
  /** The reach, in pixels, that would have taken in everything. */
  readonly gap: number;
}

/** Shares of the reach. Level and upright gaps up to this are filled to their very ends. */
const SEAM_SHARE = 5 / 6;
/** A gap up to this is bridged even if the parts are joined elsewhere, so that a dashed outline encloses. */
const BREAK_SHARE = 1 / 2;
/** How much of each part a bridge rests on. */
const BRIDGE_SHARE = 1 / 4;

/** The blank margin that `joinParts` needs around the ink. */
export function marginFor(reach: number): number {
  return Math.ceil(reach / 2) + 4;
}

/**
 * Makes one part of those that are within `reach` pixels of each other. Of several such groups the
 * largest stays, and the others are erased. Only what lies between two parts is filled, so each keeps its
 * own notches and corners.
 */
export function joinParts(plane: Plane, parts: readonly Region[], reach: number): LeftOut | undefined {
  if (parts.length === 1) return undefined;
  const partAt = indexRegions(parts, plane.data.length);
  const nearest = nearestInk(plane);
  const links = findLinks(partAt, nearest, plane.width, Math.max(8, reach));
  const gap = widestNeededGap(links, parts.length);
  // A gap is measured to the pixel, so one of exactly the reach may come out a pixel wider.
  const short = links.filter((link) => reach > 0 && link.gap <= reach + 1);
  const kept = largestGroup(parts, short);
  if (kept.size === parts.length) {
    const filler = fillGaps(plane, partAt, nearest, reach);
    bridgeGaps(filler, plane, parts, partAt, short, reach);
    blendIn(plane, filler);
    return undefined;
  }

  const others = parts.filter((part) => !kept.has(part));
  for (const part of others) fillRegion(plane.data, part, 0);
  joinParts(plane, [...kept], reach);
  return { parts: others.length, share: areaOf(others) / areaOf(parts), gap };
}

function areaOf(parts: readonly Region[]): number {
  return parts.reduce((sum, { area }) => sum + area, 0);
}

function largestGroup(parts: readonly Region[], links: readonly PartLink[]): Set<Region> {
  const sets = new DisjointSets(parts.length);
  for (const link of links) sets.unite(...link.parts);
  const areas = new Float64Array(parts.length);
  parts.forEach(({ area }, index) => (areas[sets.find(index)] += area));
  const group = areas.indexOf(areas.reduce((most, area) => Math.max(most, area)));
  return new Set(parts.filter((_, index) => sets.find(index) === group));
}

function fillGaps(plane: Plane, partAt: Int32Array, nearest: Int32Array, reach: number): Plane {
  const { width, height } = plane;
  const filler = blankPlane(width, height);
  for (const pocket of findRegions(closedOff(plane, nearest, reach / 2 + 0.5), 'ink')) {
    if (liesBetweenParts(pocket, partAt, nearest)) fillRegion(filler.data, pocket, FULL);
  }
  for (let y = 0; y < height; y++) fillSeams(filler, partAt, y * width, 1, width, SEAM_SHARE * reach);
  for (let x = 0; x < width; x++) fillSeams(filler, partAt, x, width, height, SEAM_SHARE * reach);
  return filler;
}

/** Between two tips a disc slips through, or leaves only a thread. */
function bridgeGaps(
  filler: Plane,
  ink: Plane,
  parts: readonly Region[],
  partAt: Int32Array,
  links: readonly PartLink[],
  reach: number,
): void {
  const joined = joinedBy(filler, ink, parts);
  const bridged = new Set<string>();
  for (const link of links) {
    const isFilled = filler.data[link.middle] > 0;
    const widens = isFilled && !bridged.has(link.parts.join());
    const mends = !isFilled && link.gap <= BREAK_SHARE * reach;
    if (!joined.unite(...link.parts) && !widens && !mends) continue;
    buildBridge(filler, partAt, link, Math.max(2, BRIDGE_SHARE * reach));
    bridged.add(link.parts.join());
  }
}

/** Which parts the filler connects. */
function joinedBy(filler: Plane, ink: Plane, parts: readonly Region[]): DisjointSets {
  const data = ink.data.slice();
  for (let pixel = 0; pixel < data.length; pixel++) data[pixel] |= filler.data[pixel];
  const groupAt = indexRegions(findRegions({ ...ink, data }, 'ink'), data.length);
  const firstOfGroup = new Map<number, number>();
  const sets = new DisjointSets(parts.length);
  parts.forEach(({ runs }, part) => {
    const first = firstOfGroup.get(groupAt[runs[0]]) ?? part;
    firstOfGroup.set(groupAt[runs[0]], first);
    sets.unite(first, part);
  });
  return sets;
}

/** The blanks that a disc of the radius cannot reach without touching ink: what closing adds. */
function closedOff({ width, height, data }: Plane, nearest: Int32Array, radius: number): Plane {
  const limit = (radius + 0.5) ** 2;
  const centres = blankPlane(width, height);
  for (let pixel = 0; pixel < data.length; pixel++) {
    if (data[pixel] < HALF && squaredDistance(pixel, nearest[pixel], width) > limit)
      centres.data[pixel] = FULL;
  }
  const nearestCentre = nearestInk(centres);
  const closed = blankPlane(width, height);
  for (let pixel = 0; pixel < data.length; pixel++) {
    if (data[pixel] >= HALF || centres.data[pixel]) continue;
    if (squaredDistance(pixel, nearestCentre[pixel], width) > limit) closed.data[pixel] = FULL;
  }
  return closed;
}

function liesBetweenParts({ runs }: Region, partAt: Int32Array, nearest: Int32Array): boolean {
  const first = partAt[nearest[runs[0]]];
  for (let i = 0; i < runs.length; i += 2) {
    for (let pixel = runs[i]; pixel < runs[i + 1]; pixel++) if (partAt[nearest[pixel]] !== first) return true;
  }
  return false;
}

/** Along one row or column, fills each short blank that runs from one part to another. */
function fillSeams(
  filler: Plane,
  partAt: Int32Array,
  start: number,
  step: number,
  length: number,
  longest: number,
): void {
  let lastInk = -1;
  for (let pixel = start; pixel < start + step * length; pixel += step) {
    if (partAt[pixel] < 0) continue;
    if (lastInk >= 0 && partAt[lastInk] !== partAt[pixel] && (pixel - lastInk) / step - 1 <= longest) {
      for (let blank = lastInk + step; blank < pixel; blank += step) filler.data[blank] = FULL;
    }
    lastInk = pixel;
  }
}

/** Adds the filler with soft edges, as the ink has, so that its steps do not become vertices. */
function blendIn({ width, data }: Plane, filler: Plane): void {
  const around = [-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1];
  const isSolid = (pixel: number): boolean => filler.data[pixel] > 0 || data[pixel] >= HALF;
  const rim: number[] = [];
  for (let pixel = 0; pixel < data.length; pixel++) {
    if (!filler.data[pixel]) continue;
    data[pixel] = FULL;
    if (!(isSolid(pixel - 1) && isSolid(pixel + 1) && isSolid(pixel - width) && isSolid(pixel + width)))
      rim.push(pixel);
  }
  const softened = new Map<number, number>();
  for (const pixel of rim.flatMap((at) => around.map((offset) => at + offset))) {
    const mean = around.reduce((sum, offset) => sum + data[pixel + offset], 0) / around.length;
    // No pixel changes sides, so no thin connection breaks.
    softened.set(pixel, isSolid(pixel) ? Math.max(HALF, mean) : Math.min(HALF - 1, mean));
  }
  for (const [pixel, value] of softened) data[pixel] = value;
}
