/** Areas with holes. The clipping library counts in whole numbers, so a figure should be thousands of units large. */
import { EndType, FillRule, JoinType, area, difference, inflatePaths, union } from 'clipper2-ts';
import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import { boundingBox, distance, toPoints } from '../../core/geometry/polygon';
import type { Box, Point } from '../../core/geometry/polygon';

/** Rings with a positive area, and their holes with a negative one. */
export type Contours = Point[][];

/** A ring given as x0, y0, x1, y1… */
export function ringOf(coordinates: ArrayLike<number>): Point[] {
  return Array.from({ length: coordinates.length / 2 }, (_, i) => ({
    x: Math.round(coordinates[2 * i]),
    y: Math.round(coordinates[2 * i + 1]),
  }));
}

export function boxOf(figure: Contours): Box {
  return boundingBox(toPoints(figure.flat()));
}

export function moved(figure: Contours, across: number, down: number): Contours {
  return figure.map((ring) =>
    ring.map(({ x, y }) => ({ x: x + Math.round(across), y: y + Math.round(down) })),
  );
}

export function unite(figures: readonly Contours[]): Contours {
  return union(figures.flat(), FillRule.NonZero);
}

export function subtract(figure: Contours, cut: Contours): Contours {
  return difference(figure, cut, FillRule.NonZero);
}

/** A negative amount shrinks it. Corners stay sharp. */
export function grown(figure: Contours, amount: number): Contours {
  return inflatePaths(figure, amount, JoinType.Miter, EndType.Polygon);
}

/** A stroke with round ends. */
export function bar(from: Point, to: Point, width: number): Contours {
  return inflatePaths([[from, to]], width / 2, JoinType.Round, EndType.Round, 2, width / 100);
}

export function areaOf(figure: Contours): number {
  return figure.reduce((sum, ring) => sum + area(ring), 0);
}

export function isHole(ring: Point[]): boolean {
  return area(ring) < 0;
}

/** Each outer ring followed by its holes, the largest part first. */
export function partsOf(figure: Contours): Contours[] {
  const parts = figure
    .filter((ring) => !isHole(ring))
    .map((ring) => ({ rings: [ring], points: toPoints(ring), size: area(ring) }))
    .sort((a, b) => b.size - a.size);
  for (const hole of figure.filter(isHole)) {
    const [{ x, y }] = hole;
    parts
      .findLast(({ points, size }) => size > -area(hole) && pointInPolygon(points, x, y))
      ?.rings.push(hole);
  }
  return parts.map(({ rings }) => rings);
}

/** Twice the area over the length of the edge: the width of a long, even stroke. */
export function strokeWidthOf(figure: Contours): number {
  const lengthOf = (ring: readonly Point[]): number =>
    ring.reduce((sum, point, i) => sum + distance(point, ring[(i + 1) % ring.length]), 0);
  return (2 * areaOf(figure)) / figure.reduce((sum, ring) => sum + lengthOf(ring), 0);
}

/** Where the figure's edges cross an upright line (`x`) or a level one (`y`), in order along it. */
export function crossingsOf(figure: Contours, axis: keyof Point, at: number): number[] {
  const along = axis === 'x' ? 'y' : 'x';
  const crossings = figure.flatMap((ring) =>
    ring.flatMap((from, i) => {
      const to = ring[(i + 1) % ring.length];
      if (from[axis] <= at === to[axis] <= at) return [];
      return from[along] + ((to[along] - from[along]) * (at - from[axis])) / (to[axis] - from[axis]);
    }),
  );
  return crossings.sort((a, b) => a - b);
}
