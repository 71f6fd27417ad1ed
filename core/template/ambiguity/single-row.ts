/** Ambiguities about a single row. */
import { Flag } from '../entries';
import { textOf } from '../lines';
import { idOf } from '../row';
import type { TemplateRow } from '../row';
import type { Ambiguity, Reading } from '../row-table';
import { brokenRow, lostFirstRow } from './broken-rows';
import { idReadings } from './id-readings';
import {
  commentIn,
  distinct,
  isReadable,
  noteOf,
  numbersOf,
  pointOf,
  readingAs,
  samePoints,
  writeRow,
} from './readings';
import { Typos } from './row-typos';
import type { RowCells, RowContext } from './row-typos';
import { GAME_WIDTH, PLAIN_WIDTH } from './row-style';
import type { RowPattern } from './row-style';

const HARMLESS = Flag.extras | Flag.joined;

export class RowAmbiguities {
  constructor(private readonly context: RowContext) {}

  /** The first row from `vertex` on that is worth a closer look; nearly all are passed over here. */
  nextSuspect(vertex: number): number {
    const { scan, rows, style } = this.context;
    const { count, entries, ids, widths } = rows;
    const { flags } = scan.entries;
    const usual = style.width;
    const mixes =
      (usual === PLAIN_WIDTH || usual === GAME_WIDTH) && !(scan.entries.allFlags & Flag.decimalComma);
    for (; vertex < count; vertex++) {
      const faults = flags[entries[vertex]] & ~HARMLESS;
      if (!faults && widths[vertex] === usual) continue;
      if (faults & Flag.guess) continue;
      const isMixture = mixes && !style.isOdd(widths[vertex]);
      if (faults || !isMixture || ids[vertex + 1] !== ids[vertex] + 1) break;
    }
    return vertex;
  }

  about(vertex: number): Ambiguity | undefined {
    const { scan, rows, style } = this.context;
    const entry = rows.entries[vertex];
    const line = scan.numbersAt(entry);
    const width = rows.widths[vertex];
    const isInStyle = width === style.width && style.pattern.cellsOf(line)?.length === width;
    const fits = isInStyle && !scan.entries.has(entry, Flag.outOfSequence | Flag.uncertainId);
    // Without ids, no gap shows that the first row has become metadata.
    const mayLackFirst = vertex === 0 && !style.hasIds;
    if (fits && !mayLackFirst) return undefined;
    return (
      brokenRow(this.context, entry - 1, vertex) ??
      (mayLackFirst ? lostFirstRow(this.context) : undefined) ??
      brokenRow(this.context, entry, vertex) ??
      this.oneLine(vertex, line)
    );
  }

  private oneLine(vertex: number, line: string): Ambiguity | undefined {
    const { scan, rows, style } = this.context;
    const entry = rows.entries[vertex];
    const row = scan.rowAt(entry);
    if (!isReadable(row)) return undefined;
    const asRead = [row.x?.value ?? NaN, row.y?.value ?? NaN];
    const remark = commentIn(textOf(scan.text, row));
    const others = this.undoneTypos(vertex, row, line)
      .map((meant): Reading => ({
        points: meant.flatMap(pointOf),
        lines: () => [
          meant.map((cells, place) =>
            writeRow(style.asWritten(cells), place === meant.length - 1 ? remark : ''),
          ),
        ],
      }))
      .filter(({ points }) => !samePoints(points, asRead));

    const entries = [entry];
    if (scan.entries.has(entry, Flag.uncertainId)) {
      return {
        cause: 'id',
        entries,
        readings: () => distinct([...others, ...idReadings(scan, rows, vertex, vertex)]),
      };
    }
    if (others.length) {
      const isLineBreak = others[0].points.length > 2;
      const cause = isLineBreak ? 'lineBreak' : this.hasOddWidth(row, line) ? 'width' : 'typo';
      const readings = (): Reading[] => distinct([...others.slice(0, 4), this.asRead(vertex, row)]);
      return { cause, entries, readings };
    }
    if (!this.hasOddWidth(row, line)) return undefined;
    const shifted = (): Reading[] => {
      const [x, ...rest] = numbersOf(row);
      return row.width === style.width + 1 ? [readingAs([String(rows.ids[vertex]), ...rest], remark, x)] : [];
    };
    return { cause: 'width', entries, readings: () => distinct([this.asRead(vertex, row), ...shifted()]) };
  }

  private hasOddWidth({ width, flags }: TemplateRow, line: string): boolean {
    const { style } = this.context;
    // Among rows with decimal commas, a bare comma is hardly a separator.
    const mayHaveDecimalCommas =
      style.pattern.separator === 'commaAndBlank' && /\d,\d/.test(line) && line.includes(', ');
    if (mayHaveDecimalCommas && flags === Flag.extras) return true;
    return style.hasIds && width > PLAIN_WIDTH && style.isOdd(width) && !!style.pattern.cellsOf(line);
  }

  /** In the file's dialect, or failing that in the row's own, where it has a fault even there. */
  private undoneTypos(vertex: number, row: TemplateRow, line: string): (readonly RowCells[])[] {
    const { style } = this.context;
    const found = this.undoneTyposIn(style.pattern, vertex, row, line);
    if (found.length || style.pattern.cellsOf(line)) return found;
    const patterns = style.foreignPatterns(line);
    const isFaultless =
      !(row.flags & Flag.badId) &&
      !style.isOdd(row.width) &&
      patterns.some((pattern) => pattern.cellsOf(line));
    return isFaultless ? [] : patterns.flatMap((pattern) => this.undoneTyposIn(pattern, vertex, row, line));
  }

  private undoneTyposIn(
    pattern: RowPattern,
    vertex: number,
    row: TemplateRow,
    line: string,
  ): (readonly RowCells[])[] {
    if (!pattern.isNear(line)) return [];
    const { scan, rows, style } = this.context;
    const typos = new Typos(this.context, pattern, vertex, vertex);
    const written = pattern.cellsOf(line);
    const isWellFormed =
      written?.length === row.width &&
      !scan.entries.has(rows.entries[vertex], Flag.outOfSequence | Flag.badId);
    // The blanks in `2, 0,5, 0,25` show its three numbers, even among rows of five.
    const isSpacedOut = row.flags & Flag.decimalComma && !style.isOdd(row.width);
    const within = [...typos.within(line, idOf(row.id))].filter(
      (cells) =>
        !(isWellFormed && !style.hasUsualExtras(cells)) && !(isSpacedOut && cells.length > row.width),
    );
    const splits = row.width > style.width || row.note ? typos.splits(line) : [];
    return [...splits, ...within.map((cells) => [cells])];
  }

  /** The row as it is read now, without whatever makes that ambiguous. */
  private asRead(vertex: number, row: TemplateRow): Reading {
    const { scan, rows, style } = this.context;
    const numbers = numbersOf(row);
    const kept = row.width === style.width ? numbers.length : 2;
    const note = noteOf(scan.text, row);
    const remark = commentIn(note);
    const removed = writeRow(numbers.slice(kept), note.slice(0, note.length - remark.length)).trim();
    const cells = [String(rows.ids[vertex]), ...numbers.slice(0, kept)];
    const lines = (): string[][] => [[writeRow(style.asWritten(cells), remark)]];
    return { points: pointOf(cells), removed: removed || undefined, lines };
  }
}
