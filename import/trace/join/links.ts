import { DisjointSets } from '../bitmap/disjoint-sets';
import { squaredDistance } from '../bitmap/nearest';

/** A shortest way from one part to another. */
export interface PartLink {
  /** The lower first. */
  readonly parts: readonly [number, number];
  /** The pixel of each part where it ends. */
  readonly ends: readonly [number, number];
  /** The pixel halfway. */
  readonly middle: number;
  /** The blank between them, in pixels. */
  readonly gap: number;
}

/**
 * For each two parts whose surroundings meet, the shortest link in each square of `cell` pixels, shortest
 * first. `partAt` holds each pixel's part, and `nearest` each pixel's nearest ink.
 */
export function findLinks(partAt: Int32Array, nearest: Int32Array, width: number, cell: number): PartLink[] {
  const shortest = new Map<string, PartLink>();
  const consider = (from: number, to: number): void => {
    const parts = [Math.min(partAt[from], partAt[to]), Math.max(partAt[from], partAt[to])] as const;
    const x = ((from % width) + (to % width)) >> 1;
    const y = (Math.floor(from / width) + Math.floor(to / width)) >> 1;
    const key = `${parts[0]} ${parts[1]} ${Math.floor(x / cell)} ${Math.floor(y / cell)}`;
    const gap = Math.sqrt(squaredDistance(from, to, width)) - 1;
    if (gap < (shortest.get(key)?.gap ?? Infinity))
      shortest.set(key, { parts, ends: [from, to], middle: y * width + x, gap });
  };
  for (let pixel = 0; pixel + width < nearest.length; pixel++) {
    const part = partAt[nearest[pixel]];
    if (partAt[nearest[pixel + 1]] !== part) consider(nearest[pixel], nearest[pixel + 1]);
    if (partAt[nearest[pixel + width]] !== part) consider(nearest[pixel], nearest[pixel + width]);
  }
  return [...shortest.values()].sort((a, b) => a.gap - b.gap);
}

/** The widest gap that must be crossed to connect all parts. */
export function widestNeededGap(links: readonly PartLink[], partCount: number): number {
  const sets = new DisjointSets(partCount);
  return links.reduce((widest, { parts, gap }) => (sets.unite(...parts) ? gap : widest), 0);
}

/** A gap is measured to the pixel, so one of exactly the reach may come out a pixel wider. */
export function isWithinReach({ gap }: PartLink, reach: number): boolean {
  return reach > 0 && gap <= reach + 1;
}
