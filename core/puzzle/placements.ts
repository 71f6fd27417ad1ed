/** Which cells fun pieces may take, and how a seed spreads them. */
import { Refusal } from '../refusal';
import type { Cell, Grid } from './cut';
import { seededRandom, shuffled } from './random';

/** A template's place on a board. */
export interface FunPlacement extends Cell {
  /** An index into the scene's templates. */
  readonly template: number;
}

export interface SpreadOptions {
  /** How many fun pieces to place. */
  readonly count: number;
  /** How many templates to use in turn. */
  readonly templates: number;
  readonly seed: number;
}

/** In cells: the side of the square that a fun piece and its eight neighbours take. */
const BLOCK = 3;

/** Whether each is an inner cell, and no two share a neighbour. */
export function placementsFit(cells: readonly Cell[], { columns, rows }: Grid): boolean {
  const isInner = (index: number, count: number): boolean =>
    Number.isInteger(index) && index > 0 && index < count - 1;
  const areApart = (a: Cell, b: Cell): boolean =>
    Math.abs(a.row - b.row) >= BLOCK || Math.abs(a.column - b.column) >= BLOCK;
  return cells.every(
    (cell, index) =>
      isInner(cell.row, rows) &&
      isInner(cell.column, columns) &&
      cells.slice(0, index).every((other) => areApart(cell, other)),
  );
}

/** The most fun pieces that fit. */
export function funCapacity({ columns, rows }: Grid): number {
  return Math.floor(columns / BLOCK) * Math.floor(rows / BLOCK);
}

/** The smallest grid of about these proportions, and no smaller than this one, on which so many fit. */
export function smallestGridFor(count: number, grid: Grid): Grid {
  const aspect = grid.columns / grid.rows;
  // No smaller grid has the area.
  let columns = Math.max(grid.columns, Math.floor(BLOCK * Math.sqrt(count * aspect)));
  while (funCapacity({ columns, rows: Math.round(columns / aspect) }) < count) columns++;
  return { columns, rows: Math.round(columns / aspect) };
}

/**
 * Divides the board into bands, and each band into a share for each fun piece, which then lies near
 * the middle of its share. Throws a `Refusal` that says how many fit, if these do not.
 */
export function spreadFunPieces(grid: Grid, { count, templates, seed }: SpreadOptions): FunPlacement[] {
  const { columns, rows } = grid;
  const capacity = funCapacity(grid);
  if (count > capacity) {
    const fit = capacity === 1 ? '1 fun piece fits' : `${capacity} fun pieces fit`;
    throw new Refusal(`Only ${fit} on ${columns}×${rows}, not ${count}.`);
  }

  const random = seededRandom(seed);
  const squarest = Math.round(Math.sqrt((count * rows) / columns));
  const fewest = Math.ceil(count / Math.floor(columns / BLOCK));
  const bands = Math.max(fewest, Math.min(squarest, count, Math.floor(rows / BLOCK)));
  const counts = divide(count, bands, random);
  const cells = divide(rows, bands, random).flatMap((band, index) =>
    divide(columns, counts[index].length, random).map((share) => ({
      row: nearMiddle(band, random),
      column: nearMiddle(share, random),
    })),
  );
  return shuffled(cells, random).map((cell, index) => ({ template: index % templates, ...cell }));
}

interface Share {
  readonly start: number;
  readonly length: number;
}

/** Whole parts whose lengths differ by one at most. Chance decides which are the longer. */
function divide(total: number, parts: number, random: () => number): Share[] {
  const phase = Math.floor(random() * parts);
  const startOf = (part: number): number => Math.floor((part * total + phase) / parts);
  return Array.from({ length: parts }, (_, part) => ({
    start: startOf(part),
    length: startOf(part + 1) - startOf(part),
  }));
}

/** The middle of a block that lies within the share, in the middle half of the room that it has. */
function nearMiddle({ start, length }: Share, random: () => number): number {
  return start + 1 + Math.round((length - BLOCK) * (0.25 + random() / 2));
}
