/** A number as some country or program spells it. */

export type DecimalMark = '.' | ',';
export const DECIMAL_MARKS: readonly DecimalMark[] = ['.', ','];

export function otherMark(mark: DecimalMark): DecimalMark {
  return mark === '.' ? ',' : '.';
}

const SPELLINGS: Record<DecimalMark, RegExp> = {
  '.': /^[+-]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

/** The decimal marks by which the numeral is a number: one for `0,5`, both for `7` and `1,250`. */
export function marksOf(numeral: string): DecimalMark[] {
  return DECIMAL_MARKS.filter((mark) => SPELLINGS[mark].test(numeral));
}

/** With a decimal point and no thousands separators. */
export function plainNumeral(numeral: string, mark: DecimalMark): string {
  const group = otherMark(mark);
  const ungrouped = numeral.includes(group) ? numeral.replaceAll(group, '') : numeral;
  return mark === ',' ? ungrouped.replace(',', '.') : ungrouped;
}

const NUMBER = /^(?:[xyz] ?[=:] ?)?([+-]?[.,]?\d[\d.,' ]*?(?:e[+-]?\d+)?) ?(?:mm|cm|m|in|px|pt)?$/i;
const PLAIN_NUMBER = /^-?\d{1,99}([.,]\d{1,99})?$/;
const GROUPED = /^[+-]?\d{1,3}([ ']\d{3})+([.,]\d*)?$/;

/** The cell's number without a label, unit or blanks, its marks still as written. Undefined if it has none. */
export function numeralIn(cell: string | undefined): string | undefined {
  if (cell !== undefined && PLAIN_NUMBER.test(cell)) return cell;
  const numeral = cell !== undefined && cell.length < 400 ? NUMBER.exec(cell)?.[1] : undefined;
  if (numeral === undefined || /\d,$/.test(numeral)) return undefined;
  if (!/[ ']/.test(numeral)) return numeral;
  return GROUPED.test(numeral) ? numeral.replace(/[ ']/g, '') : undefined;
}
