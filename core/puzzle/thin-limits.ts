import type { GapSearch } from '../geometry/gaps';

/** A piece is thin where two points of its outline are closer than this, in cells, */
export const THIN_WIDTH = 0.03;
/** yet at least this far apart along the outline, both ways. */
export const THIN_APART = 0.3;

/** Thickened to more than this, little of any shape would be left. */
export const MOST_THICKENED_WIDTH = 0.2;

/** A ring that is measured for thin parts may stray so far from the true one: a hundredth of a pixel. */
export const THIN_TOLERANCE = 1e-4;

/**
 * A longer outline, in cells, cannot keep its distance from itself within a piece's reach. It is thin
 * already, and holding the spokes against it would take time that grows with its length.
 */
export const LONGEST_STURDY_OUTLINE = 100;

/** How to look for parts under a width. One that is exactly so wide is not thin, however it rounds. */
export function thinSearch(width = THIN_WIDTH): GapSearch {
  // With this `apart`, a plain corner of over 39° is never thin, however great the width.
  return { width: width - 1e-9, apart: Math.max(THIN_APART, 3 * width), step: 0.14, most: 300 };
}
