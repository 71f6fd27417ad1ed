/** Widening necks, and opening or filling inlets. */
import { applyStrokes } from '../../geometry/boolean';
import { pickVertices, toPoints, vertexAt } from '../../geometry/polygon';
import { simplify } from '../../geometry/simplify';
import { transformPoints, untransformPoint } from '../../geometry/transform';
import { bestCorners } from '../../puzzle/best-corners';
import type { CorneredOutline } from '../../puzzle/best-corners';
import { normalizingTransform } from '../../puzzle/normalize';
import { LONGEST_STURDY_OUTLINE } from '../../puzzle/thin-limits';
import { findThinParts, fitOnBoard } from '../../puzzle/thin-parts';
import { tuckedCorners } from '../../puzzle/tucked';
import { mapCorners } from '../../template/corners';
import { carryCorners } from '../carry-corners';
import { middleLines } from './middle-lines';
import { orderedLike, tidyRing } from './tidy';

export interface Thickening {
  /** The least width of any part, in cells. */
  readonly width: number;
  readonly maxVertices?: number;
}

/** Parts are made this much wider than they must be, which leaves room for rounding and simplifying. */
const MARGIN = 1.2;
/** How far a new stretch may stray from the true stroke, as a share of the width. */
const TOLERANCE = 0.04;
/** Widening one part can narrow the next, so it is repeated. Inlets that are still thin after some rounds are filled. */
const ROUNDS = { opening: 3, all: 10 };

/**
 * The simple outline with as few thin parts as can be had. The vertices elsewhere are exactly as they
 * were, unless `maxVertices` needs their rows. It is the same object if nothing could be improved.
 */
export function thicken(outline: CorneredOutline, options: Thickening): CorneredOutline {
  if (isTooLongToThicken(outline)) return outline;
  let best = { outline, thinParts: findThinParts(outline.points, outline.corners, options.width).length };
  let current = outline;
  for (let round = 0; round < ROUNDS.all && best.thinParts > 0; round++) {
    const opened = round < ROUNDS.opening ? widenOnce(current, options, 'open') : undefined;
    const next = opened ?? widenOnce(current, options, 'fill') ?? withRoomierCorners(current, options.width);
    if (!next) break;
    current = next;
    const thinParts = findThinParts(current.points, current.corners, options.width).length;
    if (thinParts < best.thinParts) best = { outline: current, thinParts };
  }
  return best.outline;
}

/** An outline so long for its size that it has no room to be widened in. */
export function isTooLongToThicken({ points, corners }: CorneredOutline): boolean {
  return fitOnBoard(points, corners).ring.length > LONGEST_STURDY_OUTLINE;
}

/** Undefined if the piece itself has nothing thin, or the result would not do. */
function widenOnce(
  outline: CorneredOutline,
  { width, maxVertices = Infinity }: Thickening,
  inletsAre: 'open' | 'fill',
): CorneredOutline | undefined {
  const transform = normalizingTransform(outline.points, outline.corners);
  const cells = transformPoints(transform, outline.points);
  const { necks, inlets } = middleLines(cells, width);
  if (necks.length + inlets.length === 0) return undefined;
  const [cut, added] = inletsAre === 'open' ? [inlets, necks] : [[], [...necks, ...inlets]];
  const { points, origins, looseArea } = applyStrokes(cells, { width: MARGIN * width, cut, added });
  // Opening an inlet may chip off a crumb, but not a part of the shape.
  if (points.length === 0 || looseArea > width ** 2) return undefined;

  const keep = [...origins.keys()].filter((vertex) => origins[vertex] >= 0);
  const stroked = toPoints(
    simplify(points, { maxVertices: Infinity, keep, tolerance: TOLERANCE * width }).map((vertex) =>
      origins[vertex] < 0
        ? untransformPoint(transform, vertexAt(points, vertex))
        : vertexAt(outline.points, origins[vertex]),
    ),
  );
  const ring = tidyRing(outline.points, orderedLike(outline.points, stroked));
  const corners = ring && carryCorners(outline, ring);
  if (!corners) return undefined;
  const kept = simplify(ring, { maxVertices, keep: corners });
  const widened = {
    points: pickVertices(ring, kept),
    corners: mapCorners(corners, (vertex) => kept.indexOf(vertex)),
  };
  return isTucked(widened) && !isTucked(outline) ? undefined : widened;
}

function isTucked({ points, corners }: CorneredOutline): boolean {
  return tuckedCorners(points, corners).length > 0;
}

/** Undefined if no other corners leave the neighbours fewer thin parts. */
function withRoomierCorners(outline: CorneredOutline, width: number): CorneredOutline | undefined {
  const corners = bestCorners(outline.points);
  const other = corners && { points: outline.points, corners };
  return other &&
    findThinParts(other.points, other.corners, width).length <
      findThinParts(outline.points, outline.corners, width).length
    ? other
    : undefined;
}
