/** Gives back the template of an SVG that Jigwin exported, with whatever a drawing program did to its outline. */
import { carryCorners } from '../../core/edit/carry-corners';
import {
  boundingBox,
  longerSide,
  nearestVertex,
  placeKey,
  signedArea,
  vertexAt,
  vertexCount,
} from '../../core/geometry/polygon';
import type { Box, Points } from '../../core/geometry/polygon';
import { isSimplePolygon } from '../../core/geometry/simple-polygon';
import { reversePoints } from '../../core/geometry/transform';
import { withBestCorners } from '../../core/puzzle/best-corners';
import { mapCorners } from '../../core/template/corners';
import { roundTo } from '../../core/template/number';
import type { PieceShape } from '../trace/piece';
import type { TraceSettings } from '../settings';
import { IDENTITY, applyAffine } from '../vector/affine';
import type { Affine } from '../vector/affine';
import { flattenPath } from '../vector/bezier';
import { PointIndex } from '../vector/point-index';
import { plainNote } from '../source';
import type { ImportSource } from '../source';
import type { ExportedPiece } from './exported-piece';
import { stepsOf } from './flattened';
import type { PlacedShape } from './flattened';

/** As shares of the piece's size: how far saving may move a vertex, and how far a line may stray from its curve. */
const SAVING_ERROR = 1e-4;
const CURVE_ERROR = 1e-3;
/** In the SVG's units, which export rounds to three decimals. */
const LEAST_SAVING_ERROR = 0.002;

const TRACED = 'The exported piece is no longer one plain outline, so it was traced and has new vertices.';

/** The outline is taken vertex by vertex while it is one path. Otherwise, or with any setting, it is traced. */
export function roundTripSource(
  exported: ExportedPiece,
  paths: readonly PlacedShape[],
  traced: ImportSource,
): ImportSource {
  const exact = paths.some(({ tag, isClipped }) => isClipped || tag.startsWith('<image'))
    ? undefined
    : exactShape(exported, paths);
  return {
    ...traced,
    title: exported.title,
    author: exported.author,
    trace: (settings) => {
      if (exact && !asksForTracing(settings)) return { shapes: [exact], notes: [] };
      const result = traced.trace(settings);
      const shapes = result.shapes.map((shape, _, { length }) =>
        length > 1 ? shape : (withOldCorners(exported, shape.points) ?? shape),
      );
      return { ...result, shapes, notes: exact ? result.notes : [plainNote(TRACED), ...result.notes] };
    },
  };
}

function asksForTracing({
  maxVertices,
  join,
  threshold,
  crop,
  keep,
  drop,
  minWidth,
}: TraceSettings): boolean {
  return (
    (maxVertices ?? join ?? threshold ?? crop) !== undefined ||
    Boolean(keep?.length || drop?.length || minWidth)
  );
}

function exactShape(exported: ExportedPiece, paths: readonly PlacedShape[]): PieceShape | undefined {
  const drawn = applyAffine(exported.toSvg, exported.points);
  const size = longerSide(boundingBox(drawn));
  const lines = paths.flatMap((path) => flattenPath(stepsOf(path), CURVE_ERROR * size));
  // Some programs save a fill and its stroke as two paths.
  if (new Set(lines.map(String)).size !== 1) return undefined;

  const tolerance = Math.max(LEAST_SAVING_ERROR, SAVING_ERROR * size);
  const index = new PointIndex(tolerance, drawn);
  const line = Float64Array.from(lines[0]);
  const { ring, origins } = placements(boundingBox(line), boundingBox(drawn))
    .map((placement) => matchVertices(applyAffine(placement, line), index))
    .reduce((best, other) => (other.matches > best.matches ? other : best));

  const { points, corners } = exported;
  const isUnchanged = ![
    ...origins,
    ...matchVertices(drawn, new PointIndex(tolerance, ring)).origins,
  ].includes(undefined);
  if (corners && isUnchanged) return { points, corners };
  const decimals = Math.ceil(-Math.log10(SAVING_ERROR * longerSide(boundingBox(points))));
  const reshaped = applyAffine(exported.toTemplate, ring).map((value, i) => {
    const origin = origins[i >> 1];
    return origin === undefined ? roundTo(value, decimals) : points[2 * origin + (i % 2)];
  });
  const outline = withoutRepeats(reshaped);
  if (!outline.every(Number.isFinite) || !isSimplePolygon(outline)) return undefined;
  return withOldCorners(exported, outline) ?? withBestCorners(outline);
}

/** The piece may have been moved or resized as a whole, as when a program fits the page to it. */
function placements(now: Box, then: Box): Affine[] {
  const scale = longerSide(then) / longerSide(now);
  const moves = (['left', 'right'] as const).flatMap((side) =>
    (['top', 'bottom'] as const).map((end): Affine => [
      1,
      0,
      0,
      1,
      then[side] - now[side],
      then[end] - now[end],
    ]),
  );
  return [IDENTITY, ...moves, [scale, 0, 0, scale, then.left - scale * now.left, then.top - scale * now.top]];
}

/** For each vertex of the ring, the exported one in its place. */
function matchVertices(
  ring: Points,
  index: PointIndex,
): { ring: Points; origins: (number | undefined)[]; matches: number } {
  const origins = Array.from({ length: vertexCount(ring) }, (_, i) =>
    index.nearest(ring[2 * i], ring[2 * i + 1]),
  );
  return { ring, origins, matches: new Set(origins.filter((origin) => origin !== undefined)).size };
}

function withoutRepeats(ring: Points): Points {
  const repeats = (x: number): boolean => ring[x] === ring.at(x - 2) && ring[x + 1] === ring.at(x - 1);
  return ring.filter((_, i) => !repeats(i - (i % 2)));
}

/** The ring runs and starts as the template did. With as many vertices as that had, each corner keeps its id. */
function withOldCorners(
  { points: old, corners: oldCorners }: ExportedPiece,
  ring: Points,
): PieceShape | undefined {
  if (!oldCorners) return undefined;
  const wound = signedArea(ring) * signedArea(old) < 0 ? reversePoints(ring) : ring;
  const shift = sharedShift(old, wound);
  const start = shift ?? nearestVertex(wound, vertexAt(old, 0));
  const points = wound.map((_, i) => wound[(i + 2 * start) % wound.length]);
  const proposed = mapCorners(oldCorners, (vertex) =>
    shift === undefined ? nearestVertex(points, vertexAt(old, vertex)) : vertex,
  );
  const corners = carryCorners({ points: old, corners: oldCorners }, points, proposed);
  return corners && { points, corners };
}

/** Where the old ring's first vertex is in the new, if vertices were only moved and some of them not at all. */
function sharedShift(old: Points, ring: Points): number | undefined {
  const count = vertexCount(old);
  if (vertexCount(ring) !== count) return undefined;
  const places = new Map(Array.from({ length: count }, (_, vertex) => [placeKey(old, vertex), vertex]));
  const shifts = new Set<number>();
  for (let vertex = 0; vertex < count; vertex++) {
    const place = places.get(placeKey(ring, vertex));
    if (place !== undefined) shifts.add((vertex - place + count) % count);
  }
  return shifts.size === 1 ? [...shifts][0] : undefined;
}
