/** Why a puzzle cannot be exported. It can still be cut and shown. */
import { EndType, FillRule, JoinType, difference, inflatePaths, intersect } from 'clipper2-ts';
import type { Paths64 } from 'clipper2-ts';
import { boundingBox } from '../geometry/polygon';
import type { Box, Points } from '../geometry/polygon';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { Refusal } from '../refusal';
import type { JigsawFunPiece } from './jigsaw';
import { fromPath, placeOutline, STEPS_PER_CELL, toPath, UNIT_SQUARE } from './outlines';
import type { PuzzleFile } from './puzzle-file';

export interface JigsawFault {
  readonly kind: 'missing' | 'crossing' | 'overlap' | 'border';
  /** Places in the file's `pieces`. */
  readonly pieces: readonly number[];
  readonly message: string;
  /** The rings to mark, in cells. */
  readonly areas: readonly Points[];
}

/** In cells. Outlines that come closer touch, and would pinch the piece between them to nothing. */
const TOUCH = 0.002;
const MOST_NAMED = 5;

export function findFaults(
  puzzle: PuzzleFile,
  funPieces: readonly JigsawFunPiece[],
  border: Points,
): JigsawFault[] {
  const faults: JigsawFault[] = [];
  const add = (kind: JigsawFault['kind'], pieces: number[], what: string, areas: Points[]): void => {
    const names = pieces.map((index) => nameOfPiece(puzzle, index)).join(' and ');
    if (areas.length > 0) faults.push({ kind, pieces, message: `${names} ${what}.`, areas });
  };
  const placed = new Set(funPieces.map(({ index }) => index));
  puzzle.pieces.forEach((piece, index) => {
    if (!placed.has(index))
      add('missing', [index], 'is missing or has errors', [placeOutline(UNIT_SQUARE, piece)]);
  });

  const board = grown(border, -TOUCH);
  const boxes = funPieces.map(({ outline }) => boundingBox(outline));
  funPieces.forEach(({ index, outline }, order) => {
    if (!isSimplePolygon(outline)) add('crossing', [index], 'has an outline that crosses itself', [outline]);
    const path = [toPath(outline)];
    add('border', [index], 'overlaps the border', difference(path, board, FillRule.NonZero).map(fromPath));
    for (const other of funPieces.filter((_, i) => i < order && areNear(boxes[i], boxes[order]))) {
      const shared = intersect(path, grown(other.outline, TOUCH), FillRule.NonZero);
      add('overlap', [other.index, index], 'overlap', shared.map(fromPath));
    }
  });
  return faults;
}

export function requireNoFaults(faults: readonly JigsawFault[]): void {
  const named = faults.slice(0, MOST_NAMED).map(({ message }) => message);
  const more = faults.length > MOST_NAMED ? [`There are ${faults.length} such faults in all.`] : [];
  if (faults.length > 0) throw new Refusal([...named, ...more].join(' '));
}

/** As in `cat.asc (pieces[2])`. */
export function nameOfPiece({ pieces }: PuzzleFile, index: number): string {
  return `${pieces[index].template} (pieces[${index}])`;
}

function grown(ring: Points, cells: number): Paths64 {
  return inflatePaths([toPath(ring)], cells * STEPS_PER_CELL, JoinType.Miter, EndType.Polygon);
}

function areNear(a: Box, b: Box): boolean {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < TOUCH;
}
