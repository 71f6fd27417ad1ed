/** With Mirror on, the pen draws one half of the outline. */
import type { Anchor } from '../../../../core/geometry/curve';
import { resampleLine } from '../../../../core/geometry/freehand';
import type { Point } from '../../../../core/geometry/polygon';
import type { MirrorLine } from '../../../../core/edit/mirror';
import type { Projection } from '../../model/projection';

/** The half that has been drawn, and back along its reflection. */
export function bothHalves(half: readonly Anchor[], axis: MirrorLine): Anchor[] {
  return [...half, ...axis.reflectLine(half.filter((anchor) => axis.sideOf(anchor) !== 0))];
}

/** The side of the axis that most of the points are on, or 0. */
export function sideOfMost(points: readonly Point[], axis: MirrorLine): number {
  return Math.sign(points.reduce((sum, point) => sum + axis.sideOf(point), 0));
}

/** A point near the axis goes onto it, and one on the other half goes to its reflection. */
export function ontoHalf<Place extends Point>(
  point: Place,
  axis: MirrorLine,
  side: number,
  reach: number,
): Place {
  if (axis.distanceTo(point) < reach) return axis.project(point);
  return axis.sideOf(point) === -side ? axis.reflect(point) : point;
}

/** The longest part of a stroke, on the screen, that keeps to one side of the axis. */
export function longestOnOneSide(
  stroke: readonly Point[],
  axis: MirrorLine,
  projection: Projection,
): Point[] {
  const parts: Point[][] = [];
  let side: number | undefined;
  for (const sample of resampleLine(stroke, 'open')) {
    const next = axis.sideOf(projection.toFile(sample)) || side;
    if (next === side && parts.length > 0) parts[parts.length - 1].push(sample);
    else parts.push([sample]);
    side = next;
  }
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
}
