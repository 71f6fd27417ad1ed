/** On a drawing, the points to keep and to drop choose among its parts. */
import { longerSide } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { boxAround, boxOfSize, containsPoint } from '../bitmap/boxes';
import { HALF } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { areaOf, containsPixel, findRegions, largest } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { boxToDrawing, pointToPixels } from '../drawing';
import { erase } from '../ink/ink';
import type { Figure, Ink } from '../ink/ink';
import type { PartGroup } from './groups';

/** A point may miss the ink by this share of the ink's longer side. */
const NEAR_MISS = 0.02;
const MAIN_SHARE = 0.8;

/** The ink without what the points drop. Undefined if that would be all of it, or a part to keep. */
export function dropParts(ink: Ink, keep: readonly Point[], drop: readonly Point[]): Ink | undefined {
  const dropped = partsUnder(ink, drop);
  if (dropped.length === 0) return ink;
  const kept = partsUnder(ink, keep);
  const isWanted = (part: Region): boolean => kept.includes(part) || ink.parts.length === 1;
  if (!dropped.some(isWanted)) return dropped.length < ink.parts.length ? erase(ink, dropped) : undefined;

  // A frame or a ring is one part with all that it encloses, so only the strokes under the points go.
  const regions = findRegions(ink.coverage, 'ink');
  const strokes = regionsUnder(ink, ink.coverage, regions, drop);
  if (regionsUnder(ink, ink.coverage, regions, keep).some((region) => strokes.includes(region)))
    return undefined;
  const rest = erase(ink, [...strokes, ...dropped.filter((part) => !isWanted(part))]);
  const isFree = drop.every((point) => !isOn(rest, rest.filled, point));
  return rest.parts.length > 0 && isFree ? rest : undefined;
}

/** The drawings that the points lie on, or else within, as in an outline that is not closed. */
export function drawingsUnder(
  ink: Ink,
  drawings: readonly PartGroup[],
  points: readonly Point[],
): PartGroup[] {
  const under = new Set<PartGroup | undefined>();
  for (const point of points) {
    const part = partsUnder(ink, [point]).at(0);
    const place = pointToPixels(ink.page.rendering, point);
    const around = drawings.filter((drawing) =>
      part ? drawing.parts.includes(part) : containsPoint(drawing, place),
    );
    under.add(around.sort((a, b) => longerSide(a) - longerSide(b)).at(0));
  }
  return drawings.filter((drawing) => under.has(drawing));
}

/** Whether the ink is all but one thing, and the points keep what is beside it or drop some of it. */
export function contradictsMainPart(ink: Ink, keep: readonly Point[], drop: readonly Point[]): boolean {
  const main = largest(ink.parts);
  if (main.area < MAIN_SHARE * areaOf(ink.parts)) return false;
  return keep.some((point) => !isOn(ink, ink.filled, point)) || partsUnder(ink, drop).includes(main);
}

export function partsUnder(figure: Figure, points: readonly Point[]): Region[] {
  return regionsUnder(figure, figure.filled, figure.parts, points);
}

/** Whether the points lie on the frame or sheet that `outer` has round `inner`, and none within the drawing. */
export function pointsAtFrame(inner: Figure, outer: Figure, points: readonly Point[]): boolean {
  const drawing = boxToDrawing(inner.page.rendering, boxAround(inner.parts));
  if (points.some((point) => containsPoint(drawing, point)) || partsUnder(inner, points).length > 0)
    return false;
  return points.some((point) => inkNear(outer, outer.coverage, point) !== undefined);
}

function isOn(figure: Figure, plane: Plane, point: Point): boolean {
  return inkNear(figure, plane, point, 0) !== undefined;
}

function regionsUnder(
  figure: Figure,
  plane: Plane,
  regions: readonly Region[],
  points: readonly Point[],
): Region[] {
  const pixels = points.flatMap((point) => inkNear(figure, plane, point) ?? []);
  return regions.filter((region) => pixels.some((pixel) => containsPixel(region, pixel)));
}

/** The pixel of ink that is nearest to a point in the drawing's units, within a radius in pixels. */
function inkNear(
  { page, parts }: Figure,
  plane: Plane,
  point: Point,
  radius = Math.ceil(NEAR_MISS * longerSide(boxAround(parts))),
): number | undefined {
  const { width, height, data } = plane;
  const place = pointToPixels(page.rendering, point);
  if (!containsPoint(boxOfSize(plane), place)) return undefined;
  const [column, row] = [Math.floor(place.x), Math.floor(place.y)];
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
