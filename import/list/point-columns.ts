/** Which columns of a list are x and y. */
import { Refusal } from '../../core/refusal';
import type { Separator } from '../../core/template/dialect';
import { MOST_COLUMNS, countNumerals } from './table';
import type { ListRow } from './table';

export type PointColumns = readonly [x: number, y: number];

/** "x", "X (mm)", "x_coord", "Position X", "posX" and the like. */
const AXIS_NAMES = [
  [/(^|[^a-z])x($|[^a-z]|co|pos|val)|^(east|lon)/i, /[a-z]X$/],
  [/(^|[^a-z])y($|[^a-z]|co|pos|val)|^(north|lat)/i, /[a-z]Y$/],
];

/** The columns that the row names x and y, if it is a header. */
export function namedColumns({ cells, numerals }: ListRow): PointColumns | undefined {
  const [x, y] = AXIS_NAMES.map((names, axis) => {
    const plain = cells.findIndex((cell) => cell.toLowerCase() === 'xy'[axis]);
    return plain >= 0
      ? plain
      : cells.findIndex((cell, column) => !numerals[column] && names.some((name) => name.test(cell)));
  });
  return x >= 0 && y >= 0 && x !== y ? [x, y] : undefined;
}

/**
 * The named columns, as they lie in the rows. `usual` is a row like most. Undefined if the header's names
 * have blanks in them where blanks separate, so that they cannot be matched to columns.
 */
export function columnsUnder(
  header: ListRow,
  named: PointColumns,
  rows: readonly ListRow[],
  usual: ListRow,
  separator: Separator,
): PointColumns | undefined {
  const surplus =
    usual.cells.length - Math.max(header.cells.length, separator === 'blanks' ? 0 : header.width);
  if (surplus < 0 && separator === 'blanks') return undefined;
  refuseSecondPoints(header, named, rows);
  const beyond = usual.numerals.slice(header.cells.length).filter(Boolean).length;
  if (surplus <= 0 || beyond === 0) return named;

  // R writes no name for its column of row names.
  const firsts = rows.map(({ numerals }) => numerals[0] ?? '');
  if (surplus === 1 && (!usual.numerals[0] || stepOf(firsts) === 1 || /^\s*"[^"]*"[^"]*$/.test(usual.text))) {
    return [named[0] + 1, named[1] + 1];
  }
  if (separator === 'comma' && !showsDecimalMark(rows)) throw commasAreAmbiguous(rows[0]);
  const isConstant = (row: ListRow): boolean =>
    row.cells.slice(header.cells.length).join() === usual.cells.slice(header.cells.length).join();
  if (rows.every(isConstant)) return named;
  throw new Refusal(
    `Line ${usual.line} has ${usual.cells.length} cells, but the header on line ${header.line} names ${header.cells.length}, so it is not clear which are x and y. Name every column.`,
  );
}

/** Under `x1,y1,x2,y2`, the second point of a line is lost unless the next line starts with it. */
function refuseSecondPoints({ cells }: ListRow, named: PointColumns, rows: readonly ListRow[]): void {
  const second = named.map((first, axis) =>
    cells.findIndex(
      (cell, column) => column > first && new RegExp(`^${'xy'[axis]}[ _.]?\\d?$`, 'i').test(cell),
    ),
  );
  if (second.includes(-1)) return;
  const isLost = (row: ListRow, index: number): boolean =>
    second.some(
      (column, axis) => row.numerals[column] !== rows[(index + 1) % rows.length].numerals[named[axis]],
    );
  const row = rows.find((candidate, index) => candidate.numerals[second[0]] && isLost(candidate, index));
  if (row) throw new Refusal(`Line ${row.line} holds two points. Put each point on a line of its own.`);
}

/**
 * Without a header, x and y are what is left of the numbers once ids and constants, such as z, are put
 * aside. The columns before `from` are known to be something else.
 */
export function guessColumns(
  rows: readonly ListRow[],
  separator: Separator,
  from: number,
): { columns: PointColumns; notes: string[] } {
  const wide = rows.find(({ cells }) => cells.length > MOST_COLUMNS);
  if (wide)
    throw new Refusal(
      `Line ${wide.line} has ${wide.cells.length} cells. Put each point on a line of its own.`,
    );
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, column) =>
    rows.map(({ numerals }) => numerals[column]).filter((numeral) => numeral !== undefined),
  );
  const numeric = [...columns.keys()].filter(
    (column) => column >= from && 2 * columns[column].length > rows.length,
  );
  const hasIds = numeric.length > 0 && areIds(columns[numeric[0]]);
  const varying = numeric.filter(
    (column) => new Set(columns[column].map((numeral) => Number(numeral) || numeral)).size > 1,
  );
  // `0,5,0,25` is two numbers if commas are decimal marks too, and four if they are not.
  const used = numeric.findLastIndex((column) => columns[column].some(Number)) + 1;
  if (separator === 'comma' && used >= (hasIds ? 5 : 4) && !showsDecimalMark(rows))
    throw commasAreAmbiguous(rows[0]);

  const [first, second, third] = varying.length >= 2 ? varying : numeric;
  if (numeric.length < 2) {
    throw new Refusal(`From line ${rows[0].line} on, the rows do not keep x and y in the same columns.`);
  }
  if (numeric.length === 2 && rows.length > 3 && columns[first].every((id, i) => Number(id) === i + 1)) {
    throw new Refusal(
      'The first numbers run 1, 2, 3… like ids, so x or y is missing. If they are x, add the header line "x,y".',
    );
  }
  if (numeric.length === 2 || varying.length <= 2) return { columns: [first, second], notes: [] };
  if (hasIds && first === numeric[0]) {
    const note = `The first number of line ${rows[0].line} and of each line below was taken for an id. If it is x, add a header line that names the columns.`;
    return { columns: [second, third], notes: stepOf(columns[first]) ? [] : [note] };
  }
  throw new Refusal(
    `Line ${rows[0].line} has ${countNumerals(rows[0])} numbers, and it is not clear which are x and y, as the first are no ids in order. Put one point on each line, or add a header line that names the columns, such as "x,y,z".`,
  );
}

/** A closing point may repeat the first id. */
function withoutClosing(numerals: readonly string[]): readonly string[] {
  return numerals.at(-1) === numerals[0] ? numerals.slice(0, -1) : numerals;
}

/** Whole numbers that rise. */
function areIds(numerals: readonly string[]): boolean {
  const ids = withoutClosing(numerals);
  return ids.every((id, i) => /^\d+$/.test(id) && (i === 0 || Number(id) > Number(ids[i - 1])));
}

/** By how much the ids rise, if always by the same; else 0. */
function stepOf(numerals: readonly string[]): number {
  const ids = withoutClosing(numerals).map(Number);
  const step = ids[1] - ids[0];
  return areIds(numerals) && ids.every((id, i) => id === ids[0] + i * step) ? step : 0;
}

export function showsDecimalMark(rows: readonly ListRow[]): boolean {
  return rows.some(({ numerals }) => numerals.some((numeral) => /[.,]/.test(numeral ?? '')));
}

export function commasAreAmbiguous({ line }: ListRow): Refusal {
  return new Refusal(
    `Line ${line} is ambiguous: its commas may be separators or decimal marks. Put one point on each line, with semicolons between the numbers or with decimal points.`,
  );
}
