/** The outlines that the ordinary pieces fill the space between: the border, and the fun pieces'. */
import { FillRule, difference } from 'clipper2-ts';
import type { Path64 } from 'clipper2-ts';
import { interpolate } from '../geometry/distances';
import { signedArea, toPoints, vertexAt, vertexCount } from '../geometry/polygon';
import type { Box, Point, Points } from '../geometry/polygon';
import { reversePoints, transformPoints } from '../geometry/transform';
import type { Grid } from '../puzzle/cut';
import { normalizingTransform } from '../puzzle/normalize';
import type { PlacedPiece } from './puzzle-file';
import { directionTo, lengthBetween, LONGEST_SEGMENT, moved, spline } from './spline';
import type { PointLine } from './spline';

/** Clipper counts in whole numbers, so outlines lie on a lattice. It also hides how a machine rounds a sine. */
export const STEPS_PER_CELL = 2 ** 20;

/** It stands in for a template that is missing. */
export const UNIT_SQUARE = Float64Array.of(0, 0, 1, 0, 1, 1, 0, 1);

/** A template's outline on the board, in cells, clockwise. */
export function placeOutline(
  points: Points,
  { x, y, size, angle, mirror }: Omit<PlacedPiece, 'template'>,
): Points {
  const ring = transformPoints(normalizingTransform(points, null), points);
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  for (let i = 0; i < ring.length; i += 2) {
    const [across, down] = [(mirror ? -size : size) * ring[i], size * ring[i + 1]];
    ring[i] = x + cos * across - sin * down;
    ring[i + 1] = y + sin * across + cos * down;
  }
  return fromPath(toPath(signedArea(ring) < 0 ? reversePoints(ring) : ring));
}

export function borderOf({ columns, rows }: Grid, radius: number): Points {
  const corners = [
    { x: 0, y: 0 },
    { x: columns, y: 0 },
    { x: columns, y: rows },
    { x: 0, y: rows },
  ];
  const ring = corners.flatMap((corner, index) => {
    const [arriving, leaving] = [
      directionTo(corners[(index + 3) % 4], corner),
      directionTo(corner, corners[(index + 1) % 4]),
    ];
    return spline([
      { at: moved(corner, arriving, -radius), direction: arriving },
      { at: moved(corner, leaving, radius), direction: leaving },
    ]);
  });
  return fromPath(toPath(toPoints(ring)));
}

export interface Walls {
  /** Each returns to its first point, and has the ordinary pieces on its right. */
  readonly lines: readonly PointLine[];
  /** The points that were added along straight edges, for cuts to end on. */
  readonly added: ReadonlySet<Point>;
}

/** Cuts the fun pieces out of the board. They may overlap each other and the border. */
export function wallsOf(border: Points, outlines: readonly Points[]): Walls {
  const added = new Set<Point>();
  const lines = difference([toPath(border)], outlines.map(toPath), FillRule.NonZero).map((path) => {
    const ring = path.map(({ x, y }) => ({ x: x / STEPS_PER_CELL, y: y / STEPS_PER_CELL }));
    const line = [ring[0]];
    ring.forEach((from, index) => {
      const to = ring[(index + 1) % ring.length];
      const steps = Math.ceil(lengthBetween(from, to) / LONGEST_SEGMENT);
      for (let step = 1; step < steps; step++)
        added.add(line[line.push(interpolate(from, to, step / steps)) - 1]);
      line.push(to);
    });
    return line;
  });
  return { lines, added };
}

/** Without vertices that repeat the one before. */
export function toPath(ring: Points): Path64 {
  const steps = ring.map((value) => Math.round(value * STEPS_PER_CELL));
  const path = Array.from({ length: vertexCount(ring) }, (_, vertex) => vertexAt(steps, vertex));
  const distinct = path.filter(({ x, y }, i) => x !== path.at(i - 1)?.x || y !== path.at(i - 1)?.y);
  return distinct.length > 0 ? distinct : path.slice(0, 1);
}

export function fromPath(path: Path64): Points {
  return toPoints(path).map((steps) => steps / STEPS_PER_CELL);
}

/** Along x or y, whichever is more. Negative if they overlap. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}
