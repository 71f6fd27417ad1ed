import { nearestVertex, vertexAt } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { CORNER_SLOTS, cornerDirection, mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import { bestCorners } from '../puzzle/best-corners';
import type { CorneredOutline } from '../puzzle/best-corners';
import { orientationOf } from '../puzzle/normalize';
import type { Outline } from '../puzzle/scene';
import { tuckedCorners } from '../puzzle/tucked';

/** For an edit that has kept the corners' places. */
export function withNearestCorners({ points: old, corners }: Outline, points: Points): Outline {
  return { points, corners: corners && nearestCorners({ points: old, corners }, points) };
}

function nearestCorners(before: CorneredOutline, points: Points): Corners {
  return mapCorners(before.corners, (vertex) => nearestVertex(points, vertexAt(before.points, vertex)));
}

/**
 * The corners of an outline that has been reshaped: the `proposed` ones, by default the vertices nearest
 * to the old. They are renamed if the piece has turned, and chosen afresh if the change has tucked one in.
 * Undefined if there are no four in turn to be had.
 */
export function carryCorners(
  before: CorneredOutline,
  points: Points,
  proposed = nearestCorners(before, points),
): Corners | undefined {
  if (!cornerDirection(proposed)) return bestCorners(points);
  const orientation = orientationOf(before.points, before.corners);
  const namings = CORNER_SLOTS.map((shift) =>
    mapCorners(proposed, (_, slot) => proposed[(slot + shift) % 4]),
  );
  const named = namings.find((corners) => orientationOf(points, corners) === orientation);
  const isNewlyTucked = (corners: Corners): boolean =>
    tuckedCorners(points, corners).length > 0 && tuckedCorners(before.points, before.corners).length === 0;
  return named && !isNewlyTucked(named) ? named : (bestCorners(points) ?? named ?? proposed);
}
