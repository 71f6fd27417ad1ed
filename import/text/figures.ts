/** Areas with holes, in whole numbers, and the few things that lettering does with them. */
import { EndType, FillRule, JoinType, area, difference, inflatePaths, union } from 'clipper2-ts';
import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import { boundingBox } from '../../core/geometry/polygon';
import type { Box, Point, Points } from '../../core/geometry/polygon';

/** The size of the letters, which is about the height of a line. */
export const EM = 10_000;

/** Rings with a positive area, and their holes with a negative one. */
export type Contours = Point[][];

const ARC_ERROR = 0.001 * EM;

export function fromLines(lines: readonly (readonly number[])[]): Contours {
  const ringOf = (line: readonly number[]): Point[] =>
    line.flatMap((x, i) => (i % 2 ? [] : { x: Math.round(x), y: Math.round(line[i + 1]) }));
  return unite([lines.map(ringOf)]);
}

export function toPoints(ring: readonly Point[]): Points {
  return Float64Array.from(ring.flatMap(({ x, y }) => [x, y]));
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

/** Shrinks it, for a negative distance. Corners stay sharp. */
export function grown(figure: Contours, distance: number): Contours {
  return inflatePaths(figure, distance, JoinType.Miter, EndType.Polygon);
}

/** A stroke with round ends. */
export function bar(from: Point, to: Point, width: number): Contours {
  return inflatePaths([[from, to]], width / 2, JoinType.Round, EndType.Round, 2, ARC_ERROR);
}

export function isHole(ring: Point[]): boolean {
  return area(ring) < 0;
}

/** Each ring with its holes. */
export function partsOf(figure: Contours): Contours[] {
  const holes = figure.filter(isHole);
  return figure
    .filter((ring) => !isHole(ring))
    .map((ring) => [ring, ...holes.filter(([{ x, y }]) => pointInPolygon(toPoints(ring), x, y))]);
}

/** Twice the area over the length of the edge: the width of a long, even stroke. */
export function strokeWidthOf(figure: Contours): number {
  const lengthOf = (ring: readonly Point[]): number =>
    ring.reduce(
      (sum, { x, y }, i) =>
        sum + Math.hypot(x - ring[(i + 1) % ring.length].x, y - ring[(i + 1) % ring.length].y),
      0,
    );
  return (
    (2 * figure.reduce((sum, ring) => sum + area(ring), 0)) /
    figure.reduce((sum, ring) => sum + lengthOf(ring), 0)
  );
}

/** Where the figure's edges cross an upright line (`x`) or a level one (`y`), in order along it. */
export function crossingsOf(
  figure: Contours,
  axis: keyof Point,
  at: number,
): { place: number; ring: Point[] }[] {
  const along = axis === 'x' ? 'y' : 'x';
  const crossings = figure.flatMap((ring) =>
    ring.flatMap((from, i) => {
      const to = ring[(i + 1) % ring.length];
      if (from[axis] <= at === to[axis] <= at) return [];
      return {
        ring,
        place: from[along] + ((to[along] - from[along]) * (at - from[axis])) / (to[axis] - from[axis]),
      };
    }),
  );
  return crossings.sort((a, b) => a.place - b.place);
}
