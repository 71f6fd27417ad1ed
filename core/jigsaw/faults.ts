/** Why a puzzle cannot be exported. It can still be cut and shown. */
import { EndType, FillRule, JoinType, difference, inflatePaths, intersect } from 'clipper2-ts';
import type { Paths64 } from 'clipper2-ts';
import { MeasuredLine } from '../geometry/measured-line';
import { boundingBox } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { isSimplePolygon } from '../geometry/simple-polygon';
import type { FunPiece } from '../puzzle/scene';
import { Refusal } from '../refusal';
import { fromPath, gapBetween, placeOutline, STEPS_PER_CELL, toPath, UNIT_SQUARE } from './outlines';
import type { PuzzleFile } from './puzzle-file';

export interface JigsawFunPiece extends FunPiece {
  /** Its place in the file's `pieces`. */
  readonly index: number;
}

export interface JigsawFault {
  readonly kind: 'missing' | 'crossing' | 'intricate' | 'overlap' | 'border';
  /** Places in the file's `pieces`. */
  readonly pieces: readonly number[];
  readonly message: string;
  /** The rings to mark, in cells. */
  readonly areas: readonly Points[];
}

/** In cells. Outlines that come closer touch, and would pinch the piece between them to nothing. */
const TOUCH = 0.002;
/** As a multiple of its size. A word's outline is under 10, and the time to cut round one grows steeply. */
const LONGEST_OUTLINE = 40;
const MOST_NAMED = 5;

/** Also gives the fun pieces that can be cut out: those whose own outline is sound. */
export function findFaults(
  puzzle: PuzzleFile,
  funPieces: readonly JigsawFunPiece[],
  border: Points,
): { faults: JigsawFault[]; sound: JigsawFunPiece[] } {
  const faults: JigsawFault[] = [];
  const add = (kind: JigsawFault['kind'], pieces: number[], what: string, areas: Points[]): void => {
    const names = pieces.map((index) => nameOfPiece(puzzle, index)).join(' and ');
    if (areas.length > 0) faults.push({ kind, pieces, message: `${names} ${what}.`, areas });
  };
  const sound = puzzle.pieces.flatMap((piece, index) => {
    const funPiece = funPieces.find((each) => each.index === index);
    if (!funPiece) add('missing', [index], 'is missing or has errors', [placeOutline(UNIT_SQUARE, piece)]);
    else if (new MeasuredLine(funPiece.outline, 'closed').length > LONGEST_OUTLINE * piece.size)
      add('intricate', [index], 'is too intricate to cut. Simplify it', [placeOutline(UNIT_SQUARE, piece)]);
    else if (!isSimplePolygon(funPiece.outline))
      add('crossing', [index], 'has an outline that crosses itself', [funPiece.outline]);
    else return funPiece;
    return [];
  });

  const board = grown(border, -TOUCH);
  const boxes = sound.map(({ outline }) => boundingBox(outline));
  sound.forEach(({ index, outline }, order) => {
    const path = [toPath(outline)];
    add('border', [index], 'overlaps the border', difference(path, board, FillRule.NonZero).map(fromPath));
    for (const other of sound.filter((_, i) => i < order && gapBetween(boxes[i], boxes[order]) < TOUCH)) {
      const shared = intersect(path, grown(other.outline, TOUCH), FillRule.NonZero);
      add('overlap', [other.index, index], 'overlap', shared.map(fromPath));
    }
  });
  return { faults, sound };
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
