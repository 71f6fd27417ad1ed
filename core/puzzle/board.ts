import type { Points } from '../geometry/polygon';
import type { Piece } from './cut';
import type { FunTemplate, View } from './scene';

/** A template where it lies on a board. */
export interface FunPiece {
  readonly template: FunTemplate;
  readonly outline: Points;
}

/** What a template's preview and a puzzle have in common, in cells from the top left corner. */
export interface Board {
  readonly view: View;
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly pieces: readonly Piece[];
  readonly funPieces: readonly FunPiece[];
  /** Each line once, as an open line, but for the fun pieces' outlines and `border`. */
  readonly cuts: readonly Points[];
  /** A ring. Without it, the border is a rectangle whose sides are among the cuts. */
  readonly border?: Points;
}

/** The template that a piece is made of, if it is a fun piece. */
export function templateOf({ funPieces }: Board, { fun, points }: Piece): FunTemplate | undefined {
  return fun ? (funPieces.find(({ outline }) => outline === points) ?? funPieces[0]).template : undefined;
}
