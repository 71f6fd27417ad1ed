import type { Point, Points } from '../geometry/polygon';

/** An edge's line as x0, y0, x1, y1… from (0, 0) to a point on the x axis. Its tab rises towards +y. */
export type EdgePattern = readonly number[];

/** From the article "Puzzle game conceptions" (yetidi.net). */
export const STANDARD_EDGE: EdgePattern = [
  0, 0, 3, -2, 12, -3, 19, -3, 31, 0, 27, 2, 23, 6, 21, 10, 21, 12, 23, 16, 27, 20, 33, 22, 41, 22, 46, 20,
  50, 16, 52, 12, 52, 10, 50, 6, 45, 2, 43, 0, 55, -3, 62, -3, 71, -2, 74, 0,
];

/** The standard edge's knob alone, and its sizes on an edge of length one. */
export const STANDARD_KNOB = {
  pattern: STANDARD_EDGE.slice(8, -8).map((value, i) => (i % 2 === 0 ? value - 31 : value)),
  neck: 12 / 74,
  width: 31 / 74,
} as const;

export const STRAIGHT_EDGE: EdgePattern = [0, 0, 1, 0];

/** Where the tab lies for one who walks the edge on screen: 1 to the right, -1 to the left, 0 no tab. */
export type TabSide = 1 | -1 | 0;

/** The pattern laid from one point to another, turned and scaled evenly. Its ends are exactly those points. */
export function layEdge(pattern: EdgePattern, from: Point, to: Point, side: TabSide): Points {
  if (side === 0) return Float64Array.of(from.x, from.y, to.x, to.y);
  const last = pattern.length - 2;
  const dx = (to.x - from.x) / pattern[last];
  const dy = (to.y - from.y) / pattern[last];
  const line = new Float64Array(pattern.length);
  for (let i = 0; i < last; i += 2) {
    const along = pattern[i];
    const across = side * pattern[i + 1];
    line[i] = from.x + along * dx - across * dy;
    line[i + 1] = from.y + along * dy + across * dx;
  }
  line[last] = to.x;
  line[last + 1] = to.y;
  return line;
}
