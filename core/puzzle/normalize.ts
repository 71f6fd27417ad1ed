import { boundingBox, pickVertices, vertexAt } from '../geometry/polygon';
import type { Box, Point, Points } from '../geometry/polygon';
import { applySymmetry, transformPoints } from '../geometry/transform';
import type { Symmetry, Transform } from '../geometry/transform';
import { CORNER_SLOTS } from '../template/corners';
import type { Corners } from '../template/corners';

/** What must be done to a template to bring its corners to where their names say. */
export interface Orientation extends Symmetry {
  /** Completes "The piece was…". */
  readonly description: string;
  readonly mirrors: boolean;
}

export const UNCHANGED: Orientation = {
  xx: 1,
  xy: 0,
  yx: 0,
  yy: 1,
  mirrors: false,
  description: 'left as it is',
};

/** On a tie the earlier wins. */
const ORIENTATIONS: readonly Orientation[] = [
  UNCHANGED,
  { xx: 1, xy: 0, yx: 0, yy: -1, mirrors: true, description: 'mirrored top to bottom' },
  { xx: -1, xy: 0, yx: 0, yy: 1, mirrors: true, description: 'mirrored left to right' },
  { xx: 0, xy: -1, yx: 1, yy: 0, mirrors: false, description: 'turned a quarter clockwise' },
  { xx: 0, xy: 1, yx: -1, yy: 0, mirrors: false, description: 'turned a quarter anticlockwise' },
  { xx: -1, xy: 0, yx: 0, yy: -1, mirrors: false, description: 'turned half round' },
  { xx: 0, xy: 1, yx: 1, yy: 0, mirrors: true, description: 'mirrored in its falling diagonal' },
  { xx: 0, xy: -1, yx: -1, yy: 0, mirrors: true, description: 'mirrored in its rising diagonal' },
];

/** From a cell's centre towards each corner slot. */
export const DIAGONALS: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** How far from its cell's centre a piece may reach in x or y, in cells. */
export const MAX_REACH = 0.85;

/** Scores this close are a tie that rounding has blurred. */
const TIE = 1e-9;

const ORIGIN: Point = { x: 0, y: 0 };

/** The turn or mirroring that best carries the corners to their names: `UNCHANGED` itself if none does better. */
export function orientationOf(points: Points, corners: Corners): Orientation {
  const quad = pickVertices(points, corners);
  const centred = transformPoints(normalizingTransform(quad, null), quad);
  let best = UNCHANGED;
  let bestScore = -Infinity;
  for (const orientation of ORIENTATIONS) {
    let score = 0;
    for (const slot of CORNER_SLOTS) {
      const { x, y } = applySymmetry(orientation, vertexAt(centred, slot));
      score += x * DIAGONALS[slot].x + y * DIAGONALS[slot].y;
    }
    if (score > bestScore + TIE) [best, bestScore] = [orientation, score];
  }
  return best;
}

export interface Normalization extends Transform {
  readonly symmetry: Orientation;
}

/**
 * From the file's units to cells, with the cell's centre at `centre`. Without corners, the outline's
 * own bounding box stands in for theirs.
 */
export function normalizingTransform(
  points: Points,
  corners: Corners | null,
  centre: Point = ORIGIN,
): Normalization {
  const whole = boundingBox(points);
  const box = corners ? boundingBox(pickVertices(points, corners)) : whole;
  const from = { x: box.left / 2 + box.right / 2, y: box.top / 2 + box.bottom / 2 };
  const halfSide = Math.max(box.right / 2 - box.left / 2, box.bottom / 2 - box.top / 2);
  const halfUnit = Math.min(Math.max(halfSide, halfReach(whole, from) / MAX_REACH), Number.MAX_VALUE) || 1;
  return { from, to: centre, halfUnit, symmetry: corners ? orientationOf(points, corners) : UNCHANGED };
}

function halfReach({ left, top, right, bottom }: Box, { x, y }: Point): number {
  return Math.max(x / 2 - left / 2, right / 2 - x / 2, y / 2 - top / 2, bottom / 2 - y / 2);
}
