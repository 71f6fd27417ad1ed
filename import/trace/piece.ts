import { atSafeScale } from '../../core/geometry/crossings';
import { boundingBox, longerSide, pickVertices, vertexCount } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { findRingFaults, isSimplePolygon } from '../../core/geometry/simple-polygon';
import { simplify } from '../../core/geometry/simplify';
import { withBestCorners } from '../../core/puzzle/best-corners';
import { UNCHANGED, orientationOf } from '../../core/puzzle/normalize';
import { tuckedCorners } from '../../core/puzzle/tucked';
import { mapCorners } from '../../core/template/corners';
import { roundTo } from '../../core/template/number';
import type { PieceContent } from '../../core/template/write';
import { pixelSizeOf, toDrawing } from './drawing';
import { Refusal } from '../../core/refusal';
import type { Silhouette } from './outline/silhouette';

/** A simple, clockwise outline with four corners, none of them tucked. */
export type PieceShape = Pick<PieceContent, 'points' | 'corners'>;

/** How far rounding may move a coordinate, in pixels: less and less, until it does no harm. */
const ROUNDINGS = [0.3, 0.03, 1e-6];

export function pieceFromSilhouette({ rendering, outlineWith }: Silhouette, maxVertices: number): PieceShape {
  const shape = withinLimit(maxVertices, (limit) => {
    const exact = toDrawing(rendering, outlineWith(limit));
    for (const pixels of ROUNDINGS) {
      const slack = pixels * pixelSizeOf(rendering);
      const rounded = exact.map((value) => shortestNear(value, slack));
      const cornered = isSimple(rounded) ? withCorners(rounded, slack) : undefined;
      if (cornered) return cornered;
    }
    return undefined;
  });
  return startAtTopLeft(shape);
}

/** Keeps every point, unless it is given a limit. */
export function pieceFromPointList(
  { points, lines }: { readonly points: Points; readonly lines: ArrayLike<number> },
  maxVertices = Infinity,
): PieceShape {
  const { flat, contacts } = findRingFaults(points, 1);
  if (flat) throw new Refusal('All the points lie on one line, so they enclose nothing.');
  const contact = contacts.at(0);
  if (contact) {
    const [first, second] = contact.edges.map(
      (edge) => `line ${lines[edge]} to ${lines[(edge + 1) % lines.length]}`,
    );
    throw new Refusal(
      `The outline crosses itself: the edge from ${first} meets the one from ${second}. List the points in order around the shape.`,
    );
  }
  // Only a vertex added on an edge is rounded, and by no more than its arithmetic was off.
  const slack = 1e-13 * longerSide(boundingBox(points));
  return withinLimit(maxVertices, (limit) =>
    withCorners(
      limit < lines.length
        ? pickVertices(points, simplify(atSafeScale(points), { maxVertices: limit }))
        : points,
      slack,
    ),
  );
}

/** The corners may need vertices of their own, for which the outline must then make room. */
function withinLimit(maxVertices: number, shapeWith: (limit: number) => PieceShape | undefined): PieceShape {
  let isHopeless = true;
  for (let limit = maxVertices; limit >= Math.max(3, maxVertices - 4); limit--) {
    const shape = shapeWith(limit);
    if (shape && vertexCount(shape.points) <= maxVertices) return shape;
    if (shape) isHopeless = false;
    else if (limit > 8) break;
  }
  throw new Refusal(
    isHopeless
      ? 'No four points of this outline can be its corners: it is too thin, or a cut from one of them would cross the piece.'
      : `This outline needs more than ${maxVertices} vertices to have four corners.`,
  );
}

/** Undefined if no four corners will do, or not once those that were added on edges are rounded. */
function withCorners(outline: Points, slack: number): PieceShape | undefined {
  const found = withBestCorners(outline);
  if (!found || found.points.length === outline.length) return found;
  const { corners } = found;
  const given = new Set(outline);
  const points = found.points.map((value) => (given.has(value) ? value : shortestNear(value, slack)));
  const willDo =
    isSimple(points) &&
    orientationOf(points, corners) === UNCHANGED &&
    tuckedCorners(points, corners).length === 0;
  return willDo ? { points, corners } : undefined;
}

function isSimple(points: Points): boolean {
  const repeats = (x: number, i: number): boolean =>
    i % 2 === 0 && x === points.at(i - 2) && points[i + 1] === points.at(i - 1);
  return !points.some(repeats) && isSimplePolygon(points);
}

/** The number with the fewest decimals within the slack, so that an edge drawn at 2 is not written at 2.003. */
function shortestNear(value: number, slack: number): number {
  for (let decimals = 0; decimals < 330; decimals++) {
    const rounded = roundTo(value, decimals);
    if (Math.abs(rounded - value) <= slack) return rounded;
  }
  return value;
}

function startAtTopLeft({ points, corners }: PieceShape): PieceShape {
  const count = vertexCount(points);
  const [first] = corners;
  return {
    points: points.map((_, i) => points[(i + 2 * first) % points.length]),
    corners: mapCorners(corners, (vertex) => (vertex - first + count) % count),
  };
}
