export const CORNER_NAMES = ['top-left', 'top-right', 'bottom-right', 'bottom-left'] as const;

/** A place in the `Corners:` line, and so in `CORNER_NAMES`. */
export type CornerSlot = 0 | 1 | 2 | 3;
export const CORNER_SLOTS: readonly CornerSlot[] = [0, 1, 2, 3];

/** The vertex (counted from 0) in each slot. */
export type Corners = readonly [number, number, number, number];

export function mapCorners(corners: Corners, map: (vertex: number, slot: CornerSlot) => number): Corners {
  return [map(corners[0], 0), map(corners[1], 1), map(corners[2], 2), map(corners[3], 3)];
}

/**
 * 1 if the rows meet the four corners in their named order, -1 if they meet them in the opposite
 * order, and 0 if the corners repeat or are out of turn.
 */
export function cornerDirection(corners: Corners): 1 | -1 | 0 {
  if (new Set(corners).size < 4) return 0;
  const rises = CORNER_SLOTS.filter((slot) => corners[(slot + 1) % 4] > corners[slot]).length;
  return rises === 3 ? 1 : rises === 1 ? -1 : 0;
}
