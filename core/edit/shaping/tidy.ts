/** Making a computed ring fit to be written over the one that it came from. */
import {
  boundingBox,
  longerSide,
  nearestVertex,
  placeKey,
  signedArea,
  vertexAt,
  vertexCount,
} from '../../geometry/polygon';
import type { Points } from '../../geometry/polygon';
import { pointsOfRun } from '../../geometry/runs';
import { isSimplePolygon } from '../../geometry/simple-polygon';
import { reversePoints } from '../../geometry/transform';
import { mostDecimalsIn, roundTo } from '../../template/number';

/** New points are placed to at least one part in this many of the outline's size: a fraction of a pixel. */
const STEPS_ACROSS = 500;
/** How many more decimals than that they may take, to match the file or to avoid a crossing. */
export const EXTRA_DECIMALS = 3;

/** The decimals that new points of this outline are written with. */
export function tidyDecimals(points: Points): number {
  const needed = Math.ceil(Math.log10(STEPS_ACROSS / longerSide(boundingBox(points))));
  return Math.max(needed, Math.min(mostDecimalsIn(points), needed + EXTRA_DECIMALS));
}

/**
 * The ring with its new points rounded, and without those that then repeat a neighbour. Undefined if it
 * crosses itself.
 */
export function tidyRing(before: Points, ring: Points): Points | undefined {
  const old = new Set(Array.from({ length: vertexCount(before) }, (_, vertex) => placeKey(before, vertex)));
  const fewest = tidyDecimals(before);
  for (let decimals = fewest; decimals <= fewest + EXTRA_DECIMALS; decimals++) {
    const tidy: number[] = [];
    for (let vertex = 0; vertex < vertexCount(ring); vertex++) {
      const isOld = old.has(placeKey(ring, vertex));
      const [x, y] = [ring[2 * vertex], ring[2 * vertex + 1]].map((value) =>
        isOld ? value : roundTo(value, decimals),
      );
      const wasRepeated =
        isOld && ring[2 * vertex] === ring[2 * vertex - 2] && ring[2 * vertex + 1] === ring[2 * vertex - 1];
      if (wasRepeated || x !== tidy.at(-2) || y !== tidy.at(-1)) tidy.push(x, y);
    }
    const isClosed = repeatsFirst(tidy) && !repeatsFirst(ring);
    const points = Float64Array.from(isClosed ? tidy.slice(0, -2) : tidy);
    if (isSimplePolygon(points)) return points;
  }
  return undefined;
}

/** The ring running the same way round as the model, from the same place. */
export function orderedLike(model: Points, ring: Points): Points {
  const directed = signedArea(model) * signedArea(ring) < 0 ? reversePoints(ring) : ring;
  return pointsOfRun(directed, {
    first: nearestVertex(directed, vertexAt(model, 0)),
    count: vertexCount(ring),
  });
}

function repeatsFirst(ring: Points | readonly number[]): boolean {
  return ring[0] === ring.at(-2) && ring[1] === ring.at(-1);
}
