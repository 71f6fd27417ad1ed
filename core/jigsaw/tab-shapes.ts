import { interpolate } from '../geometry/distances';
import type { Point } from '../geometry/polygon';
import { directionTo, dot, lastOf, moved } from './spline';
import type { Knot } from './spline';

/** In cells. Any two cuts with tabs differ by more than this, so that no piece fits a wrong neighbour. */
export const LEAST_DIFFERENCE = 0.01;

/** Of a cut with a tab: its start, neck and the head's sides; its feet and the head's top. */
const UPRIGHT_KNOTS = [0, 2, 4, 6, 8];
const LEVEL_KNOTS = [1, 5, 9];

/**
 * How far the cut's ends, feet, neck and head reach, each across the line. It is seen with its tab on the
 * right, which is the same however a piece is turned.
 */
function shapeOf(knots: readonly Knot[]): number[] {
  const [start, end] = [knots[0].at, lastOf(knots).at];
  const centre = interpolate(start, end, 0.5);
  const chord = directionTo(start, end);
  const normal = { x: -chord.y, y: chord.x };
  const isRight = dot(directionTo(knots[1].at, knots[knots.length >> 1].at), normal) > 0;
  const seen = isRight ? knots : knots.toReversed();
  const reach = (axis: Point, knot: number): number =>
    (isRight ? 1 : -1) * dot(moved(seen[knot % seen.length].at, centre, -1), axis);
  return [
    ...UPRIGHT_KNOTS.map((knot) => reach(chord, knot)),
    ...LEVEL_KNOTS.map((knot) => reach(normal, knot)),
  ];
}

/** The shapes of a board's cuts so far, filed by their length. */
export class TabShapes {
  private readonly byLength = new Map<number, number[][]>();

  add(knots: readonly Knot[]): void {
    const shape = shapeOf(knots);
    const key = Math.floor(shape[0] / LEAST_DIFFERENCE);
    if (!this.byLength.get(key)?.push(shape)) this.byLength.set(key, [shape]);
  }

  has(knots: readonly Knot[]): boolean {
    const shape = shapeOf(knots);
    const key = Math.floor(shape[0] / LEAST_DIFFERENCE);
    const isAlike = (other: readonly number[]): boolean =>
      other.every((value, index) => Math.abs(value - shape[index]) < LEAST_DIFFERENCE);
    return [key - 1, key, key + 1].some((near) => this.byLength.get(near)?.some(isAlike));
  }
}
