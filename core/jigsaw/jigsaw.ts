/** From a puzzle file and its templates to the pieces. */
import type { Points } from '../geometry/polygon';
import { cutBoard } from '../puzzle/cut';
import type { Piece } from '../puzzle/cut';
import type { FunTemplate } from '../puzzle/scene';
import { placeOutline } from './outlines';
import type { PuzzleFile } from './puzzle-file';

/** By their paths as the puzzle writes them. One that is missing or has errors is left out. */
export type JigsawTemplates = ReadonlyMap<string, FunTemplate>;

export interface JigsawFunPiece {
  /** Its place in the file's `pieces`. */
  readonly index: number;
  readonly template: FunTemplate;
  readonly outline: Points;
}

/** Why a puzzle cannot be exported. */
export interface JigsawFault {
  readonly kind: 'missing' | 'crossing' | 'overlap' | 'border';
  /** Places in the file's `pieces`. */
  readonly pieces: readonly number[];
  readonly message: string;
  /** The rings to mark, in cells. */
  readonly areas: readonly Points[];
}

/** A cut board, in cells from its top left corner. */
export interface Jigsaw {
  readonly view: 'puzzle';
  readonly puzzle: PuzzleFile;
  readonly width: number;
  readonly height: number;
  /** Row by row. Without faults, they cover the board exactly once. */
  readonly pieces: readonly Piece[];
  readonly funPieces: readonly JigsawFunPiece[];
  /** Each cut between two ordinary pieces once, as an open line. */
  readonly cuts: readonly Points[];
  readonly border: Points;
  readonly faults: readonly JigsawFault[];
}

export function cutJigsaw(puzzle: PuzzleFile, templates: JigsawTemplates): Jigsaw {
  const { columns: width, rows: height } = puzzle.grid;
  const funPieces = puzzle.pieces.flatMap((piece, index) => {
    const template = templates.get(piece.template);
    return template ? { index, template, outline: placeOutline(template.points, piece) } : [];
  });
  const plain = cutBoard([], puzzle.grid);
  const { pieces } = plain;
  const border = Float64Array.of(0, 0, width, 0, width, height, 0, height);
  return { view: 'puzzle', puzzle, width, height, pieces, funPieces, cuts: plain.cuts, border, faults: [] };
}
