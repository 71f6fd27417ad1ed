/**
 * Undoing one typo: a separator or line break added, dropped or exchanged, or a stray letter.
 * If that gives rows in the file's style, with the ids that are due, they may be what was meant.
 */
import type { RowTable } from '../row-table';
import type { Scan } from '../scan';
import { GAME_WIDTH } from './row-style';
import type { RowPattern, RowStyle } from './row-style';

/** The numbers of a row, from its id on. */
export type RowCells = readonly string[];

/** The file that a row is judged by. */
export interface RowContext {
  readonly scan: Scan;
  readonly rows: RowTable;
  readonly style: RowStyle;
}

/** A character that may be a typo, with the blanks round it, or blanks alone. */
const POSSIBLE_TYPO = /[ \t]*[^\d \t+-][ \t]*|[ \t]+/g;
/** Where a separator or line break may have been dropped. */
const WITHIN_NUMBER = /(?<=[\d.])(?=[\d.+-])/g;

/** No one spells x and y so, but the game's own rows end with these two numbers. */
const GAME_ENDING = /\D0\.0{3,}\D+\d$/;

export class Typos {
  private readonly style: RowStyle;
  /** The ids of the rows on either side: 0 before the first row, NaN after the last. */
  private readonly neighbours: { readonly before: number; readonly after: number };

  /** For the place of the rows from `first` to `last`. */
  constructor(
    { rows: { ids, count }, style }: RowContext,
    private readonly pattern: RowPattern,
    first: number,
    last: number,
  ) {
    this.style = style;
    this.neighbours = { before: first ? ids[first - 1] : 0, after: last + 1 < count ? ids[last + 1] : NaN };
  }

  /** The rows that the line may have been. `id` is the one that it has, if any. */
  *within(line: string, id: number): Generator<RowCells> {
    const { before, after } = this.neighbours;
    const isDue = (due: number): boolean =>
      !this.style.hasIds ||
      due === id ||
      (due === before + 1 && !(due >= after)) ||
      (due === after - 1 && due > before);
    const written = this.rowOf(line);
    for (const fixed of this.corrections(line)) {
      const cells = this.rowOf(fixed);
      // From a row in style, one typo is undone only if that changes its count of numbers.
      const isAnotherNumber = cells?.length === written?.length && fixed !== line;
      if (cells && !isAnotherNumber && isDue(Number(cells[0]))) yield cells;
    }
  }

  /** The two rows that the line may have been, before it lost a line break. */
  *splits(line: string): Generator<[RowCells, RowCells]> {
    if (GAME_ENDING.test(line) && this.pattern.cellsOf(line)?.length === GAME_WIDTH) return;
    for (const pattern of [WITHIN_NUMBER, POSSIBLE_TYPO]) {
      for (const { 0: typo, index } of line.matchAll(pattern)) {
        const first = this.rowOf(line.slice(0, index));
        const second = first && this.rowOf(line.slice(index + typo.length), 1);
        if (second && this.runOn([first, second])) yield [first, second];
      }
    }
  }

  /** The one row that two lines may have been, before it got a line break. */
  *joins(upper: string, lower: string): Generator<RowCells> {
    if (!upper || !lower) return;
    for (const joint of ['', this.pattern.gap, this.pattern.mark]) {
      const cells = this.rowOf(upper + joint + lower);
      if (cells && this.runOn([cells])) yield cells;
    }
  }

  private *corrections(line: string): Generator<string> {
    const { gap, mark } = this.pattern;
    yield line;
    const typos = Array.from(line.matchAll(POSSIBLE_TYPO));
    for (const meant of [mark, gap, '']) {
      for (const { 0: typo, index } of typos) {
        if (typo === meant) continue;
        yield line.slice(0, index) + (meant || typo.replace(/\S|^\s$/, '')) + line.slice(index + typo.length);
      }
    }
    const width = this.pattern.cellsOf(line)?.length;
    if (width ? !this.style.isInUse(width + 1) : !this.pattern.cellsOf(`0${gap}${line}`)) return;
    for (const { index } of line.matchAll(WITHIN_NUMBER))
      yield line.slice(0, index) + gap + line.slice(index);
  }

  /** Where no row has an id, each gets the one that is due. */
  private rowOf(line: string, place = 0): RowCells | undefined {
    const cells = this.pattern.cellsOf(line);
    if (!cells || !this.style.isInUse(cells.length)) return undefined;
    return this.style.hasIds ? cells : [String(this.neighbours.before + 1 + place), ...cells];
  }

  private runOn(rows: readonly RowCells[]): boolean {
    const { before, after } = this.neighbours;
    const closesGap = Number.isNaN(after) || after === before + rows.length + 1 || !this.style.hasIds;
    return closesGap && rows.every(([id], place) => Number(id) === before + 1 + place);
  }
}
