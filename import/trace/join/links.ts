import Delaunator from 'delaunator';
import type { Figure } from '../areas/figure';
import { DisjointSets } from '../bitmap/disjoint-sets';
import { squaredDistance } from '../bitmap/distance';
import type { Region } from '../bitmap/regions';
import { forEachPixel, rimOf } from '../bitmap/runs';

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
 * For each two neighbouring parts, the shortest link in each square of `cell` pixels, shortest first. The links are
 * edges of the Delaunay triangulation of the parts' rims, so none passes through a part.
 */
export function findLinks(parts: readonly Region[], width: number, cell: number): PartLink[] {
  const pixels: number[] = [];
  const owners: number[] = [];
  parts.forEach(({ runs }, part) =>
    forEachPixel(rimOf(runs, width), (pixel) => {
      pixels.push(pixel);
      owners.push(part);
    }),
  );
  const { triangles, halfedges } = triangulate(pixels, width);
  const links: PartLink[] = [];
  for (let edge = 0; edge < halfedges.length; edge++) {
    if (halfedges[edge] < 0) continue;
    const from = triangles[edge];
    const to = triangles[halfedges[edge]];
    if (Math.max(from, to) < pixels.length && owners[from] < owners[to])
      links.push(linkBetween([owners[from], owners[to]], [pixels[from], pixels[to]], width));
  }
  const taken = new Set<string>();
  return links
    .sort((a, b) => a.gap - b.gap || a.middle - b.middle)
    .filter(({ parts: [first, second], middle }) => {
      const key = `${first} ${second} ${Math.floor((middle % width) / cell)} ${Math.floor(middle / width / cell)}`;
      return taken.size < taken.add(key).size;
    });
}

/** Three far points come after the pixels, so that there are triangles even if the pixels lie on one line. */
function triangulate(pixels: readonly number[], width: number): Delaunator<Float64Array> {
  const FAR = 4096;
  const points = new Float64Array(2 * pixels.length + 6);
  pixels.forEach((pixel, i) => {
    points[2 * i] = pixel % width;
    points[2 * i + 1] = Math.floor(pixel / width);
  });
  points.set([-FAR, -FAR, 2 * FAR, -FAR, -FAR, 2 * FAR], 2 * pixels.length);
  return new Delaunator(points);
}

function linkBetween(parts: PartLink['parts'], ends: PartLink['ends'], width: number): PartLink {
  const [from, to] = ends;
  const x = ((from % width) + (to % width)) >> 1;
  const y = (Math.floor(from / width) + Math.floor(to / width)) >> 1;
  return { parts, ends, middle: y * width + x, gap: Math.sqrt(squaredDistance(from, to, width)) - 1 };
}

const knownLinks = new WeakMap<readonly Region[], readonly PartLink[]>();

/** The shortest link between each two neighbouring parts, shortest first. */
export function linksOf({ filled, parts }: Figure): readonly PartLink[] {
  if (parts.length < 2) return [];
  const links = knownLinks.get(parts) ?? findLinks(parts, filled.width, Infinity);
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
