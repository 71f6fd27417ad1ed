import { DisjointSets } from '../bitmap/disjoint-sets';
import { closingOf } from '../bitmap/morphology';
import { FULL, HALF, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillRegion, indexRegions, regionsOf, touchesEdge } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { fillRuns, forEachPixel, invert, rimOf, runsOf, subtract } from '../bitmap/runs';
import type { Runs } from '../bitmap/runs';
import { findLinks, isWithinReach, shortestLinks } from './links';
import type { PartLink } from './links';
import { fillBetweenTips } from './tips';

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
  const { width, height } = plane;
  const ink = runsOf(plane);
  const parts = regionsOf(ink, width, 'ink');
  const partAt = indexRegions(parts, plane.data.length);
  const filler = blankPlane(width, height);
  for (const pocket of regionsOf(subtract(closingOf(ink, reach / 2 + 1, plane), ink), width, 'ink'))
    if (regionsBeside(pocket, partAt, width).length > 1) fillRegion(filler.data, pocket, FULL);
  fillSeams(filler, rimOf(ink, width), partAt, SEAM_SHARE * reach);

  const joined = new DisjointSets(parts.length);
  const tip = Math.max(2, TIP_SHARE * reach);
  const isFilled = ({ middle }: PartLink): boolean => filler.data[middle] > 0;
  const links = findLinks(parts, width).filter((link) => isWithinReach(link, reach));
  // Between two tips a disc may leave only a thread.
  for (const link of shortestLinks(links.filter(isFilled), width)) {
    joined.unite(...link.parts);
    fillBetweenTips(filler, partAt, link, tip);
  }
  // Or it slips through, and leaves nothing.
  for (const link of shortestLinks(links, width, reach)) {
    const isBreak = link.gap <= BREAK_SHARE * reach && !isFilled(link);
    if (joined.unite(...link.parts) || isBreak) fillBetweenTips(filler, partAt, link, tip);
  }
  blendIn(plane, filler);
}

/** Fills what is narrower than `width` pixels, unless it is the mouth of a bay. */
export function fillNotches(plane: Plane, width: number): void {
  const ink = runsOf(plane);
  const closed = closingOf(ink, width / 2, plane);
  const bays = regionsOf(invert(closed, plane), plane.width, 'blank').filter(
    (blank) => !touchesEdge(blank, plane) && blank.area > (NOTCH_BAY * width) ** 2,
  );
  const bayAt = indexRegions(bays, plane.data.length);
  const filler = blankPlane(plane.width, plane.height);
  for (const notch of regionsOf(subtract(closed, ink), plane.width, 'ink'))
    if (regionsBeside(notch, bayAt, plane.width).length === 0) fillRegion(filler.data, notch, FULL);
  blendIn(plane, filler);
}

/** Of the regions that `indexAt` numbers, those that this one touches. */
function regionsBeside({ runs }: Region, indexAt: Int32Array, width: number): number[] {
  const beside = new Set<number>();
  const steps = stepsAround(width);
  forEachPixel(rimOf(runs, width), (pixel) => {
    for (const step of steps) if (indexAt[pixel + step] >= 0) beside.add(indexAt[pixel + step]);
  });
  return [...beside];
}

/** From a pixel to itself and to its eight neighbours. */
function stepsAround(width: number): number[] {
  return [-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1];
}

/** Along each row and column, fills the short blanks that run from one part's rim to another's. */
function fillSeams({ width, data }: Plane, rims: Runs, partAt: Int32Array, longest: number): void {
  const fill = (from: number, to: number, step: number): void => {
    if (from < 0 || partAt[from] === partAt[to] || (to - from) / step - 1 > longest) return;
    for (let pixel = from + step; pixel < to; pixel += step) data[pixel] = FULL;
  };
  const lastInColumn = new Int32Array(width).fill(-1);
  let last = -1;
  forEachPixel(rims, (pixel) => {
    const x = pixel % width;
    if (last >= pixel - x) fill(last, pixel, 1);
    fill(lastInColumn[x], pixel, width);
    last = lastInColumn[x] = pixel;
  });
}

/** Adds the filler with soft edges, as the ink has, so that its steps do not become vertices. */
function blendIn({ width, data }: Plane, filler: Plane): void {
  const around = stepsAround(width);
  const isSolid = (pixel: number): boolean => data[pixel] >= HALF;
  const filling = runsOf(filler);
  fillRuns(data, filling, FULL);
  const rim: number[] = [];
  forEachPixel(rimOf(filling, width), (pixel) => {
    if (!(isSolid(pixel - 1) && isSolid(pixel + 1) && isSolid(pixel - width) && isSolid(pixel + width)))
      rim.push(pixel);
  });
  const softened = new Map<number, number>();
  for (const pixel of rim.flatMap((at) => around.map((offset) => at + offset))) {
    const mean = around.reduce((sum, offset) => sum + data[pixel + offset], 0) / around.length;
    // No pixel changes sides, so no thin connection breaks.
    softened.set(pixel, isSolid(pixel) ? Math.max(HALF, mean) : Math.min(HALF - 1, mean));
  }
  for (const [pixel, value] of softened) data[pixel] = value;
}
