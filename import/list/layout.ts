/** A row whose numbers stand in other columns than the rest would be read from the wrong cells. */
import { Refusal } from '../../core/refusal';
import type { Separator } from '../../core/template/dialect';
import { commasAreAmbiguous, showsDecimalMark } from './point-columns';
import { countNumerals } from './table';
import type { ListRow } from './table';

/** Which of its cells hold numbers. */
export function layoutOf({ numerals }: ListRow): string {
  let layout = '';
  for (const numeral of numerals) layout += numeral === undefined ? '-' : 'n';
  return layout.slice(0, layout.lastIndexOf('n') + 1);
}

/** The first of the rows with the commonest layout. */
export function usualRow(rows: readonly ListRow[]): ListRow {
  const tallies = new Map<string, { row: ListRow; count: number }>();
  for (const row of rows) {
    const layout = layoutOf(row);
    const tally = tallies.get(layout) ?? { row, count: 0 };
    tally.count++;
    tallies.set(layout, tally);
  }
  return [...tallies.values()].reduce((best, tally) => (tally.count > best.count ? tally : best)).row;
}

/** `named` is how many columns a header accounts for. */
export function refuseRagged(
  rows: readonly ListRow[],
  usual: ListRow,
  named: number | undefined,
  separator: Separator,
): void {
  const layout = layoutOf(usual);
  const count = countNumerals(usual);
  const isRagged = (row: ListRow): boolean => {
    if (layoutOf(row) === layout || countNumerals(row) < 2) return false;
    const surplus = countNumerals(row) - count;
    const isNamed = named !== undefined && row.cells.length <= named && separator !== 'blanks';
    if (isNamed) return row.width < usual.width;
    return (
      row.width !== usual.width ||
      surplus > (named === undefined && separator === 'comma' ? 0 : 1) ||
      row.cells.length > (named ?? Infinity)
    );
  };
  const row = rows.find(isRagged);
  if (!row) return;
  if (separator === 'comma' && countNumerals(row) > count && !showsDecimalMark(rows))
    throw commasAreAmbiguous(row);
  throw new Refusal(
    `Line ${row.line} does not have its numbers in the same columns as line ${usual.line}, so it is not clear which are x and y. Put one point on each line, with the same columns.`,
  );
}
