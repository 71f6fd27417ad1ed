/** Mirror symmetry about an upright line (axis `x`) or a level one (axis `y`). */
import { boundingBox, vertexCount } from './polygon';
import type { Points } from './polygon';

/** The coordinate that a mirroring changes. */
export type MirrorAxis = 'x' | 'y';

/** How many lines are laid across the ring, and how many of them must agree. */
const SCANS = 61;
const AGREEING = 21;
/** How closely, as a share of the ring's breadth. */
const AGREEMENT = 0.02;
/** Of two axes that fit as well, this picks the more central. */
const PULL_TO_MIDDLE = 0.001;

/**
 * Where the ring is most nearly symmetric: the middle on which a third of its breadths agree, or else
 * the middle of its box. So the axis stays where it was when one half is edited.
 */
export function symmetryAxis(ring: Points, axis: MirrorAxis): number {
  const { left, top, right, bottom } = boundingBox(ring);
  const [across, start, end] = axis === 'x' ? [0, top, bottom] : [1, left, right];
  const [boxMiddle, breadth] =
    axis === 'x' ? [(left + right) / 2, right - left] : [(top + bottom) / 2, bottom - top];
  const middles = Array.from({ length: SCANS }, (_, scan) =>
    middleAt(ring, across, start + ((scan + 0.5) / SCANS) * (end - start)),
  ).sort((a, b) => a - b);

  const spread = (first: number): number => middles[first + AGREEING - 1] - middles[first];
  const cost = (first: number): number =>
    spread(first) + PULL_TO_MIDDLE * Math.abs(middles[first + (AGREEING >> 1)] - boxMiddle);
  let closest = 0;
  for (let first = 1; first + AGREEING <= SCANS; first++) if (cost(first) < cost(closest)) closest = first;
  const middle = middles[closest + (AGREEING >> 1)];
  const isClear = spread(closest) <= AGREEMENT * breadth;
  // The box's middle has no noise from interpolating.
  return isClear && Math.abs(middle - boxMiddle) > 1e-9 * breadth ? middle : boxMiddle;
}

/** Halfway between the ring's outermost crossings of one line. `across` is 0 for x and 1 for y. */
function middleAt(ring: Points, across: number, level: number): number {
  const count = vertexCount(ring);
  let [least, most] = [Infinity, -Infinity];
  for (let from = count - 1, to = 0; to < count; from = to++) {
    const a = ring[2 * from + 1 - across] - level;
    const b = ring[2 * to + 1 - across] - level;
    if (a < 0 === b < 0) continue;
    const value = ring[2 * from + across] + (a / (a - b)) * (ring[2 * to + across] - ring[2 * from + across]);
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  return (least + most) / 2;
}
