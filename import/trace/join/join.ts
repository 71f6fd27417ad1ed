import { closedOff, discCentres } from '../bitmap/closing';
import { buildBridge } from './bridge';
import { DisjointSets } from '../bitmap/disjoint-sets';
import { findLinks, isWithinReach } from './links';
import type { InkMap } from '../bitmap/ink-map';
import { nearestInk } from '../bitmap/nearest';
import { FULL, HALF, blankPlane, copyPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillRegion, findRegions, indexRegions } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';

/** Shares of the reach. Level and upright gaps up to this are filled to their very ends. */
const SEAM_SHARE = 5 / 6;
/** A gap up to this is bridged even if the parts are joined elsewhere, so that a dashed outline encloses. */
const BREAK_SHARE = 1 / 2;
/** How much of each part a bridge rests on. */
const BRIDGE_SHARE = 1 / 4;
/** The same for a gap beyond the reach, as a share of the ink's longer side. */
const LONG_BRIDGE = 0.03;

/** In pixels. A margin grows by steps, so that one plane serves for a range of reaches. */
const MARGIN_STEP = 32;

/** The blank margin that `joinParts` needs around the ink. */
export function marginFor(reach: number, size: number): number {
  return MARGIN_STEP * Math.ceil((Math.max(reach / 2, LONG_BRIDGE * size) + 4) / MARGIN_STEP);
}

/**
 * Makes one part of all the ink. Gaps of up to `reach` pixels are filled, and wider ones are bridged where they
 * must be. Only what lies between two parts is filled, so each keeps its own notches and corners.
 */
export function joinParts(ink: InkMap, reach: number, size: number): Plane {
  if (ink.parts.length === 1) return ink.plane;
  const { plane, parts, partAt, nearest } = ink;
  const links = findLinks(partAt, nearest, plane.width, Math.max(8, reach));
  const filler = reach > 0 ? fillGaps(plane, partAt, nearest, reach) : blankPlane(plane.width, plane.height);
  const joined = joinedBy(filler, plane, parts);
  const bridged = new Set<string>();
  // Between two tips a disc slips through, or leaves only a thread.
  for (const link of links) {
    const isShort = isWithinReach(link, reach);
    const isFilled = filler.data[link.middle] > 0;
    const widens = isShort && isFilled && !bridged.has(link.parts.join());
    const mends = isShort && !isFilled && link.gap <= BREAK_SHARE * reach;
    if (!joined.unite(...link.parts) && !widens && !mends) continue;
    buildBridge(filler, partAt, link, Math.max(2, isShort ? BRIDGE_SHARE * reach : LONG_BRIDGE * size));
    bridged.add(link.parts.join());
  }
  const whole = copyPlane(plane);
  blendIn(whole, filler);
  return whole;
}

function fillGaps(plane: Plane, partAt: Int32Array, nearest: Int32Array, reach: number): Plane {
  const { width, height } = plane;
  const filler = blankPlane(width, height);
  const radius = reach / 2 + 1;
  const closed = closedOff(plane, nearestInk(discCentres(plane, nearest, radius)), radius);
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
