import type { Point, Points } from '../geometry/polygon';
import { Polyline } from '../geometry/polyline';
import { transformPoints, untransformPoint } from '../geometry/transform';
import { CORNER_SLOTS } from '../template/corners';
import type { CornerSlot, Corners } from '../template/corners';
import { DIAGONALS, normalizingTransform } from './normalize';

/** A corner that a straight cut cannot leave, and where the cut runs into something. */
export interface TuckedCorner extends Point {
  readonly slot: CornerSlot;
}

/** The tucked corners of a simple outline, with their places in the file's units. Takes linear time. */
export function tuckedCorners(points: Points, corners: Corners): TuckedCorner[] {
  const transform = normalizingTransform(points, corners);
  const outline = new Polyline(transformPoints(transform, points), 'closed');
  const cuts = CORNER_SLOTS.map((slot) => straightSpokes(outline.points, corners[slot], slot));
  const placesOn = (obstacles: (slot: CornerSlot) => Polyline[]): TuckedCorner[] =>
    CORNER_SLOTS.flatMap((slot) => {
      const place = obstacles(slot)
        .flatMap((obstacle) => cuts[slot].map((spoke) => obstacle.meet(spoke)))
        .find((found) => found !== undefined);
      return place ? [{ slot, ...untransformPoint(transform, place) }] : [];
    });

  const tucked = placesOn(() => [outline]);
  if (tucked.length > 0) return tucked;
  // Corners that lie crosswise can clear the piece and still cut through each other's spokes.
  return placesOn((slot) =>
    cuts.flatMap((spokes, other) => (other === slot ? [] : spokes.map((spoke) => new Polyline(spoke)))),
  );
}

/** From a corner to the two grid nodes that it is joined to, about the cell's centre. */
function straightSpokes(outline: Points, vertex: number, slot: CornerSlot): Points[] {
  const { x, y } = DIAGONALS[slot];
  return [
    Float64Array.of(outline[2 * vertex], outline[2 * vertex + 1], 0.5 * x, 1.5 * y),
    Float64Array.of(outline[2 * vertex], outline[2 * vertex + 1], 1.5 * x, 0.5 * y),
  ];
}
