/** On a drawing, a point to keep adds the area under it, and a point to drop takes that area away. */
import { longerSide, toPoints } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { boxAround, boxOfSize, containsPoint } from '../bitmap/boxes';
import { depthIn, hullOf } from '../bitmap/hull';
import { squaredDistance } from '../bitmap/distance';
import { FULL, HALF, copyPlane, planeWhere } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { areaOf, containsPixel, fillHoles, fillRegion, findRegions, largest } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { pointToPixels } from '../drawing';
import { maskOf } from '../ink/ink';
import { findAreas } from './areas';
import { withParts } from './figure';
import type { Figure, InkFigure } from './figure';
import { findLooseLines } from './scenery';

/** A point may miss a part by this share of the figure's longer side. */
const NEAR_MISS = 0.02;
/** In levels. Ink of one colour differs from the pixel under the point by no more than this. */
const SAME_COLOUR = 48;
/** An open bay is filled as far as so many rays meet the figure, within so many times the shortest ray's length. */
const BAY = { rays: 90, reach: 4 };

/** The figure as the points ask for it. It has no parts if they drop all of it. */
export function applyClicks(figure: InkFigure, keep: readonly Point[], drop: readonly Point[]): InkFigure {
  const [kept, dropped] = [keep, drop].map((points) => pixelsOf(figure, points));
  const added = kept.reduce((before, pixel) => keepAt(before, pixel, dropped), figure);
  return dropped.reduce((before, pixel) => dropAt(before, pixel, kept), added);
}

/** The part under each point, or very near it. */
export function partsUnder(figure: Figure, points: readonly Point[]): Region[] {
  const reach = NEAR_MISS * longerSide(boxAround(figure.parts));
  return pixelsOf(figure, points).flatMap((pixel) => partNear(figure, pixel, reach) ?? []);
}

function keepAt(figure: InkFigure, pixel: number, dropped: readonly number[]): InkFigure {
  const { filled, whole, parts, size } = figure;
  if (filled.data[pixel] >= HALF) return withRoomAround(figure, pixel);
  const leftOut = planeWhere(filled, (at) => whole.data[at] >= HALF && filled.data[at] < HALF);
  const found = nearestPixel(leftOut, pixel, NEAR_MISS * size);
  if (found !== undefined) return withPixels(figure, regionAt(leftOut, found));

  const { areaAt, gaps } = figure.pockets();
  if (gaps[areaAt[pixel]] < Infinity) {
    const area = ownShare(filled, pixel, dropped, (at) => areaAt[at] === areaAt[pixel]);
    return withPixels(figure, regionAt(area, pixel));
  }
  // Beside one of several drawings the point only chooses it, and far from all it is a stray.
  const place = placeOf(filled, pixel);
  const near = partNear(figure, pixel, BAY.reach * NEAR_MISS * size);
  const isInBay =
    !partNear(figure, pixel, NEAR_MISS * size) &&
    parts.some((part) => depthIn(hullOf([part], filled.width), place.x, place.y) > 0);
  return isInBay || (near && isMain(figure, near))
    ? withPixels(figure, bayAround(filled, place, size))
    : figure;
}

/** The outline of rough ink cuts across its outermost pixels, so a point on one of them needs some room. */
function withRoomAround(figure: InkFigure, pixel: number): InkFigure {
  const { filled, size, edges } = figure;
  const isOnRim = [1, -1, filled.width, -filled.width].some((step) => filled.data[pixel + step] < HALF);
  if (!isOnRim || edges !== 'blurred') return figure;
  const disc = planeWhere(filled, (at) => squaredDistance(at, pixel, filled.width) <= roomFor(size) ** 2);
  return withPixels(figure, findRegions(disc, 'ink'));
}

/** In pixels: how far the figure reaches beyond a point to keep. */
function roomFor(size: number): number {
  return 2 + (NEAR_MISS * size) / 2;
}

function isMain({ parts }: Figure, part: Region): boolean {
  return 2 * part.area > areaOf(parts);
}

function withPixels(figure: InkFigure, regions: readonly Region[]): InkFigure {
  const filled = copyPlane(figure.filled);
  for (const region of regions) fillRegion(filled.data, region, FULL);
  fillHoles(filled);
  return { ...figure, filled, parts: findRegions(filled, 'ink') };
}

/** What can be seen from a place outside the figure, up to the figure's edge. */
function bayAround(filled: Plane, { x, y }: Point, size: number): Region[] {
  const { width, data } = filled;
  const hits: (Point & { length: number; ray: number })[] = [];
  for (let ray = 0; ray < BAY.rays; ray++) {
    const angle = (2 * Math.PI * ray) / BAY.rays;
    for (let length = 1; length < size; length++) {
      const end = { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
      if (!containsPoint(boxOfSize(filled), end)) break;
      if (!(data[Math.floor(end.y) * width + Math.floor(end.x)] >= HALF)) continue;
      hits.push({ x: end.x + Math.cos(angle), y: end.y + Math.sin(angle), length, ray });
      break;
    }
  }
  const reach = BAY.reach * Math.max(NEAR_MISS * size, Math.min(...hits.map(({ length }) => length)));
  const near = hits.filter(({ length }) => length <= reach);
  // Where half of the view or more is open, the bay ends just beyond the place.
  const beyond = roomFor(size);
  const shore = near.flatMap((hit, i) => {
    const open = (near[(i + 1) % near.length].ray - hit.ray + BAY.rays) % BAY.rays;
    const away = (2 * Math.PI * (hit.ray + open / 2)) / BAY.rays;
    return 2 * open < BAY.rays
      ? [hit]
      : [hit, { x: x + beyond * Math.cos(away), y: y + beyond * Math.sin(away) }];
  });
  return shore.length < 3 ? [] : findRegions(maskOf(toPoints(shore), filled), 'ink');
}

function dropAt(figure: InkFigure, clicked: number, kept: readonly number[]): InkFigure {
  const { parts, size } = figure;
  const pixel = nearestPixel(figure.filled, clicked, NEAR_MISS * size);
  const isWanted = (part: Region): boolean =>
    isMain(figure, part) || kept.some((at) => containsPixel(part, at));
  // A point on the filling between two parts drops the lesser.
  const part =
    pixel === undefined
      ? partNear(
          withParts(
            figure,
            parts.filter((other) => !isWanted(other)),
          ),
          clicked,
          BAY.reach * NEAR_MISS * size,
        )
      : partNear(figure, pixel, 0);
  if (!part) return figure;
  const others = parts.filter((other) => other !== part);
  if (pixel === undefined || !isWanted(part)) return withParts(figure, others);

  const filled = copyPlane(figure.filled);
  erase(figure, filled, pixel, kept);
  // What the area held to the rest goes with it.
  const pieces = findRegions(filled, 'ink').filter(({ runs }) => containsPixel(part, runs[0]));
  const main = pieces.length > 0 ? largest(pieces) : undefined;
  for (const piece of pieces) {
    const stays =
      piece.area >= (NEAR_MISS * size) ** 2 &&
      (piece === main || kept.some((at) => containsPixel(piece, at)));
    if (!stays) fillRegion(filled.data, piece, 0);
  }
  return { ...figure, filled, parts: findRegions(filled, 'ink') };
}

/** Erases the loose line, the patch of colour or the blank area under the pixel, and the lines that only it had. */
function erase(figure: InkFigure, filled: Plane, pixel: number, kept: readonly number[]): void {
  const { coverage, line } = figure;
  const clear = (regions: readonly Region[]): void =>
    regions.forEach((own) => fillRegion(filled.data, own, 0));
  const isInk = (at: number): boolean => coverage.data[at] >= HALF;
  const loose = findLooseLines(figure, filled).filter((region) => containsPixel(region, pixel));
  clear(loose);
  if (loose.length > 0) return;

  const inside = planeWhere(filled, (at) => filled.data[at] >= HALF && !isInk(at));
  const blank = nearestPixel(inside, pixel, figure.isLineArt ? line + 1 : 0);
  const start = blank ?? pixel;
  const { areaAt } = blank === undefined ? findAreas(otherColours(figure, pixel)) : figure.pockets();
  const area = ownShare(filled, start, kept, (at) => areaAt[at] === areaAt[start] && filled.data[at] >= HALF);
  const regions = regionAt(area, start);
  clear(regions);
  const touches = ({ runs }: Region): boolean =>
    runs.some((at, i) => nearestPixel(area, at - (i % 2), 2) !== undefined);
  // Where a ring is opened, the blank that it held is open too.
  if (blank === undefined && !figure.isLineArt) clear(findRegions(inside, 'ink').filter(touches));
  clear(findLooseLines(figure, filled).filter(touches));
}

/** All but the ink that has the pixel's colour. */
function otherColours({ rendering: { data }, coverage }: Figure, pixel: number): Plane {
  const differs = (at: number, i: number): boolean =>
    Math.abs(data[4 * at + i] - data[4 * pixel + i]) > SAME_COLOUR;
  return planeWhere(
    coverage,
    (at) => coverage.data[at] < HALF || differs(at, 0) || differs(at, 1) || differs(at, 2),
  );
}

/** An area that holds points of both kinds is shared out, each pixel to the nearest. */
function ownShare(
  plane: Plane,
  pixel: number,
  opposed: readonly number[],
  isIn: (at: number) => boolean,
): Plane {
  const rivals = opposed.filter(isIn);
  const isNearest = (at: number): boolean =>
    rivals.every(
      (rival) => squaredDistance(at, pixel, plane.width) <= squaredDistance(at, rival, plane.width),
    );
  return planeWhere(plane, (at) => isIn(at) && isNearest(at));
}

function regionAt(plane: Plane, pixel: number): Region[] {
  return findRegions(plane, 'ink').filter((region) => containsPixel(region, pixel));
}

function partNear({ filled, parts }: Figure, pixel: number, radius: number): Region | undefined {
  const near = nearestPixel(filled, pixel, radius);
  return near === undefined ? undefined : parts.find((part) => containsPixel(part, near));
}

function nearestPixel({ width, height, data }: Plane, pixel: number, reach: number): number | undefined {
  if (data[pixel] >= HALF) return pixel;
  const [column, row, radius] = [pixel % width, Math.floor(pixel / width), Math.ceil(reach)];
  let nearest: number | undefined;
  let least = radius * radius + 1;
  for (let y = Math.max(0, row - radius); y <= Math.min(height - 1, row + radius); y++) {
    for (let x = Math.max(0, column - radius); x <= Math.min(width - 1, column + radius); x++) {
      const squared = (x - column) ** 2 + (y - row) ** 2;
      if (squared < least && data[y * width + x] >= HALF) [nearest, least] = [y * width + x, squared];
    }
  }
  return nearest;
}

/** Of those points, in the drawing's units, that lie on the figure's plane. */
function pixelsOf({ rendering }: Figure, points: readonly Point[]): number[] {
  const { width, height } = rendering;
  return points
    .map((point) => pointToPixels(rendering, point))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)
    .map(({ x, y }) => Math.floor(y) * width + Math.floor(x));
}

function placeOf({ width }: Plane, pixel: number): Point {
  return { x: (pixel % width) + 0.5, y: Math.floor(pixel / width) + 0.5 };
}
