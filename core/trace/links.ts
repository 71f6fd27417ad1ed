import { DisjointSets } from './disjoint-sets';
import { squaredDistance } from './nearest';

/** The shortest way from one part to another. */
export interface Link {
  readonly parts: readonly [number, number];
  /** The pixel of each part where it ends. */
  readonly ends: readonly [number, number];
  /** The blank between them, in pixels. */
  readonly gap: number;
}

/**
 * The shortest links that connect all parts, shortest first. Only parts whose surroundings meet can
 * have one. `partAt` holds each pixel's part, and `nearest` each pixel's nearest ink.
 */
export function spanningLinks(partAt: Int32Array, nearest: Int32Array, width: number, count: number): Link[] {
  const shortest = new Map<number, Link>();
  const consider = (from: number, to: number): void => {
    const key = Math.min(partAt[from], partAt[to]) * count + Math.max(partAt[from], partAt[to]);
    const gap = Math.sqrt(squaredDistance(from, to, width)) - 1;
    if (gap >= (shortest.get(key)?.gap ?? Infinity)) return;
    shortest.set(key, { parts: [partAt[from], partAt[to]], ends: [from, to], gap });
  };
  for (let pixel = 0; pixel + width < nearest.length; pixel++) {
    const part = partAt[nearest[pixel]];
    if (partAt[nearest[pixel + 1]] !== part) consider(nearest[pixel], nearest[pixel + 1]);
    if (partAt[nearest[pixel + width]] !== part) consider(nearest[pixel], nearest[pixel + width]);
  }
  const sets = new DisjointSets(count);
  return [...shortest.values()].sort((a, b) => a.gap - b.gap).filter(({ parts }) => sets.unite(...parts));
}
