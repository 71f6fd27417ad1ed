import { isNumber } from '../split-row';
import { textOf } from '../lines';
import { idOf } from '../row';
import type { TemplateRow } from '../row';
import type { Reading, RowTable } from '../row-table';
import type { Scan } from '../scan';
import { numbersOf, readingEachAs } from './readings';

/** For rows whose first cell is no id that fits: it is a wrong id, or x, or no part of the row. */
export function idReadings(scan: Scan, rows: RowTable, first: number, last: number): Reading[] {
  const { text } = scan;
  const count = last - first + 1;
  const rowAt = (index: number): TemplateRow => scan.rowAt(rows.entries[first + index]);
  const each = (cellsOf: (row: TemplateRow, id: string) => string[]): Reading =>
    readingEachAs(text, count, rowAt, (row, index) => cellsOf(row, String(rows.ids[first + index])));
  const everyRow = (test: (row: TemplateRow) => boolean): boolean =>
    Array.from({ length: count }, (_, index) => index).every((index) => test(rowAt(index)));

  const { id } = rowAt(0);
  const withNewId = {
    ...each((row, due) => [due, ...numbersOf(row)]),
    removed: id?.text ? textOf(text, id) : undefined,
  };
  if (everyRow((row) => isNumber(row.id))) {
    return [withNewId, each((row, due) => [due, row.id?.text ?? '', ...numbersOf(row)])];
  }
  if (everyRow((row) => row.id?.text === '' && row.width > 3 && !Number.isNaN(idOf(row.x)))) {
    return idOf(rowAt(0).x) === rows.ids[first] ? [each(numbersOf)] : [each(numbersOf), withNewId];
  }
  if (!id?.text) return [withNewId];
  const comments = (): string[][] =>
    Array.from({ length: count }, (_, index) => [`# ${textOf(text, rowAt(index))}`]);
  return [withNewId, { points: [], rowCount: count, lines: comments }];
}
