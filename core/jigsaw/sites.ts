/** The places on a line where a new cut may end. */
import type { Point } from '../geometry/polygon';
import { directionTo, distancesAlong, dot, lengthBetween, opposite, spline, unit } from './spline';
import type { Knot, PointLine } from './spline';

/** Its direction points straight into the face. */
export interface Site extends Knot {
  /** Its place in the ring, by points and by length. */
  readonly index: number;
  readonly along: number;
  /** From 0 on a straight line to 2 at the tip of a spike that points into the face. */
  readonly sharpness: number;
}

/** In cells: a cut ends on a junction, or at least this far from it. */
export const JUNCTION_GAP = 0.2;
/** The cosine of the widest angle between a cut's chord and the direction of its site. */
export const LEAST_FACING = 0.55;
const CORNER_SHARPNESS = 0.15;

/** A ring's points at about the given spacing, with its corners and those that `isWanted`. */
export function sitesOf(
  ring: PointLine,
  spacing: number,
  isWanted: (point: Point) => boolean = () => false,
): Site[] {
  const sites: Site[] = [];
  const along = distancesAlong(ring);
  ring.forEach((at, index) => {
    const before = ring[(index || ring.length) - 1];
    const [arriving, leaving] = [directionTo(before, at), directionTo(at, ring[(index + 1) % ring.length])];
    const sharpness = arriving.x * leaving.y < arriving.y * leaving.x ? 1 - dot(arriving, leaving) : 0;
    const walked = along[index] - (sites.at(-1)?.along ?? -Infinity);
    if (walked < (sharpness > CORNER_SHARPNESS ? spacing / 8 : spacing) && !isWanted(at)) return;
    sites.push({
      at,
      index,
      along: along[index],
      sharpness,
      direction: unit(-arriving.y - leaving.y, arriving.x + leaving.x),
    });
  });
  return sites;
}

export function isClearOf(junctions: readonly Point[], point: Point, share = 1): boolean {
  return junctions.every((other) => lengthBetween(other, point) >= share * JUNCTION_GAP);
}

/** How ill a cut in this direction suits the site. It looks best square to a line, or from a corner. */
export function landingCost({ direction, sharpness }: Site, chord: Point): number {
  return 1.5 * (1 - dot(direction, chord)) - Math.min(sharpness, 0.2);
}

/** The knot of a cut that leaves the site for another point. */
function leave({ at, direction }: Site, towards: Point): Knot {
  const chord = directionTo(at, towards);
  return { at, direction: unit(2 * direction.x + chord.x, 2 * direction.y + chord.y) };
}

export function cutTo(from: Knot, site: Site): PointLine {
  return spline([from, { at: site.at, direction: opposite(leave(site, from.at).direction) }]);
}

export function cutBetween(from: Site, to: Site): PointLine {
  return cutTo(leave(from, to.at), to);
}
