import { findContacts } from '../geometry/crossings';
import { signedArea, vertexAt } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { Polyline } from '../geometry/polyline';
import { coincide } from '../geometry/segments';
import { scalePoints, transformPoints, untransformPoint } from '../geometry/transform';
import { CORNER_SLOTS } from '../template/corners';
import type { CornerSlot, Corners } from '../template/corners';
import { cutPuzzle } from './cut';
import { STRAIGHT_EDGE } from './edge';
import { DIAGONALS, normalizingTransform } from './normalize';
import { NEIGHBOURS_GRID } from './scene';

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
  const crossed = placesOn((slot) =>
    cuts.flatMap((spokes, other) => (other === slot ? [] : spokes.map((spoke) => new Polyline(spoke)))),
  );
  if (crossed.length > 0) return crossed;
  // Two corners on one point can do so at that very point, which turns a piece inside out.
  const doubled = CORNER_SLOTS.find((slot) => coincide(points, corners[slot], corners[(slot + 1) % 4]));
  if (doubled === undefined || piecesAreSound(outline.points, corners)) return [];
  return [{ slot: doubled, ...vertexAt(points, corners[doubled]) }];
}

/** Whether all nine pieces are simple and run clockwise, with straight cuts around a normalized outline. */
function piecesAreSound(outline: Points, corners: Corners): boolean {
  const { pieces } = cutPuzzle(scalePoints(outline, 1, 1.5, 1.5), corners, NEIGHBOURS_GRID, STRAIGHT_EDGE);
  return pieces.every(({ points }) => signedArea(points) > 0 && findContacts(points, 1).length === 0);
}

/** From a corner to the two grid nodes that it is joined to, about the cell's centre. */
function straightSpokes(outline: Points, vertex: number, slot: CornerSlot): Points[] {
  const { x, y } = DIAGONALS[slot];
  return [
    Float64Array.of(outline[2 * vertex], outline[2 * vertex + 1], 0.5 * x, 1.5 * y),
    Float64Array.of(outline[2 * vertex], outline[2 * vertex + 1], 1.5 * x, 0.5 * y),
  ];
}
