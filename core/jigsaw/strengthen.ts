/** The two ways to rid a fun piece of its thin parts. Both measure as `findWeakParts` does, in the board's cells. */
import { middleLines } from '../edit/shaping/middle-lines';
import { applyStrokes } from '../geometry/boolean';
import { findGaps } from '../geometry/gaps';
import { MeasuredLine } from '../geometry/measured-line';
import { boundingBox, longerSide, pickVertices } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { simplify } from '../geometry/simplify';
import { withBestCorners } from '../puzzle/best-corners';
import type { CorneredOutline } from '../puzzle/best-corners';
import { thinSearch } from '../puzzle/thin-limits';
import { placeOutline } from './outlines';
import type { PlacedPiece, PuzzleFile } from './puzzle-file';

/** Sizes are tried in steps of this factor, up to this many times the present one. */
const GROWTH = { step: 1.06, most: 2.5 };
/** A widened part gets this much more than it needs, which leaves room for rounding and simplifying. */
const MARGIN = 1.2;
/** Widening one part can narrow the next, so it is repeated. Inlets that are still thin after some rounds are filled. */
const ROUNDS = { opening: 3, all: 10 };
/** In cells. Widened to more, little of any shape would be left. */
const MOST_WIDTH = 0.3;

/** The least size at which the piece has no thin part. Undefined if that is too large, as for a pointed notch. */
export function sturdySize(puzzle: PuzzleFile, piece: PlacedPiece, points: Points): number | undefined {
  const { columns, rows } = puzzle.grid;
  for (let factor = GROWTH.step; factor < GROWTH.most; factor *= GROWTH.step) {
    const size = Math.ceil(100 * factor * piece.size) / 100;
    const ring = placeOutline(points, { ...piece, size });
    const { left, top, right, bottom } = boundingBox(ring);
    if (right - left >= columns || bottom - top >= rows) return undefined;
    if (isSturdy(ring, leastWidth(puzzle))) return size;
  }
  return undefined;
}

/** The template's outline without thin parts, and the size that keeps its scale. Undefined if there is none. */
export function thickened(
  puzzle: PuzzleFile,
  { size }: PlacedPiece,
  points: Points,
): (CorneredOutline & { readonly size: number }) | undefined {
  const width = leastWidth(puzzle);
  if (width > MOST_WIDTH) return undefined;
  let ring = placeOutline(points, { x: size / 2, y: size / 2, size, angle: 0, mirror: false });
  for (let round = 0; round < ROUNDS.all; round++) {
    const { necks, inlets } = middleLines(ring, 1.03 * width);
    const opened = applyStrokes(ring, { width: MARGIN * width, cut: inlets, added: necks });
    // Opening an inlet may chip off a crumb, but not a part of the shape.
    const isOpened = round < ROUNDS.opening && opened.looseArea < width ** 2;
    const wide = isOpened
      ? opened
      : applyStrokes(ring, { width: MARGIN * width, cut: [], added: [...necks, ...inlets] });
    const kept = simplify(wide.points, { maxVertices: Infinity, tolerance: width / 50 });
    ring = pickVertices(wide.points, kept);
    // A template's unit is a hundredth of a cell, with two decimals.
    const written = ring.map((value) => Math.round(value * 10_000) / 100);
    const outline = isSturdy(ring, width) && isSimplePolygon(written) ? withBestCorners(written) : undefined;
    if (outline) return { ...outline, size: Math.round(1000 * longerSide(boundingBox(ring))) / 1000 };
  }
  return undefined;
}

/** In cells. */
function leastWidth({ grid, cut }: PuzzleFile): number {
  return (cut.narrowest * grid.columns) / (cut.width ?? Infinity);
}

function isSturdy(ring: Points, width: number): boolean {
  // A little more is asked, since turning or moving a piece shifts where its outline is measured.
  return findGaps(new MeasuredLine(ring, 'closed'), thinSearch(1.03 * width)).length === 0;
}
