/** A line drawn from one place on a ring to another, in place of the stretch between them. */
import { interpolate, shareAlong } from './distances';
import { distance, signedArea, vertexAt, vertexCount } from './polygon';
import type { Point, Points } from './polygon';
import { spliceRing } from './runs';
import { reversePoints } from './transform';

export interface RingPlace extends Point {
  /** 2.25 is a quarter of the way from vertex 2 to the next. A vertex's is whole. */
  readonly position: number;
}

/** The place on the ring that is nearest to the point. */
export function nearestOnRing(ring: Points, point: Point): RingPlace {
  const count = vertexCount(ring);
  let nearest: RingPlace = { ...vertexAt(ring, 0), position: 0 };
  let least = Infinity;
  for (let edge = 0; edge < count; edge++) {
    const [from, to] = [vertexAt(ring, edge), vertexAt(ring, (edge + 1) % count)];
    const share = shareAlong(point, from, to);
    const place = share === 1 ? to : interpolate(from, to, share);
    const gap = distance(place, point);
    if (gap < least) [nearest, least] = [{ ...place, position: (edge + share) % count }, gap];
  }
  return nearest;
}

/**
 * The line's ends part the ring into two stretches. The one whose loss leaves the greater area gives way,
 * so a line outside the ring adds to it, and one inside cuts off the smaller part. The result may cross itself.
 */
export function redrawRing(ring: Points, line: Points): Points {
  const [start, end] = [0, vertexCount(line) - 1].map((vertex) =>
    nearestOnRing(ring, vertexAt(line, vertex)),
  );
  const replacing = (from: number, to: number, points: Points): Points => {
    const first = Math.ceil(from);
    const last = Math.floor(to < from ? to + vertexCount(ring) : to);
    return spliceRing(ring, { first, count: last - first + 1 }, points);
  };
  const onward = replacing(start.position, end.position, line);
  const backward = replacing(end.position, start.position, reversePoints(line));
  return Math.abs(signedArea(onward)) >= Math.abs(signedArea(backward)) ? onward : backward;
}
