import { Refusal } from '../../refusal';
import { countNumerals, numeralIn } from './table';
import type { Row, Separator } from './table';

export type Columns = readonly [x: number, y: number];

/** "x", "X (mm)", "x_coord", "Position X", "posX" and the like. */
const AXIS_NAMES = [
  [/(^|[^a-z])x($|[^a-z]|co|pos|val)|^(east|lon)/i, /[a-z]X$/],
  [/(^|[^a-z])y($|[^a-z]|co|pos|val)|^(north|lat)/i, /[a-z]Y$/],
];

/** The columns that the row names x and y, if it is a header. */
export function namedColumns({ cells }: Row): Columns | undefined {
  const [x, y] = AXIS_NAMES.map((names, axis) => {
    const plain = cells.findIndex((cell) => cell.toLowerCase() === 'xy'[axis]);
    return plain >= 0
      ? plain
      : cells.findIndex((cell) => numeralIn(cell) === undefined && names.some((name) => name.test(cell)));
  });
  return x >= 0 && y >= 0 && x !== y ? [x, y] : undefined;
}

/** Without a header, x and y are what is left of the numbers once ids and constants, such as z, are put aside. */
export function guessColumns(rows: readonly Row[], separator: Separator): Columns {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (width > 50) throw new Refusal(`A row has ${width} cells. Put each point on a line of its own.`);
  const columns = Array.from({ length: width }, (_, column) =>
    rows.map(({ cells }) => numeralIn(cells[column])).filter((numeral) => numeral !== undefined),
  );
  const numeric = [...columns.keys()].filter((column) => 2 * columns[column].length > rows.length);
  const hasIds = numeric.length > 0 && areIds(columns[numeric[0]]);
  const varying = numeric.filter(
    (column) => new Set(columns[column].map((numeral) => Number(numeral) || numeral)).size > 1,
  );
  // `0,5,0,25` is two numbers if commas are decimal marks too, and four if they are not.
  const used = numeric.findLastIndex((column) => columns[column].some(Number)) + 1;
  if (separator === 'comma' && used >= (hasIds ? 5 : 4) && !showsDecimalMark(rows))
    throw commasAreAmbiguous(rows[0]);

  const [first, second, third] = varying.length >= 2 ? varying : numeric;
  if (numeric.length < 2) throw new Refusal('The rows do not keep x and y in the same columns.');
  if (numeric.length === 2 && rows.length > 3 && columns[first].every((id, i) => Number(id) === i + 1)) {
    throw new Refusal(
      'The first numbers run 1, 2, 3… like ids, so x or y is missing. If they are x, add the header line "x,y".',
    );
  }
  if (numeric.length === 2 || varying.length <= 2) return [first, second];
  if (hasIds && first === numeric[0]) return [second, third];
  throw new Refusal(
    `Line ${rows[0].line} has ${countNumerals(rows[0].cells)} numbers, and it is not clear which are x and y, as the first are no ids in order. Add a header line that names the columns, such as "x,y,z".`,
  );
}

/** Whole numbers that rise, though a closing point may repeat the first. */
function areIds(numerals: readonly string[]): boolean {
  const ids = numerals.at(-1) === numerals[0] ? numerals.slice(0, -1) : numerals;
  return ids.every((id, i) => /^\d+$/.test(id) && (i === 0 || Number(id) > Number(ids[i - 1])));
}

export function showsDecimalMark(rows: readonly Row[]): boolean {
  return rows.some(({ cells }) => cells.some((cell) => /[.,]/.test(numeralIn(cell) ?? '')));
}

export function commasAreAmbiguous({ line }: Row): Refusal {
  return new Refusal(
    `Line ${line} is ambiguous: its commas may be separators or decimal marks. Save the list with semicolons between the numbers, or with decimal points.`,
  );
}
