/** Where two walls come close, a piece would have a neck. A cut there makes it the end of two pieces. */
import { squaredDistance } from '../geometry/distances';
import { boundingBox, signedArea, toPoints } from '../geometry/polygon';
import type { Point } from '../geometry/polygon';
import type { CutGraph } from './cut-graph';
import { cutTo, leave, LEAST_FACING } from './sites';
import type { Site } from './sites';
import { directionTo, dot, lastOf, lengthBetween } from './spline';

/** In cells: walls that are closer than `width` get one cut in each `spacing`. */
const NARROWS = { width: 0.2, spacing: 0.7 };
/** In cells. An inlet with a shorter outline cannot hold a piece of its own. */
const LEAST_INLET = 2.4;

/** Takes the sites of each wall, and gives the ends of the new cuts. */
export function cutNarrows(graph: CutGraph, walls: readonly (readonly Site[])[]): Point[] {
  const { width, spacing } = NARROWS;
  const boxes = walls.map((sites) => boundingBox(toPoints(sites.map(({ at }) => at))));
  const near = (wall: number, other: number): Site[] => {
    const { left, top, right, bottom } = boxes[other];
    return walls[wall].filter(
      ({ at }) => Math.max(left - at.x, at.x - right, top - at.y, at.y - bottom) < width,
    );
  };
  const pairs: [Site, Site][] = [];
  for (let first = 0; first < walls.length; first++) {
    for (let second = 0; second <= first; second++) {
      const ends = near(second, first);
      const { along: length } = lastOf(walls[first]);
      // The border cannot come close to itself.
      if (ends.length === 0 || (first === second && signedArea(toPoints(ends.map(({ at }) => at))) > 0))
        continue;
      for (const from of near(first, second)) {
        for (const to of ends) {
          if (squaredDistance(from.at, to.at) >= width * width) continue;
          const apart =
            first === second ? Math.min(to.along - from.along, length - to.along + from.along) : Infinity;
          const chord = directionTo(from.at, to.at);
          const facing = Math.min(dot(chord, from.direction), -dot(chord, to.direction));
          if (apart >= LEAST_INLET && facing >= LEAST_FACING) pairs.push([from, to]);
        }
      }
    }
  }

  const ends: Point[] = [];
  for (const [from, to] of pairs.sort(
    (a, b) => lengthBetween(a[0].at, a[1].at) - lengthBetween(b[0].at, b[1].at),
  )) {
    const isFree = ends.every((end) => lengthBetween(end, from.at) > spacing);
    if (isFree && graph.tryCut(cutTo(leave(from, to.at), to), graph.walls)) ends.push(from.at, to.at);
  }
  return ends;
}
