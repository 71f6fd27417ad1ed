/** A game as plain JSON, for undo and for resuming. */
import type { Box } from '../../core/geometry/polygon';
import type { CutBoard } from '../../core/puzzle/game-file';
import type { Pose } from './group';

export interface SavedGroup extends Readonly<Pose> {
  /** Their indices, row by row. */
  readonly pieces: readonly number[];
  readonly order: number;
}

/** Where everything lies between two moves. */
export interface GamePosition {
  readonly seed: number;
  readonly startsTurned: boolean;
  readonly table: Box;
  readonly groups: readonly SavedGroup[];
}

export interface SavedGame {
  readonly version: 1;
  /** The fingerprint of the board that it is a game of. */
  readonly cut: string;
  readonly position: GamePosition;
  /** Null until the first move. */
  readonly seconds: number | null;
  readonly showsPicture: boolean;
  readonly borderFirst: boolean;
}

/** Coordinates that differ by less than its inverse, in cells, belong to the same cut. */
const FINGERPRINT_PRECISION = 1e6;

/** Tells one cut from another: the grid, and an FNV-1a hash of every coordinate. */
export function fingerprintOf({ width, height, pieces }: CutBoard): string {
  let hash = 0x811c9dc5;
  for (const { points } of pieces) {
    for (const value of points)
      hash = Math.imul(hash ^ Math.round(value * FINGERPRINT_PRECISION), 0x01000193);
  }
  return `${width}x${height}-${(hash >>> 0).toString(16)}`;
}

/** Whether stored data is of this version and whole: each piece once, and each number a number. */
export function isSavedGame(stored: unknown): stored is SavedGame {
  const { version, cut, position, seconds } = fieldsOf(stored);
  const { seed, table, groups } = fieldsOf(position);
  const grid = typeof cut === 'string' && /^(\d+)x(\d+)-/.exec(cut);
  if (version !== 1 || !grid || !Array.isArray(groups) || !groups.every(isSavedGroup)) return false;
  const { left, top, right, bottom } = fieldsOf(table);
  const pieces = groups.flatMap((group) => group.pieces).sort((a, b) => a - b);
  return (
    [seed, seconds ?? 0, left, top, right, bottom].every(Number.isFinite) &&
    pieces.length === Number(grid[1]) * Number(grid[2]) &&
    pieces.every((piece, index) => piece === index)
  );
}

function isSavedGroup(stored: unknown): stored is SavedGroup {
  const { pieces, turns, offset, order } = fieldsOf(stored);
  const { x, y } = fieldsOf(offset);
  const isQuarter = [0, 1, 2, 3].some((quarters) => quarters === turns);
  return Array.isArray(pieces) && pieces.length > 0 && isQuarter && [x, y, order].every(Number.isFinite);
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}
