import { distance, nearestVertex, vertexAt } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import type { MirrorAxis } from '../geometry/symmetry';
import { orientationOf } from '../puzzle/normalize';
import type { Outline } from '../puzzle/scene';
import { Refusal } from '../refusal';
import { cornerDirection, mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import { twinTolerance } from './mirror';
import type { MirrorPairs } from './mirror';
import type { EditedOutline } from './reshape';

/** For each corner's slot, the slot that lies opposite across an axis. */
export function oppositeSlots(points: Points, corners: Corners, coordinate: MirrorAxis): Corners {
  return (coordinate === 'x') === (orientationOf(points, corners).xx !== 0) ? [1, 0, 3, 2] : [3, 2, 1, 0];
}

/**
 * The edit's corners on its mirrored points. Two corners lie opposite each other if they did before, or if the edit
 * has chosen another vertex for one of them and that vertex has a twin.
 */
export function mirrorCorners(
  before: Outline,
  edit: EditedOutline,
  { points, isMove }: { readonly points: Points; readonly isMove: boolean },
  { axis, twins }: MirrorPairs,
  side: number,
): Corners | null | undefined {
  const [old, named] = [before.corners, edit.corners];
  if (!old || !named || (isMove && named.every((vertex, slot) => vertex === old[slot]))) return named;
  const placeOf = (slot: number): Point => vertexAt(edit.points, named[slot]);
  const carried = isMove ? named : mapCorners(named, (_, slot) => nearestVertex(points, placeOf(slot)));
  const isChanged = (slot: number): boolean =>
    isMove ? named[slot] !== old[slot] : distance(placeOf(slot), vertexAt(before.points, old[slot])) > 0;
  const opposite = oppositeSlots(edit.points, named, axis.coordinate);
  const reach = twinTolerance(points);

  /** Ways to fill a slot and the opposite one, the best first. */
  const choicesFor = (slot: number): Map<number, number>[] => {
    const pair = [slot, opposite[slot]];
    const asEdited = new Map(pair.map((one) => [one, carried[one]]));
    const wasPaired = twins[old[slot]] === old[opposite[slot]];
    const changed = pair.filter(isChanged);
    const leaders = changed.length > 0 ? changed : wasPaired ? pair : [];
    const mirrored = leaders
      .sort((a, b) => side * (axis.sideOf(placeOf(b)) - axis.sideOf(placeOf(a))))
      .flatMap((leader) => {
        const image = axis.reflect(vertexAt(points, carried[leader]));
        const twin = nearestVertex(points, image);
        return distance(vertexAt(points, twin), image) <= reach
          ? new Map(asEdited).set(opposite[leader], twin)
          : [];
      });
    return wasPaired && mirrored.length > 0 ? mirrored : [...mirrored, asEdited];
  };
  const [one, other] = [0, 2].map(choicesFor);
  const corners = one
    .flatMap((a) =>
      other.map((b) => mapCorners(carried, (vertex, slot) => a.get(slot) ?? b.get(slot) ?? vertex)),
    )
    .find((four) => cornerDirection(four) !== 0);
  if (!corners)
    throw new Refusal('With Mirror on, each corner needs another opposite it, and here it would have none.');
  return corners;
}
