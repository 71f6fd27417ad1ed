/**
 * Smooth lines through points with directions. The cut uses only arithmetic and square roots, which unlike
 * sines come out the same on every machine.
 */
import { squaredDistance } from '../geometry/distances';
import type { Point } from '../geometry/polygon';

export type PointLine = readonly Point[];

export interface Knot {
  readonly at: Point;
  /** Of length one. */
  readonly direction: Point;
}

/** In cells: no segment is longer, and none strays farther from its curve than `TOLERANCE`. */
export const LONGEST_SEGMENT = 0.06;
const TOLERANCE = 0.0006;

export function lastOf<Item>(items: readonly Item[]): Item {
  return items[items.length - 1];
}

export function lengthBetween(a: Point, b: Point): number {
  return Math.sqrt(squaredDistance(a, b));
}

export function unit(x: number, y: number): Point {
  const length = Math.sqrt(x * x + y * y) || 1;
  return { x: x / length, y: y / length };
}

export function directionTo(from: Point, to: Point): Point {
  return unit(to.x - from.x, to.y - from.y);
}

export function opposite({ x, y }: Point): Point {
  return { x: -x, y: -y };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function moved(from: Point, direction: Point, length: number): Point {
  return { x: from.x + length * direction.x, y: from.y + length * direction.y };
}

/** How far along the line each of its points lies. */
export function distancesAlong(line: PointLine): number[] {
  const along = [0];
  for (let i = 1; i < line.length; i++) along.push(along[i - 1] + lengthBetween(line[i - 1], line[i]));
  return along;
}

/** Cubic Béziers that are arcs of a circle wherever two knots allow one. It holds the knots' own points. */
export function spline(knots: readonly Knot[]): Point[] {
  const line = [knots[0].at];
  for (let i = 1; i < knots.length; i++) {
    const [{ at: a, direction: leaving }, { at: d, direction: arriving }] = [knots[i - 1], knots[i]];
    const [chord, length] = [directionTo(a, d), lengthBetween(a, d)];
    const handle = (direction: Point): number => (2 * length) / (3 + 3 * Math.max(0, dot(direction, chord)));
    const [b, c] = [moved(a, leaving, handle(leaving)), moved(d, arriving, -handle(arriving))];
    const bend = Math.max(secondDifference(a, b, c), secondDifference(b, c, d));
    const speed = 3 * Math.max(handle(leaving), handle(arriving));
    const steps = Math.ceil(Math.max(Math.sqrt((0.75 * bend) / TOLERANCE), speed / LONGEST_SEGMENT));
    for (let step = 1; step < steps; step++) {
      const t = step / steps;
      const s = 1 - t;
      line.push({
        x: s * s * (s * a.x + 3 * t * b.x) + t * t * (3 * s * c.x + t * d.x),
        y: s * s * (s * a.y + 3 * t * b.y) + t * t * (3 * s * c.y + t * d.y),
      });
    }
    line.push(d);
  }
  return line;
}

function secondDifference(a: Point, b: Point, c: Point): number {
  return lengthBetween({ x: a.x + c.x, y: a.y + c.y }, { x: 2 * b.x, y: 2 * b.y });
}
