/** A game as plain JSON, for undo and for resuming. */
import * as v from 'valibot';
import type { GameBoard } from './board';

const number = v.pipe(v.number(), v.finite());

const groupSchema = v.object({
  /** Their indices among the board's pieces. */
  pieces: v.pipe(v.array(v.number()), v.nonEmpty()),
  turns: v.pipe(v.number(), v.values([0, 1, 2, 3])),
  offset: v.object({ x: number, y: number }),
  order: number,
});

const positionSchema = v.object({
  seed: number,
  startsTurned: v.boolean(),
  table: v.object({ left: number, top: number, right: number, bottom: number }),
  groups: v.array(groupSchema),
});

/** `seconds` is null until the first move. */
const progressSchema = v.object({ position: positionSchema, seconds: v.nullable(number) });

const gameSchema = v.object({
  version: v.literal(1),
  /** The fingerprint of the board that it is a game of. */
  cut: v.string(),
  ...progressSchema.entries,
  /** The game that Scatter replaced, so that Undo still brings it back after a reload. */
  replaced: v.optional(progressSchema),
  showsPicture: v.boolean(),
  borderFirst: v.boolean(),
});

/** Where everything lies between two moves. */
export type GamePosition = v.InferOutput<typeof positionSchema>;
export type GameProgress = v.InferOutput<typeof progressSchema>;
export type SavedGame = v.InferOutput<typeof gameSchema>;

export function isSavedGame(stored: unknown): stored is SavedGame {
  return v.is(gameSchema, stored);
}

export function holdsEachPieceOnce({ groups }: GamePosition, board: GameBoard): boolean {
  const pieces = groups.flatMap((group) => group.pieces).sort((a, b) => a - b);
  return pieces.length === board.pieces.length && pieces.every((piece, index) => piece === index);
}

/** Coordinates that differ by less than its inverse, in cells, belong to the same cut. */
const FINGERPRINT_PRECISION = 1e6;

/** Tells one cut from another: the grid, and an FNV-1a hash of every coordinate. */
export function fingerprintOf({ width, height, pieces }: GameBoard): string {
  let hash = 0x811c9dc5;
  for (const { points } of pieces) {
    for (const value of points)
      hash = Math.imul(hash ^ Math.round(value * FINGERPRINT_PRECISION), 0x01000193);
  }
  return `${width}x${height}-${(hash >>> 0).toString(16)}`;
}
