/** From a figure's parts to one ring. */
import { longerSide, pickVertices } from '../../../core/geometry/polygon';
import type { Points } from '../../../core/geometry/polygon';
import { simplify } from '../../../core/geometry/simplify';
import { scalePoints } from '../../../core/geometry/transform';
import { onePieceOfRings } from '../../outline/one-piece';
import { LINE, NARROW } from '../areas/figure';
import type { Figure } from '../areas/figure';
import { boxAround, growBox } from '../bitmap/boxes';
import { FULL, HALF, copyPlane, cropPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillHoles, findHoles, findRegions, largest } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { forEachPixel } from '../bitmap/runs';
import { pixelSizeOf } from '../drawing';
import type { Rendering } from '../drawing';
import { lineWidthOf } from '../ink/ink';
import type { EdgeQuality } from '../ink/ink';
import { fillNotches, joinParts, marginFor } from '../join/join';
import { traceContour } from './contour';
import { fitPolygon } from './fit';
import type { Precision } from './fit';

export interface Silhouette {
  readonly rendering: Rendering;
  /** Clockwise and simple, in the rendering's pixels. */
  readonly outlineWith: (maxVertices: number) => Points;
  /** How many holes were to be opened and could not be. */
  readonly filledHoles: number;
}

const PRECISION: Record<EdgeQuality, Precision> = {
  smooth: { tolerance: 0.35, blur: 4 },
  stepped: { tolerance: 1, blur: 4.5 },
  blurred: { tolerance: 1.3, blur: 8 },
};
/** Shares of the ink's longer side. A slit is a little wider than what counts as a thin part. */
const WIDTH = { slit: 0.035, bridge: 0.06 };
/** Smaller than this share of the ink's square, a hole or an island in one is a speck. */
const SPECK = 0.0002;
/** No detail finer than this share of the ink's longer side is worth a vertex. */
const FINEST_DETAIL = 1 / 900;
const MOST_HOLES = 40;

/** `reach` is the widest gap to fill, in the drawing's units. Parts that lie farther apart are tied by bridges. */
export function silhouetteOf(figure: Figure, reach: number, opensHoles: boolean): Silhouette {
  const { rendering, parts } = figure;
  const size = longerSide(boxAround(parts));
  const gap = parts.length > 1 ? Math.min(size, reach / pixelSizeOf(rendering)) : 0;
  const frame = growBox(boxAround(parts), marginFor(Math.max(gap, NARROW * size)));
  const plane = cropPlane(figure.filled, frame);
  const isSizeable = ({ area }: Region): boolean => area >= SPECK * size * size;

  // The figure's only holes are those that were clicked.
  const walls = opensHoles ? cropPlane(figure.coverage, frame) : copyPlane(plane);
  const found = findHoles(walls).filter((hole) => isSizeable(hole) && liesIn(plane, hole, opensHoles));
  // What fine lines enclose is the drawing's inside, and no hole.
  const holes = opensHoles && lineWidthOf(walls) < LINE.fine * size ? [] : found;
  const opened = holes
    .filter(({ area }) => 2 * area >= (WIDTH.slit * size) ** 2)
    .sort((a, b) => b.area - a.area)
    .slice(0, MOST_HOLES);
  if (figure.isSketch) fillNotches(plane, NARROW * size);
  if (gap > 0) joinParts(plane, gap);
  if (gap > 0 || found.length > 0) fillHoles(plane);
  for (const hole of opened) forEachPixel(hole.runs, (pixel) => (plane.data[pixel] = walls.data[pixel]));

  const regions = findRegions(plane, 'ink');
  const contours = [
    ...regions
      .filter((region) => region === largest(regions) || isSizeable(region))
      .map((region) => traceContour(plane, region)),
    ...opened.map((hole) => contourOfHole(plane, hole)),
  ].map((contour) => scalePoints(contour, 1, frame.left, frame.top));
  const { tolerance, blur } = PRECISION[figure.edges];
  const precision = { tolerance: Math.max(tolerance, FINEST_DETAIL * size), blur };
  if (contours.length === 1)
    return {
      rendering,
      filledHoles: found.length,
      outlineWith: (limit) => fitPolygon(contours[0], limit, precision),
    };

  const { outline, filledHoles } = onePieceOfRings(
    contours.map((contour) => fitPolygon(contour, Infinity, precision)),
    WIDTH.bridge * size,
    opened.length > 0 ? WIDTH.slit * size : undefined,
  );
  return {
    rendering,
    filledHoles:
      found.length - opened.length + filledHoles.filter((area) => area >= SPECK * size * size).length,
    outlineWith: (maxVertices) =>
      pickVertices(outline, simplify(outline, { maxVertices, tolerance: precision.tolerance / 2 })),
  };
}

/** A hole of the coverage may belong to a part that was left out. */
function liesIn(plane: Plane, { runs }: Region, isFilled: boolean): boolean {
  return !isFilled || plane.data[runs[0] - 1] >= HALF;
}

function contourOfHole({ width, height, data }: Plane, hole: Region): Points {
  const inverse = { width, height, data: data.map((value) => Math.min(HALF - 1, FULL - value)) };
  forEachPixel(hole.runs, (pixel) => (inverse.data[pixel] = FULL - data[pixel]));
  return traceContour(inverse, hole);
}
