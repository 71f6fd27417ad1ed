import type { Figure } from '../areas/figure';
import { DisjointSets } from '../bitmap/disjoint-sets';
import { nearestInk, squaredDistance } from '../bitmap/nearest';
import { indexRegions } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';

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
  const shortest = new Map<number, PartLink>();
  const consider = (from: number, to: number): void => {
    const parts = [Math.min(partAt[from], partAt[to]), Math.max(partAt[from], partAt[to])] as const;
    const x = ((from % width) + (to % width)) >> 1;
    const y = (Math.floor(from / width) + Math.floor(to / width)) >> 1;
    const square = Math.floor(y / cell) * width + Math.floor(x / cell);
    const key = ((parts[1] * (parts[1] + 1)) / 2 + parts[0]) * nearest.length + square;
    const gap = Math.sqrt(squaredDistance(from, to, width)) - 1;
    if (gap < (shortest.get(key)?.gap ?? Infinity))
      shortest.set(key, { parts, ends: [from, to], middle: y * width + x, gap });
  };
  for (let pixel = 0; pixel + width < nearest.length; pixel++) {
    const own = nearest[pixel];
    const right = nearest[pixel + 1];
    const below = nearest[pixel + width];
    if (right !== own && partAt[right] !== partAt[own]) consider(own, right);
    if (below !== own && partAt[below] !== partAt[own]) consider(own, below);
  }
  return [...shortest.values()].sort((a, b) => a.gap - b.gap);
}

const knownLinks = new WeakMap<readonly Region[], readonly PartLink[]>();

/** The shortest link between each two neighbouring parts, shortest first. */
export function linksOf({ filled, parts }: Figure): readonly PartLink[] {
  if (parts.length < 2) return [];
  const links =
    knownLinks.get(parts) ??
    findLinks(indexRegions(parts, filled.data.length), nearestInk(filled), filled.width, Infinity);
  knownLinks.set(parts, links);
  return links;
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
