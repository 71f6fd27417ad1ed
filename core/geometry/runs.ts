/** Stretches of a ring's vertices. */
import { vertexCount } from './polygon';
import type { Points } from './polygon';

/** So many vertices from the first on. It may wrap past the ring's last vertex. */
export interface VertexRun {
  readonly first: number;
  readonly count: number;
}

/** The runs that the vertices form, in the order of their first vertices. */
export function runsAmong(vertices: Iterable<number>, ringSize: number): VertexRun[] {
  const members = new Set(vertices);
  if (members.size === ringSize) return [{ first: 0, count: ringSize }];
  return [...members]
    .filter((vertex) => !members.has((vertex + ringSize - 1) % ringSize))
    .sort((a, b) => a - b)
    .map((first) => {
      let count = 1;
      while (members.has((first + count) % ringSize)) count++;
      return { first, count };
    });
}

export function pointsOfRun(ring: Points, { first, count }: VertexRun): Points {
  return Float64Array.from({ length: 2 * count }, (_, i) => ring[(2 * first + i) % ring.length]);
}

/**
 * The ring with other points in place of the run. If the run wraps, the ring still starts at its old
 * first vertex or, where that is gone, so that the vertices outside the run keep their numbers.
 */
export function spliceRing(ring: Points, { first, count }: VertexRun, points: Points): Points {
  const wrapped = Math.max(0, first + count - vertexCount(ring));
  let split = points.length - Math.min(points.length, 2 * wrapped);
  for (let i = 0; wrapped > 0 && i < points.length; i += 2) {
    if (points[i] === ring[0] && points[i + 1] === ring[1]) split = i;
  }
  return joinPoints([
    points.subarray(split),
    ring.subarray(2 * wrapped, 2 * first),
    points.subarray(0, split),
    ring.subarray(2 * (first + count)),
  ]);
}

export function joinPoints(parts: readonly Points[]): Points {
  const joined = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
  let length = 0;
  for (const part of parts) {
    joined.set(part, length);
    length += part.length;
  }
  return joined;
}
