/** Cuts from wall to wall, at the narrowest places between them. */
import { squaredDistance } from '../geometry/distances';
import { boundingBox, toPoints } from '../geometry/polygon';
import type { Box, Point } from '../geometry/polygon';
import type { CutGraph } from './cut-graph';
import { gapBetween } from './outlines';
import { cutBetween, isClearOf, LEAST_FACING } from './sites';
import type { Site } from './sites';
import { directionTo, dot, lastOf } from './spline';

/** In cells. An inlet with a shorter outline cannot hold a piece of its own. */
const LEAST_INLET = 2.4;
/** In cells: how far apart two such cuts between the same walls are at least. */
const SPACING = 0.7;

/**
 * Takes the sites of each wall, and cuts where two that `isWanted` are closer than `width`. The ends of the
 * new cuts keep clear of `landings`, and are added to them.
 */
export function cutNarrows(
  graph: CutGraph,
  walls: readonly (readonly Site[])[],
  landings: Point[],
  width: number,
  isWanted: (first: number, second: number) => boolean,
): void {
  const boxes = walls.map((sites) => boundingBox(toPoints(sites.map(({ at }) => at))));
  const near = (wall: number, { left, top, right, bottom }: Box): Site[] =>
    walls[wall].filter(({ at }) => Math.max(left - at.x, at.x - right, top - at.y, at.y - bottom) < width);
  walls.forEach((sites, first) => {
    for (let second = 0; second <= first; second++) {
      if (!isWanted(first, second) || gapBetween(boxes[first], boxes[second]) >= width) continue;
      const pairs: { from: Site; to: Site; squared: number }[] = [];
      const ends = near(second, boxes[first]);
      for (const from of ends.length > 0 ? near(first, boxes[second]) : []) {
        for (let i = 0; i < ends.length;) {
          const to = ends[i++];
          const squared = squaredDistance(from.at, to.at);
          if (squared >= width * width) {
            // A wall comes no nearer than it runs, so its next sites are out of reach too.
            const resume = to.along + Math.sqrt(squared) - width;
            while (i < ends.length && ends[i].along < resume) i++;
            continue;
          }
          const apart = Math.min(to.along - from.along, lastOf(sites).along - to.along + from.along);
          if (first === second && apart < LEAST_INLET) continue;
          const chord = directionTo(from.at, to.at);
          const facing = Math.min(dot(chord, from.direction), -dot(chord, to.direction));
          if (facing >= LEAST_FACING) pairs.push({ from, to, squared });
        }
      }

      const tried: { at: Point; reach: number }[] = [];
      for (const { from, to } of pairs.sort((a, b) => a.squared - b.squared)) {
        if (tried.some(({ at, reach }) => squaredDistance(at, from.at) < reach * reach)) continue;
        const isCut =
          [from, to].every(({ at }) => isClearOf(landings, at)) &&
          graph.tryCut(cutBetween(from, to), graph.walls);
        tried.push({ at: from.at, reach: isCut ? SPACING : SPACING / 10 });
        if (isCut) landings.push(from.at, to.at);
      }
    }
  });
}
