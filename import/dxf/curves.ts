/** DXF's curves as lists of points. */
import { cross, dot, plus, scaled, unit } from './space';
import type { SpacePoint } from './space';

export const FULL_TURN = 2 * Math.PI;
/** In radians. A chord then strays from its arc by less than 1/6000 of the radius. */
const ARC_STEP = Math.PI / 90;
const STEPS_PER_SPAN = 16;
const RELAXATIONS = 30;
/** A sharp corner of a wide line reaches out by at most this many half widths. */
const MITER_LIMIT = 4;

/** From `start` on through `sweep`, in radians. The axes are vectors from the centre. */
export function ellipticArc(
  centre: SpacePoint,
  major: SpacePoint,
  minor: SpacePoint,
  start: number,
  sweep: number,
): SpacePoint[] {
  const steps = Math.max(1, Math.ceil(Math.abs(sweep) / ARC_STEP));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = start + (sweep * step) / steps;
    return plus(plus(centre, major, Math.cos(angle)), minor, Math.sin(angle));
  });
}

/** Anticlockwise. Equal angles mean a full turn. */
export function sweepBetween(start: number, end: number): number {
  const sweep = (((end - start) % FULL_TURN) + FULL_TURN) % FULL_TURN;
  return sweep > 1e-6 ? sweep : FULL_TURN;
}

/** An edge of a polyline. Its bulge is the tangent of a quarter of its arc's angle. */
export function bulgedEdge(from: SpacePoint, to: SpacePoint, bulge: number): SpacePoint[] {
  if (Math.abs(bulge) < 1e-6) return [from, to];
  const [dx, dy] = plus(to, from, -1);
  const offset = (1 - bulge * bulge) / (4 * bulge);
  const [u, v] = [offset * dy - dx / 2, -offset * dx - dy / 2];
  return ellipticArc(plus(from, [u, v, 0], -1), [u, v, 0], [-v, u, 0], 0, 4 * Math.atan(bulge));
}

/** The edge of a level line that has a width at each point. Where the width jumps, a point is given twice. */
export function wideLine(
  line: readonly SpacePoint[],
  widths: readonly number[],
  isClosed: boolean,
): SpacePoint[] {
  const sideways = (index: number, step: number): SpacePoint => {
    // The next point may be this one again, and the one after it may lie past the end of a closed line.
    for (const other of [index + step, index + 2 * step]) {
      const point = isClosed ? line.at(other % line.length) : line[other];
      const way = point ? plus(point, line[index], -1) : [0, 0, 0];
      if (Math.hypot(...way) > 1e-9 * widths[index]) return unit(cross([0, 0, step], way));
    }
    return [0, 0, 0];
  };
  const offsets = widths.map((width, index) => {
    const [before, after] = [sideways(index, -1), sideways(index, 1)];
    const miter = unit(plus(before, after));
    return scaled(miter, width / 2 / Math.max(1 / MITER_LIMIT, dot(miter, before), dot(miter, after)));
  });
  const side = (sign: number): SpacePoint[] => line.map((point, index) => plus(point, offsets[index], sign));
  return [...side(1), ...side(-1).reverse()];
}

/** A NURBS curve, by de Boor's algorithm. There are `degree + 1` more knots than control points. */
export function spline(
  controls: readonly SpacePoint[],
  weights: readonly number[],
  knots: readonly number[],
): SpacePoint[] {
  const degree = knots.length - controls.length - 1;
  const weighted = controls.map((point, i) => scaled([...point, 1], weights.at(i) ?? 1));
  const line: SpacePoint[] = [];
  for (let span = degree; span < controls.length; span++) {
    if (knots[span + 1] <= knots[span]) continue;
    for (let step = line.length > 0 ? 1 : 0; step <= STEPS_PER_SPAN; step++) {
      const t = knots[span] + ((knots[span + 1] - knots[span]) * step) / STEPS_PER_SPAN;
      const points = weighted.slice(span - degree, span + 1);
      for (let level = 1; level <= degree; level++) {
        for (let i = degree; i >= level; i--) {
          const low = knots[span - degree + i];
          const share = (t - low) / (knots[span + 1 + i - level] - low);
          points[i] = plus(scaled(points[i - 1], 1 - share), points[i], share);
        }
      }
      line.push(scaled(points[degree].slice(0, 3), 1 / points[degree][3]));
    }
  }
  return line;
}

/** The closed curve with evenly spaced knots. */
export function periodicSpline(controls: readonly SpacePoint[], degree: number): SpacePoint[] {
  const wrapped = [...controls, ...controls.slice(0, degree)];
  return spline(wrapped, [], [...Array(wrapped.length + degree + 1).keys()]);
}

/** The smooth cubic through the points, by chord length, with unbent ends unless their directions are given. */
export function splineThrough(
  fitted: readonly SpacePoint[],
  isClosed: boolean,
  first?: SpacePoint,
  last?: SpacePoint,
): SpacePoint[] {
  const stops = [...fitted, ...(isClosed ? fitted.slice(0, 1) : [])].filter(
    (point, i, all) => i === 0 || String(point) !== String(all[i - 1]),
  );
  const spans = stops.slice(1).map((point, i) => {
    const chord = plus(point, stops[i], -1);
    return { from: i, to: i + 1, length: Math.hypot(...chord), slope: unit(chord) };
  });
  const tangents: SpacePoint[] = stops.map(() => [0, 0, 0]);
  for (let round = 0; round < RELAXATIONS; round++) {
    for (let i = 0; i < stops.length; i++) {
      const before = i > 0 || isClosed ? spans.at(i - 1) : undefined;
      const after = spans.at(i) ?? (isClosed ? spans.at(0) : undefined);
      const given = before ? !after && last : first;
      // The condition for equal curvature on both sides of a point.
      let [pull, weight]: [SpacePoint, number] = [[0, 0, 0], 0];
      for (const [span, end] of [
        [before, 'from'],
        [after, 'to'],
      ] as const) {
        if (!span) continue;
        pull = plus(pull, plus(scaled(span.slope, 3), tangents[span[end]], -1), 1 / span.length);
        weight += 2 / span.length;
      }
      tangents[i] = given ? unit(given) : scaled(pull, 1 / weight);
    }
  }
  return spans.flatMap(({ from, to, length }) => {
    const handles = [
      plus(stops[from], tangents[from], length / 3),
      plus(stops[to], tangents[to], -length / 3),
    ];
    return spline([stops[from], ...handles, stops[to]], [], [0, 0, 0, 0, 1, 1, 1, 1]);
  });
}
