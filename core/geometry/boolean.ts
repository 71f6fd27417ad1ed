/** Adding strokes to a polygon and cutting them out of it. Coordinates are of the order of one. */
import { EndType, FillRule, JoinType, area, difference, inflatePaths, union } from 'clipper2-ts';
import type { Path64, Paths64 } from 'clipper2-ts';
import { vertexAt, vertexCount } from './polygon';
import type { Point, Points } from './polygon';

/** The library counts in whole numbers. */
const SCALE = 1e7;

export interface Strokes {
  readonly width: number;
  /** The middle lines of those that are cut out, and of those that are then added. */
  readonly cut: readonly (readonly Point[])[];
  readonly added: readonly (readonly Point[])[];
}

export interface StrokedRing {
  /** The largest part of the result, clockwise and without its holes. */
  readonly points: Points;
  /** For each of its vertices, the number that it had in the given ring, or -1. */
  readonly origins: readonly number[];
  /** The area of the other parts, which the cuts have loosened. */
  readonly looseArea: number;
}

export function applyStrokes(ring: Points, { width, cut, added }: Strokes): StrokedRing {
  const path = Array.from({ length: vertexCount(ring) }, (_, vertex) => toWhole(vertexAt(ring, vertex)));
  const widen = (lines: Strokes['cut']): Paths64 =>
    inflatePaths(
      lines.map((line) => line.map(toWhole)),
      (SCALE * width) / 2,
      JoinType.Round,
      EndType.Round,
      2,
      (SCALE * width) / 100,
    );
  const parts = union(difference([path], widen(cut), FillRule.NonZero), widen(added), FillRule.NonZero);
  const largest = parts.reduce<Path64>((best, part) => (area(part) > area(best) ? part : best), []);

  const origins = new Map(path.map(({ x, y }, vertex) => [`${x} ${y}`, vertex]));
  return {
    points: Float64Array.from(largest.flatMap(({ x, y }) => [x / SCALE, y / SCALE])),
    origins: largest.map(({ x, y }) => origins.get(`${x} ${y}`) ?? -1),
    looseArea:
      parts.reduce((sum, part) => (part === largest ? sum : sum + Math.max(0, area(part))), 0) / SCALE ** 2,
  };
}

function toWhole({ x, y }: Point): Point {
  return { x: Math.round(x * SCALE), y: Math.round(y * SCALE) };
}
