import { fillBetweenTips } from './tips';
import { DisjointSets } from '../bitmap/disjoint-sets';
import { findLinks, isWithinReach } from './links';
import { closingOf, nearestInk } from '../bitmap/nearest';

import { FULL, HALF, blankPlane, planeWhere } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillRegion, findHoles, findRegions, indexRegions, planeOf } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';

/** Shares of the reach. Level and upright gaps up to this are filled to their very ends. */
const SEAM_SHARE = 5 / 6;
/** A gap up to this is filled even if the parts are joined elsewhere, so that a dashed outline encloses. */
const BREAK_SHARE = 1 / 2;
/** How much of each part the filling between two tips rests on. */
const TIP_SHARE = 1 / 4;

/** What lies behind a notch is a bay if it is this many times as wide. */
const NOTCH_BAY = 3;

/** The blank margin that `joinParts` needs around the ink, in pixels. */
export function marginFor(reach: number): number {
  return Math.ceil(reach / 2) + 4;
}

/**
 * Fills the gaps of up to `reach` pixels between the plane's parts. Only what lies between two parts is filled, so
 * each keeps its own notches and corners.
 */
export function joinParts(plane: Plane, reach: number): void {
  const parts = findRegions(plane, 'ink');
  const partAt = indexRegions(parts, plane.data.length);
  const nearest = nearestInk(plane);
  const filler = fillGaps(plane, partAt, nearest, reach);
  const joined = joinedBy(filler, plane, parts);
  const bridged = new Set<string>();
  // Between two tips a disc slips through, or leaves only a thread.
  for (const link of findLinks(partAt, nearest, plane.width, Math.max(8, reach))) {
    if (!isWithinReach(link, reach)) break;
    const isFilled = filler.data[link.middle] > 0;
    const isWanted = isFilled ? !bridged.has(link.parts.join()) : link.gap <= BREAK_SHARE * reach;
    if (!joined.unite(...link.parts) && !isWanted) continue;
    fillBetweenTips(filler, partAt, link, Math.max(2, TIP_SHARE * reach));
    bridged.add(link.parts.join());
  }
  blendIn(plane, filler);
}

/** Fills what is narrower than `width` pixels, unless it is the mouth of a bay. */
export function fillNotches(plane: Plane, width: number): void {
  const closed = closingOf(plane, width / 2);
  const bays = findHoles(closed).filter(({ area }) => area > (NOTCH_BAY * width) ** 2);
  const bayAt = planeOf(bays, plane).data;
  const filler = planeWhere(plane, (pixel) => closed.data[pixel] > 0 && plane.data[pixel] < HALF);
  const meetsBay = (pixel: number): boolean =>
    (bayAt[pixel - 1] | bayAt[pixel + 1] | bayAt[pixel - plane.width] | bayAt[pixel + plane.width]) > 0;
  for (const notch of findRegions(filler, 'ink'))
    if (notch.runs.some((pixel, i) => meetsBay(pixel - (i % 2)))) fillRegion(filler.data, notch, 0);
  blendIn(plane, filler);
}

function fillGaps(plane: Plane, partAt: Int32Array, nearest: Int32Array, reach: number): Plane {
  const { width, height } = plane;
  const filler = blankPlane(width, height);
  const closed = closingOf(plane, reach / 2 + 1);
  for (let pixel = 0; pixel < partAt.length; pixel++) if (partAt[pixel] >= 0) closed.data[pixel] = 0;
  for (const pocket of findRegions(closed, 'ink')) {
    if (liesBetweenParts(pocket, partAt, nearest)) fillRegion(filler.data, pocket, FULL);
  }
  for (let y = 0; y < height; y++) fillSeams(filler, partAt, y * width, 1, width, SEAM_SHARE * reach);
  for (let x = 0; x < width; x++) fillSeams(filler, partAt, x, width, height, SEAM_SHARE * reach);
  return filler;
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
