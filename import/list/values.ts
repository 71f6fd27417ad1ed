import { quote } from '../../core/check/words';
import { Refusal } from '../../core/refusal';
import { detectDecimalMark } from '../../core/template/dialect';
import type { Separator } from '../../core/template/dialect';
import { marksOf, plainNumeral } from '../../core/template/numeral';
import type { DecimalMark } from '../../core/template/numeral';
import type { PointColumns } from './point-columns';
import type { ListRow } from './table';

/** Reads all of a list's coordinates together, since only the others can tell whether `1,250` is a fraction. */
export function readValues(
  rows: readonly ListRow[],
  columns: PointColumns,
  separator: Separator,
): { values: Float64Array; notes: string[] } {
  const numerals = rows.flatMap((row) => columns.map((column, axis) => numeralOf(row, column, 'xy'[axis])));
  const place = (index: number): string => `${quote(numerals[index])} on line ${rows[index >> 1].line}`;
  const possible = numerals.map(marksOf);
  const bad = possible.findIndex(({ length }) => length === 0);
  if (bad >= 0) throw new Refusal(`${place(bad)} is not a number.`);

  const { mark, ambiguousMarks, isLikely } = detectDecimalMark(numerals, separator);
  const markOf = (index: number): DecimalMark => (possible[index].length === 1 ? possible[index][0] : mark);
  const values = Float64Array.from(
    numerals,
    (numeral, index) => Number(plainNumeral(numeral, markOf(index))) + 0,
  );
  const huge = values.findIndex((value) => !Number.isFinite(value));
  if (huge >= 0) throw new Refusal(`${place(huge)} is too large a number.`);

  const open = numerals.findIndex(
    (numeral, index) =>
      possible[index].length > 1 && ambiguousMarks.some((written) => numeral.includes(written)),
  );
  if (open < 0) return { values, notes: [] };
  if (isLikely) {
    const note = `${place(open)} was read as ${values[open]}. If it has a thousands separator, save the list without those.`;
    return { values, notes: [note] };
  }
  throw new Refusal(
    `${place(open)} is ambiguous: its ${numerals[open].includes('.') ? 'point' : 'comma'} may be a decimal mark or may group thousands. Save the list with one kind of decimal mark and no thousands separators.`,
  );
}

function numeralOf({ line, cells, numerals }: ListRow, column: number, name: string): string {
  const numeral = numerals[column];
  if (numeral !== undefined) return numeral;
  throw new Refusal(
    cells[column]
      ? `Line ${line} has ${quote(cells[column])} for ${name}, which is not a number.`
      : `Line ${line} has no ${name}.`,
  );
}
