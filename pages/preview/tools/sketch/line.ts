import { curveThrough } from '../../../../core/geometry/curve';
import type { Anchor } from '../../../../core/geometry/curve';
import { boundingBox, longerSide, toPoints } from '../../../../core/geometry/polygon';
import type { Point } from '../../../../core/geometry/polygon';
import { roundTo } from '../../../../core/template/number';
import { decimalsFor } from '../../model/precision';

/** A point that the user has placed, or one of those that a freehand stroke was reduced to. */
export interface SketchAnchor extends Anchor {
  /** For a magnetic line: the vertices on the way here from the anchor before. */
  readonly via?: readonly Point[];
}

/** The anchors, and among them the vertices that lead to each. The way to the first closes the ring, so it comes last. */
export function withMagneticVertices(anchors: readonly SketchAnchor[]): Anchor[] {
  return anchors.flatMap(({ x, y, smooth }, index) => [
    { x, y, smooth },
    ...(anchors[(index + 1) % anchors.length].via ?? []),
  ]);
}

/** As a share of the piece's size. A circle gets 50 vertices, and no facet shows in the game. */
const TOLERANCE = 0.001;

/**
 * The vertices of the curve through the anchors, fit to be written: for each anchor, itself and those of the
 * span that follows it. `size` is that of the piece, by default that of the anchors.
 */
export function curveVertices(
  anchors: readonly Anchor[],
  kind: 'open' | 'closed',
  size = longerSide(boundingBox(toPoints(anchors))),
): Point[][] {
  const tolerance = TOLERANCE * size;
  const decimals = decimalsFor(1 / tolerance);
  const spans = curveThrough(anchors, kind, tolerance);
  return anchors.map(({ x, y }, index) => [
    { x, y },
    ...(spans.at(index) ?? []).map((point) => ({
      x: roundTo(point.x, decimals),
      y: roundTo(point.y, decimals),
    })),
  ]);
}
