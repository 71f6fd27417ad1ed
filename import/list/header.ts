/** The header of a list, and the columns that it or the numbers point to. */
import { Refusal } from '../../core/refusal';
import type { Separator } from '../../core/template/dialect';
import { layoutOf } from './layout';
import { columnsUnder, guessColumns, namedColumns } from './point-columns';
import type { PointColumns } from './point-columns';
import { runStarts } from './rings';
import { countNumerals, isPoint } from './table';
import type { ListRow } from './table';

const RING_NAME = /ring|part|poly|shape|path|piece|outline|contour|group|id$/i;
/** This many lines above a header may look like points, as `Size, 40, 30` does. */
const LONGEST_TITLE = 3;

/** The last row that names x and y and has points below it. */
export function findHeader(rows: readonly ListRow[]): ListRow | undefined {
  const lastPoint = rows.findLastIndex(isPoint);
  let header: ListRow | undefined;
  for (let index = 0, points = 0; index < lastPoint && points <= LONGEST_TITLE; index++) {
    const row = rows[index];
    if (isPoint(row)) points++;
    else if (namedColumns(row) && !repeatsHeader(row, header)) header = row;
  }
  return header;
}

export function repeatsHeader({ cells }: ListRow, header: ListRow | undefined): boolean {
  return cells.join() === header?.cells.join();
}

/** One line of numbers above the header may give a size, but several are points. */
export function refusePointsAbove(header: ListRow, rows: readonly ListRow[], usual: ListRow): void {
  const above = rows.filter(
    (row) => row.line < header.line && row.numerals[0] && layoutOf(row) === layoutOf(usual),
  );
  if (above.length < 2) return;
  throw new Refusal(
    `Line ${header.line} looks like a header, but points stand above it. Move it to the top, or remove it.`,
  );
}

/** `ringColumn` is one that says which outline each point belongs to. */
export function findColumns(
  header: ListRow | undefined,
  rows: readonly ListRow[],
  usual: ListRow,
  separator: Separator,
): { columns: PointColumns; ringColumn: number | undefined; notes: string[] } {
  const countsOutlines = (column: number): boolean =>
    !!usual.numerals[column] && runStarts(rows, column).length > 0;
  const named = header && namedColumns(header);
  const columns = named && columnsUnder(header, named, rows, usual, separator);
  if (columns) {
    const mayCountOutlines = (column: number): boolean =>
      column < columns[0] || RING_NAME.test(header.cells[column] ?? '');
    const ringColumn = [...usual.cells.keys()].find(
      (column) => !columns.includes(column) && mayCountOutlines(column) && countsOutlines(column),
    );
    return { columns, ringColumn, notes: [] };
  }
  const hasRings = countNumerals(usual) > 2 && countsOutlines(0);
  const guess = hasRings
    ? guessColumns(rows.slice(0, runStarts(rows, 0)[0]), separator, 1)
    : guessColumns(rows, separator, 0);
  const [first, second] = guess.columns;
  return {
    columns: named && named[0] > named[1] ? [second, first] : [first, second],
    ringColumn: hasRings ? 0 : undefined,
    notes: guess.notes,
  };
}
