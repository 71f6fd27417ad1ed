/** Which parts of the ink belong together. */
import { longerSide } from '../../../core/geometry/polygon';
import type { Box } from '../../../core/geometry/polygon';
import { boxArea, boxAround, overlapOf, shorterSide } from '../bitmap/boxes';
import { DisjointSets } from '../bitmap/disjoint-sets';

import { areaOf } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import type { Figure } from '../areas/figure';
import { isWithinReach, linksOf, widestNeededGap } from '../join/links';
import type { PartLink } from '../join/links';

export interface PartGroup extends Box {
  readonly parts: readonly Region[];
  readonly area: number;
}

/** A sheet is split into no more. What has more is a texture, such as the dots of a printed picture. */
export const MOST_PIECES = 200;

/** A group this much shorter than its neighbour may be a detail of it. */
const DETAIL_SHARE = 0.35;
/** A dash is shorter than this share of all the ink, and covers less than this of a square as long. */
const DASH = { length: 0.15, area: 0.15 };
/** The drawings of a sheet are at least this share of the longest, and this wide for their length. */
const ON_SHEET = { length: 0.4, width: 0.35 };
/** A few drawings lie farther apart than many need to, as a share of their length. */
const SHEETS = [
  { count: 4, gap: 0.12 },
  { count: 2, gap: 0.2 },
];

/** In pixels: the reach that would make one group of all. */
export function reachNeeded(figure: Figure): number {
  return widestNeededGap(linksOf(figure), figure.parts.length);
}

/** The parts that hang together by gaps of up to `reach` pixels. */
export function groupWithin(figure: Figure, reach: number): PartGroup[] {
  const sets = new DisjointSets(figure.parts.length);
  for (const link of linksOf(figure)) if (isWithinReach(link, reach)) sets.unite(...link.parts);
  return groupsOf(figure.parts, sets);
}

/**
 * The drawings on a sheet, in reading order. A gap is measured against the drawings beside it and not against
 * the sheet, so `share` is of their longer side.
 */
export function findDrawings(figure: Figure, share: number): PartGroup[] {
  const { parts } = figure;
  const typical = typicalLength(parts);
  const whole = longerSide(boxAround(parts));
  const isDash = (part: Region): boolean =>
    longerSide(part) < DASH.length * whole && part.area < DASH.area * longerSide(part) ** 2;
  const sets = new DisjointSets(parts.length);
  const boxes: Box[] = [...parts];
  parts.forEach((part, index) => (boxes[sets.find(index)] = boxAround([boxes[sets.find(index)], part])));
  const reachOf = ({ parts: ends }: PartLink): number => {
    const [shorter, longer] = ends.map((end) => longerSide(boxes[sets.find(end)])).sort((a, b) => a - b);
    const own = Math.max(...ends.map((end) => longerSide(parts[end])));
    const ofDashes = ends.every((end) => isDash(parts[end])) ? Math.min(1.5 * own, share * whole) : 0;
    return Math.max(ofDashes, share * Math.max(typical, own, shorter < DETAIL_SHARE * longer ? longer : 0));
  };
  for (let hasGrown = true; hasGrown;) {
    hasGrown = false;
    for (const link of linksOf(figure)) {
      const [first, second] = link.parts.map((end) => sets.find(end));
      if (first === second || !isWithinReach(link, reachOf(link))) continue;
      sets.unite(first, second);
      boxes[sets.find(first)] = boxAround([boxes[first], boxes[second]]);
      hasGrown = true;
    }
  }
  return inReadingOrder(groupsOf(parts, sets));
}

/** How many drawings the figure has, if it looks like a sheet of them and not like one drawing in parts. */
export function countOnSheet(figure: Figure): number | undefined {
  for (const { count, gap } of SHEETS) {
    const drawings = findDrawings(figure, gap);
    const longest = drawings.reduce((most, drawing) => Math.max(most, longerSide(drawing)), 0);
    const similar = drawings.filter(
      (drawing) =>
        longerSide(drawing) >= ON_SHEET.length * longest &&
        shorterSide(drawing) >= ON_SHEET.width * longerSide(drawing),
    );
    const isApart = (a: Box): boolean =>
      similar.every((b) => a === b || boxArea(overlapOf(a, b)) < boxArea(a) / 4);
    if (similar.length >= count && similar.length <= MOST_PIECES && similar.every(isApart))
      return similar.length;
  }
  return undefined;
}

/** Half of the ink is in regions at least this long. */
export function typicalLength(regions: readonly (Region | PartGroup)[]): number {
  let rest = areaOf(regions) / 2;
  const byLength = [...regions].sort((a, b) => longerSide(b) - longerSide(a));
  return longerSide(byLength.find(({ area }) => (rest -= area) <= 0) ?? byLength[0]);
}

function groupsOf(parts: readonly Region[], sets: DisjointSets): PartGroup[] {
  return sets
    .groups()
    .map((members) => members.map((part) => parts[part]))
    .map((own) => ({ ...boxAround(own), parts: own, area: areaOf(own) }));
}

/** A row is the topmost drawing that is left, and those level with it. */
function inReadingOrder(drawings: readonly PartGroup[]): PartGroup[] {
  const spans = (a: Box, b: Box): boolean =>
    a.top <= (b.top + b.bottom) / 2 && (b.top + b.bottom) / 2 <= a.bottom;
  const rows: PartGroup[][] = [];
  for (const drawing of [...drawings].sort((a, b) => a.top + a.bottom - b.top - b.bottom)) {
    const row = rows.at(-1);
    if (row && (spans(row[0], drawing) || spans(drawing, row[0]))) row.push(drawing);
    else rows.push([drawing]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.left - b.left));
}
