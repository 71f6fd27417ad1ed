import { CORNER_SLOTS, cornerDirection } from './corners';
import type { Corners } from './corners';

/** Side n runs between the corners in slots n and n + 1. */
const SIDE_NAMES = ['top', 'right', 'bottom', 'left'] as const;

/** The rows from one corner up to the next. */
export interface Stretch {
  readonly side: (typeof SIDE_NAMES)[number];
  readonly first: number;
  readonly last: number;
  /** These rows come before the first corner, and finish the side that the last corner starts. */
  readonly wrapped: boolean;
}

/** In the rows' order: four, or five if the rows start partway along a side. */
export function stretchesOf(corners: Corners, rowCount: number): Stretch[] {
  const backwards = cornerDirection(corners) < 0;
  const slots = CORNER_SLOTS.toSorted((a, b) => corners[a] - corners[b]);
  const stretches = slots.map((slot, index) => ({
    side: SIDE_NAMES[backwards ? (slot + 3) % 4 : slot],
    first: corners[slot],
    last: (index < 3 ? corners[slots[index + 1]] : rowCount) - 1,
    wrapped: false,
  }));
  const { first } = stretches[0];
  return first
    ? [{ side: stretches[3].side, first: 0, last: first - 1, wrapped: true }, ...stretches]
    : stretches;
}
