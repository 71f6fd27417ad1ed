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

/** Some neighbouring pixels of one part's rim. */
interface RimStretch {
  readonly part: number;
  readonly pixels: number[];
}

/** In pixels: the side of the squares that cut the rims into stretches. */
const STRETCH = 8;
/** In pixels: well beyond any plane. */
const FAR = 4096;

/**
 * The links between stretches of the parts' rims that face each other in a Delaunay triangulation, shortest first.
 * The very shortest way is missed now and then, by a fraction of a stretch.
 */
export function findLinks(parts: readonly Region[], width: number): PartLink[] {
  const stretches = parts.flatMap((region, part) => stretchesOf(region, part, width));
  const points = stretches
    .map(({ pixels }) => pixels[pixels.length >> 1])
    .flatMap((pixel) => [pixel % width, Math.floor(pixel / width)]);
  // With three far points there are triangles even if the rims lie on one line.
  const { triangles, halfedges } = new Delaunator([...points, -FAR, -FAR, 2 * FAR, -FAR, -FAR, 2 * FAR]);
  const links: PartLink[] = [];
  halfedges.forEach((opposite, edge) => {
    if (opposite < 0 || Math.max(triangles[edge], triangles[opposite]) >= stretches.length) return;
    const from = stretches[triangles[edge]];
    const to = stretches[triangles[opposite]];
    if (from.part < to.part) links.push(linkBetween(from, to, width));
  });
  return links.sort((a, b) => a.gap - b.gap);
}

/**
 * For each two parts, the shortest link in each square of `side` pixels. Where parts run side by side, many are the
 * shortest to within a pixel, and the middle one stands for them.
 */
export function shortestLinks(links: readonly PartLink[], width: number, side = Infinity): PartLink[] {
  const shortest = new Map<string, PartLink[]>();
  for (const link of links) {
    const key = `${link.parts.join()} ${squareOf(link.middle, width, side)}`;
    const equals = shortest.get(key);
    if (!equals) shortest.set(key, [link]);
    else if (link.gap < equals[0].gap + 1) equals.push(link);
  }
  return [...shortest.values()].map((equals) => {
    const { gap } = equals[0];
    return { ...equals.sort((a, b) => a.middle - b.middle)[equals.length >> 1], gap };
  });
}

function stretchesOf({ runs }: Region, part: number, width: number): RimStretch[] {
  const stretches = new Map<number, RimStretch>();
  forEachPixel(rimOf(runs, width), (pixel) => {
    const square = squareOf(pixel, width, STRETCH);
    if (!stretches.get(square)?.pixels.push(pixel)) stretches.set(square, { part, pixels: [pixel] });
  });
  return [...stretches.values()];
}

function squareOf(pixel: number, width: number, side: number): number {
  return Math.floor(pixel / width / side) * width + Math.floor((pixel % width) / side);
}

function linkBetween(first: RimStretch, second: RimStretch, width: number): PartLink {
  let [from, to, least] = [0, 0, Infinity];
  for (const start of first.pixels) {
    for (const end of second.pixels) {
      const squared = squaredDistance(start, end, width);
      if (squared < least) [from, to, least] = [start, end, squared];
    }
  }
  const x = ((from % width) + (to % width)) >> 1;
  const y = (Math.floor(from / width) + Math.floor(to / width)) >> 1;
  return {
    parts: [first.part, second.part],
    ends: [from, to],
    middle: y * width + x,
    gap: Math.sqrt(least) - 1,
  };
}

const knownLinks = new WeakMap<readonly Region[], readonly PartLink[]>();

/** The shortest link between each two neighbouring parts, shortest first. */
export function linksOf({ filled, parts }: Figure): readonly PartLink[] {
  if (parts.length < 2) return [];
  const links = knownLinks.get(parts) ?? shortestLinks(findLinks(parts, filled.width), filled.width);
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
