/** DXF's curves as lines: x0, y0, x1, y1… */
import { pointOnBezier } from '../vector/bezier';

export type Pair = readonly [x: number, y: number];

export const FULL_TURN = 2 * Math.PI;
/** In radians. A chord then strays from its arc by less than 1/6000 of the radius. */
const ARC_STEP = Math.PI / 90;
const STEPS_PER_SPAN = 16;
const RELAXATIONS = 30;

/** From `start` on through `sweep`, in radians. The axes are vectors from the centre. */
export function ellipticArc(centre: Pair, major: Pair, minor: Pair, start: number, sweep: number): number[] {
  const steps = Math.max(1, Math.ceil(Math.abs(sweep) / ARC_STEP));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = start + (sweep * step) / steps;
    return centre.map(
      (middle, axis) => middle + major[axis] * Math.cos(angle) + minor[axis] * Math.sin(angle),
    );
  }).flat();
}

/** Anticlockwise. Equal angles mean a full turn. */
export function sweepBetween(start: number, end: number): number {
  const sweep = (((end - start) % FULL_TURN) + FULL_TURN) % FULL_TURN;
  return sweep > 1e-6 ? sweep : FULL_TURN;
}

/** A vertex's bulge bends the edge that leaves it: it is the tangent of a quarter of the arc's angle. */
export function bulgedLine(
  vertices: readonly Pair[],
  bulges: readonly number[],
  isClosed: boolean,
): number[] {
  const stops = isClosed ? [...vertices, ...vertices.slice(0, 1)] : vertices;
  return stops.flatMap(([x, y], index) => {
    const bulge = bulges[index];
    if (index === stops.length - 1 || Math.abs(bulge) < 1e-6) return [x, y];
    const [dx, dy] = [stops[index + 1][0] - x, stops[index + 1][1] - y];
    const offset = (1 - bulge * bulge) / (4 * bulge);
    const [u, v] = [offset * dy - dx / 2, -offset * dx - dy / 2];
    return ellipticArc([x - u, y - v], [u, v], [-v, u], 0, 4 * Math.atan(bulge)).slice(0, -2);
  });
}

/** A NURBS curve, by de Boor's algorithm. There are `degree + 1` more knots than control points. */
export function spline(
  controls: readonly Pair[],
  weights: readonly number[],
  knots: readonly number[],
): number[] {
  const degree = knots.length - controls.length - 1;
  const weighted = controls.map((point, i) => [...point, 1].map((value) => value * (weights.at(i) ?? 1)));
  const line: number[] = [];
  for (let span = degree; span < controls.length; span++) {
    if (knots[span + 1] <= knots[span]) continue;
    for (let step = line.length > 0 ? 1 : 0; step <= STEPS_PER_SPAN; step++) {
      const t = knots[span] + ((knots[span + 1] - knots[span]) * step) / STEPS_PER_SPAN;
      const points = weighted.slice(span - degree, span + 1);
      for (let level = 1; level <= degree; level++) {
        for (let i = degree; i >= level; i--) {
          const low = knots[span - degree + i];
          const share = (t - low) / (knots[span + 1 + i - level] - low);
          points[i] = points[i].map((value, axis) => (1 - share) * points[i - 1][axis] + share * value);
        }
      }
      const [x, y, weight] = points[degree];
      line.push(x / weight, y / weight);
    }
  }
  return line;
}

/** The smooth cubic through the points, by chord length, with unbent ends unless their directions are given. */
export function splineThrough(
  fitted: readonly Pair[],
  isClosed: boolean,
  first?: Pair,
  last?: Pair,
): number[] {
  const stops = [...fitted, ...(isClosed ? fitted.slice(0, 1) : [])].filter(
    ([x, y], i, all) => i === 0 || x !== all[i - 1][0] || y !== all[i - 1][1],
  );
  const spans = stops.slice(1).map(([x, y], i) => {
    const length = Math.hypot(x - stops[i][0], y - stops[i][1]);
    return { from: i, to: i + 1, length, slope: [(x - stops[i][0]) / length, (y - stops[i][1]) / length] };
  });
  const tangents = stops.map(() => [0, 0]);
  for (let round = 0; round < RELAXATIONS; round++) {
    for (let i = 0; i < stops.length; i++) {
      const before = i > 0 || isClosed ? spans.at(i - 1) : undefined;
      const after = spans.at(i) ?? (isClosed ? spans.at(0) : undefined);
      const sides = [before && { ...before, other: before.from }, after && { ...after, other: after.to }];
      const present = sides.flatMap((side) => side ?? []);
      const given = before ? !after && last : first;
      // The condition for equal curvature on both sides of a point.
      tangents[i] = [0, 1].map((axis) =>
        given
          ? given[axis] / Math.hypot(...given)
          : present.reduce(
              (sum, { slope, other, length }) => sum + (3 * slope[axis] - tangents[other][axis]) / length,
              0,
            ) / present.reduce((sum, { length }) => sum + 2 / length, 0),
      );
    }
  }
  const line = spans.flatMap(({ from, to, length }) => {
    const handle = (at: number, way: number): number[] =>
      stops[at].map((value, axis) => value + (way * length * tangents[at][axis]) / 3);
    const controls = [...stops[from], ...handle(from, 1), ...handle(to, -1), ...stops[to]];
    return Array.from({ length: STEPS_PER_SPAN }, (_, step) =>
      pointOnBezier(controls, step / STEPS_PER_SPAN),
    ).flat();
  });
  return [...line, ...(stops.at(-1) ?? [])];
}
