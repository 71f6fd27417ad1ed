/** A piece has no holes, but a slit lets a neighbour reach in and fill one, as in a wooden puzzle. */
import { discCentres } from '../bitmap/closing';
import { DisjointSets } from '../bitmap/disjoint-sets';
import { InkMap } from '../bitmap/ink-map';
import { nearestInk } from '../bitmap/nearest';
import { FULL, copyPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillRegion, findHoles, findRegions, forEachPixel, indexRegions, largest } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { thinWallShares } from '../bitmap/walls';
import { joinParts } from '../join/join';
import { findLinks } from '../join/links';
import type { PartLink } from '../join/links';

/** A hole has room for a disc of this share of the slit's width. */
const LEAST_HOLE = 0.85;
/** A hole is the inside of a drawn outline if most of its walls are thinner than this share of the ink's length. */
const DRAWN_LINE = 0.025;
/** Smaller than this share of the ink's square, a hole or an island in one is a speck. */
const SPECK = 0.0002;
/** A slit from one hole to another costs this much more than one to the outside. It spoils more of a B or an 8. */
const INNER_COST = 1.6;
const MOST_HOLES = 40;
/** Regions are found from the top left, where the margin is. */
const OUTSIDE = 0;

/**
 * Takes the holes of `unfilled` out of the one part on the plane, and cuts a slit to each at the shortest place.
 * An island in a hole is tied to the wall. Returns how many holes stay filled, not counting specks.
 */
export function openHoles(plane: Plane, unfilled: Plane, size: number, slit: number): number {
  for (const hole of findHoles(unfilled))
    forEachPixel(hole, (pixel) => (plane.data[pixel] = unfilled.data[pixel]));
  const isSpeck = ({ area }: Region): boolean => area < SPECK * size * size;
  const islands = findRegions(plane, 'ink');
  for (const speck of islands.filter((island) => island !== largest(islands) && isSpeck(island)))
    fillRegion(plane.data, speck, 0);
  const before = findHoles(plane).filter((hole) => !isSpeck(hole)).length;

  const radius = (LEAST_HOLE * slit) / 2;
  fillUnfitHoles(plane, radius, DRAWN_LINE * size);
  plane.data.set(joinParts(new InkMap(plane), 0, size).data);
  return Math.max(0, before - cutSlits(plane, radius, slit / 2));
}

function fillUnfitHoles(plane: Plane, radius: number, line: number): void {
  const blanks = findRegions(plane, 'blank');
  const blankAt = indexRegions(blanks, plane.data.length);
  const thinShares = thinWallShares(plane, blankAt, blanks.length, line);
  const roomy = new Set(
    findRegions(discCentres(plane, nearestInk(plane), radius), 'ink').map(({ runs }) => blankAt[runs[0]]),
  );
  const fit = blanks
    .filter((_, blank) => blank !== OUTSIDE && roomy.has(blank) && thinShares[blank] < 0.5)
    .sort((a, b) => b.area - a.area);
  const kept = new Set([blanks[OUTSIDE], ...fit.slice(0, MOST_HOLES)]);
  for (const blank of blanks) if (!kept.has(blank)) fillRegion(plane.data, blank, FULL);
}

/** A slit runs between two places where a disc has room, so that it ends in no narrow corner. */
function cutSlits(plane: Plane, radius: number, halfWidth: number): number {
  const blanks = findRegions(plane, 'blank');
  if (blanks.length === 1) return 0;
  const centres = discCentres(plane, nearestInk(plane), radius);
  const blankAt = indexRegions(blanks, plane.data.length);
  const costOf = ({ parts, gap }: PartLink): number => (parts[0] === OUTSIDE ? gap : INNER_COST * gap);
  const links = findLinks(blankAt, nearestInk(centres), plane.width, 4 * halfWidth).sort(
    (a, b) => costOf(a) - costOf(b),
  );
  const connected = new DisjointSets(blanks.length);
  for (const link of links) {
    if (connected.find(link.parts[0]) === connected.find(link.parts[1])) continue;
    const cut = withSlit(plane, link, halfWidth);
    const pieces = findRegions(cut, 'ink');
    const crumbs = pieces.filter((piece) => piece !== largest(pieces));
    if (crumbs.some(({ area }) => area > halfWidth * halfWidth)) continue;
    for (const crumb of crumbs) fillRegion(cut.data, crumb, 0);
    plane.data.set(cut.data);
    connected.unite(...link.parts);
  }
  return blanks.filter((_, blank) => blank !== OUTSIDE && connected.find(blank) === OUTSIDE).length;
}

function withSlit(plane: Plane, { ends }: PartLink, halfWidth: number): Plane {
  const cut = copyPlane(plane);
  const { width, height, data } = cut;
  const [from, to] = ends.map((pixel) => ({ x: pixel % width, y: Math.floor(pixel / width) }));
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const span = (a: number, b: number, count: number): [number, number] => [
    Math.max(0, Math.floor(Math.min(a, b) - halfWidth - 1)),
    Math.min(count, Math.max(a, b) + halfWidth + 2),
  ];
  const [left, right] = span(from.x, to.x, width);
  const [top, bottom] = span(from.y, to.y, height);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const along = Math.max(0, Math.min(length, (x - from.x) * dx + (y - from.y) * dy));
      const away = Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
      data[y * width + x] = Math.min(data[y * width + x], FULL * Math.max(0, away - halfWidth + 0.5));
    }
  }
  return cut;
}
