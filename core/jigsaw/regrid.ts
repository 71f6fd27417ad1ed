import type { Grid } from '../puzzle/cut';
import { PUZZLE_LIMITS } from './puzzle-file';
import type { Limits, PuzzleFile } from './puzzle-file';

/** A value as the editor writes it: within its limits, and with three decimals at most. */
export function storable(value: number, { least, most }: Limits): number {
  return Math.max(least, Math.min(most, Math.round(value * 1000) / 1000));
}

/** The same arrangement on another grid: each fun piece keeps its place and its size on the board. */
export function withGrid(puzzle: PuzzleFile, grid: Grid): PuzzleFile {
  const [across, down] = [grid.columns / puzzle.grid.columns, grid.rows / puzzle.grid.rows];
  const pieces = puzzle.pieces.map((piece) => ({
    ...piece,
    x: storable(piece.x * across, PUZZLE_LIMITS.position),
    y: storable(piece.y * down, PUZZLE_LIMITS.position),
    size: storable(piece.size * Math.sqrt(across * down), PUZZLE_LIMITS.size),
  }));
  return { ...puzzle, grid, pieces };
}
