/** Whether `1.250` or `1,250` is a fraction, in rows that are not separated by bare commas. */
import { detectDecimalMark, detectSeparator, filledCells, numeralsIn } from '../dialect';
import type { Magnitudes, Separator } from '../dialect';
import { Flag, UNREADABLE } from '../entries';
import { marksOf, otherMark } from '../numeral';
import type { DecimalMark } from '../numeral';
import { readRow } from '../row';
import type { TemplateRow } from '../row';
import type { Ambiguity, Reading, RowTable } from '../row-table';
import type { Scan } from '../scan';
import { numbersOf, readingEachAs } from './readings';

const MAY_GROUP = /[1-9]\d{0,2}[.,]\d{3}(?!\d)/;
const GROUPED_BY: Record<DecimalMark, number> = { '.': Flag.groupedByPoints, ',': Flag.groupedByCommas };

interface ForeignRow {
  readonly vertex: number;
  /** Without the id. */
  readonly numerals: readonly string[];
}

/** Reads grouped numbers as such where the file shows that they are, and gives the ambiguities that remain. */
export function settleThousands(scan: Scan, rows: RowTable): Ambiguity[] {
  const foreign = Flag.badSeparator | Flag.decimalComma;
  if (!(scan.entries.allFlags & foreign)) return [];
  const vertices = [...rows.entries.keys()].filter((vertex) =>
    scan.entries.has(rows.entries[vertex], foreign),
  );
  const lineOf = (vertex: number): string => scan.quotedNumbersAt(rows.entries[vertex]);
  if (!vertices.some((vertex) => MAY_GROUP.test(lineOf(vertex)))) return [];

  const tables = new Map<Separator, ForeignRow[]>();
  let separator: Separator = 'tab';
  for (const vertex of vertices) {
    const line = lineOf(vertex);
    let cells = filledCells(line, separator);
    if (cells.length !== rows.widths[vertex] || separator === 'comma') {
      cells = filledCells(line, (separator = detectSeparator([line])));
    }
    const table = tables.get(separator) ?? [];
    table.push({ vertex, numerals: numeralsIn(cells.slice(cells.length > 2 ? 1 : 0)) });
    tables.set(separator, table);
  }
  return [...tables].flatMap(([name, table]) => settleTable(scan, rows, name, table));
}

function settleTable(
  scan: Scan,
  rows: RowTable,
  separator: Separator,
  table: readonly ForeignRow[],
): Ambiguity[] {
  const all = table.flatMap(({ numerals }) => numerals);
  const { mark, ambiguousMarks } = detectDecimalMark(all, separator, magnitudesOutside(rows, table));
  const group = otherMark(mark);
  // One such number among the format's own rows may as well be two.
  const mayGroup = 2 * table.length > rows.count || table.length > 1;
  const ambiguous: number[] = [];
  for (const { vertex, numerals } of table) {
    const isGrouped = numerals.some((numeral) => numeral.includes(group) && marksOf(numeral).includes(mark));
    if (isGrouped && mayGroup) scan.readAgain(rows, vertex, GROUPED_BY[group]);
    const isOpen = (numeral: string): boolean =>
      ambiguousMarks.some((written) => numeral.includes(written)) && marksOf(numeral).length === 2;
    const entry = rows.entries[vertex];
    if (numerals.some(isOpen) && !scan.entries.has(entry, UNREADABLE)) ambiguous.push(vertex);
  }
  if (ambiguous.length === 0) return [];

  const readWith = (decimalMark: DecimalMark): Reading => {
    const rowAt = (index: number): TemplateRow => {
      const entry = rows.entries[ambiguous[index]];
      const hints = (scan.entries.flags[entry] & Flag.pair) | GROUPED_BY[otherMark(decimalMark)];
      return readRow(scan.text, scan.entries.spanOf(entry), hints);
    };
    return readingEachAs(scan.text, ambiguous.length, rowAt, (row, index) => [
      String(rows.ids[ambiguous[index]]),
      ...numbersOf(row),
    ]);
  };
  const entries = ambiguous.map((vertex) => rows.entries[vertex]);
  return [{ cause: 'thousands', entries, readings: () => [readWith(mark), readWith(group)] }];
}

function magnitudesOutside({ count, points }: RowTable, table: readonly ForeignRow[]): Magnitudes {
  let [largest, hasFractions, next] = [0, false, 0];
  for (let vertex = 0; vertex < count; vertex++) {
    if (table.at(next)?.vertex === vertex) {
      next++;
      continue;
    }
    for (const value of [points[2 * vertex], points[2 * vertex + 1]]) {
      if (Math.abs(value) > largest) largest = Math.abs(value);
      hasFractions ||= value % 1 !== 0 && !Number.isNaN(value);
    }
  }
  return { largest, hasFractions };
}
