/** A DXF's points have three coordinates, and a flat drawing may lie in any plane. */
import type { Points } from '../../core/geometry/polygon';

/** x, y and z. */
export type SpacePoint = readonly number[];

/** A coordinate system: its three axes and its origin. */
export type SpaceAxes = readonly [x: SpacePoint, y: SpacePoint, z: SpacePoint, origin: SpacePoint];

const [X, Y, Z, ORIGIN] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [0, 0, 0],
];
export const WORLD: SpaceAxes = [X, Y, Z, ORIGIN];

/** As a share of a drawing's size: how far from a plane a point may be and still lie in it. */
const FLATNESS = 1e-3;

export const plus = (a: SpacePoint, b: SpacePoint, times = 1): SpacePoint =>
  a.map((value, i) => value + times * b[i]);
export const scaled = (a: SpacePoint, factor: number): SpacePoint => a.map((value) => value * factor);
export const unit = (a: SpacePoint): SpacePoint => scaled(a, 1 / (Math.hypot(...a) || 1));
export const dot = (a: SpacePoint, b: SpacePoint): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = ([a, b, c]: SpacePoint, [x, y, z]: SpacePoint): SpacePoint => [
  b * z - c * y,
  c * x - a * z,
  a * y - b * x,
];

export function place([x, y, z, origin]: SpaceAxes, point: SpacePoint): SpacePoint {
  return origin.map((start, i) => start + point[0] * x[i] + point[1] * y[i] + point[2] * z[i]);
}

/** The inner axes, which are given in the outer ones. */
export function nestAxes(outer: SpaceAxes, [x, y, z, origin]: SpaceAxes): SpaceAxes {
  const turn = (axis: SpacePoint): SpacePoint => place([outer[0], outer[1], outer[2], ORIGIN], axis);
  return [turn(x), turn(y), turn(z), place(outer, origin)];
}

/** The axes of a flat entity, by DXF's "arbitrary axis algorithm". */
export function axesFacing(direction: SpacePoint): SpaceAxes {
  const normal = direction.some(Boolean) ? unit(direction) : Z;
  const x = unit(cross(Math.abs(normal[0]) < 1 / 64 && Math.abs(normal[1]) < 1 / 64 ? Y : Z, normal));
  return [x, cross(normal, x), normal, ORIGIN];
}

/**
 * The axes of a view that looks straight at the lines: from above, the front or the right, whichever is
 * nearest. Undefined if they lie neither in one plane nor each at one height.
 */
export function viewOf(lines: readonly Float64Array[]): SpaceAxes | undefined {
  const start = [...(lines.at(0) ?? ORIGIN).slice(0, 3)];
  const offsetOf = (line: Float64Array, at: number): SpacePoint =>
    start.map((value, i) => line[at + i] - value);
  const farthest = (measure: (offset: SpacePoint) => number): SpacePoint => {
    let best: SpacePoint = ORIGIN;
    for (const line of lines) {
      for (let at = 0; at < line.length; at += 3)
        if (measure(offsetOf(line, at)) > measure(best)) best = offsetOf(line, at);
    }
    return best;
  };
  if (lines.every((line) => line.every((value, i) => i % 3 < 2 || value === start[2]))) return WORLD;
  const along = farthest((offset) => dot(offset, offset));
  const tolerance = FLATNESS * Math.hypot(...along);
  const normal = unit(
    cross(
      along,
      farthest((offset) => Math.hypot(...cross(along, offset))),
    ),
  );
  const isFlat =
    Math.abs(
      dot(
        normal,
        farthest((offset) => Math.abs(dot(normal, offset))),
      ),
    ) <= tolerance;
  if (!isFlat || Math.hypot(normal[0], normal[1]) < FLATNESS) {
    const isLevel = (line: Float64Array): boolean =>
      line.every((value, i) => i % 3 < 2 || Math.abs(value - line[2]) <= tolerance);
    return isFlat || lines.every(isLevel) ? WORLD : undefined;
  }
  const side = [Z, scaled(Y, -1), X].reduce((a, b) =>
    Math.abs(dot(b, normal)) > Math.abs(dot(a, normal)) ? b : a,
  );
  const toViewer = scaled(normal, Math.sign(dot(side, normal)));
  const right = unit(cross(side === Z ? Y : Z, toViewer));
  return [right, cross(toViewer, right), toViewer, ORIGIN];
}

/** As the view shows it, with y downward. */
export function project([right, up]: SpaceAxes, line: Float64Array): Points {
  return Float64Array.from({ length: (2 * line.length) / 3 }, (_, i) => {
    const [axis, at] = [i % 2 ? up : right, 3 * (i >> 1)];
    const along = axis[0] * line[at] + axis[1] * line[at + 1] + axis[2] * line[at + 2];
    return i % 2 ? 0 - along : along;
  });
}
