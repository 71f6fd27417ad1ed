/** Splitting a row into cells, in whichever dialect its author wrote it. */
import { trimmed } from './lines';
import type { Span } from './lines';
import { withoutLookAlikes } from './look-alikes';

export interface RowCell extends Span {
  /** As it was meant: with plain characters, and a point for a decimal comma. */
  readonly text: string;
  /** NaN unless it is a number that a double can hold. */
  readonly value: number;
}

export interface Dialect {
  readonly separator: RegExp;
  readonly decimalCommas: boolean;
}

/** The format's own. */
const COMMAS: Dialect = { separator: /,/g, decimalCommas: false };
/** Separators that leave a bare comma free to be a decimal mark. */
const WIDE: Dialect = { separator: /;[ \t]*|,(?![\d.+-])[ \t]*|\t/g, decimalCommas: true };
/** It takes another separator than the comma, or no decimal point. */
const MAY_BE_WIDE = /[;\t]|^[^.]*$/;
const SPACES: Dialect = { separator: / +/g, decimalCommas: true };
/** A row in which one comma was forgotten or mistyped. */
const MIXED: Dialect = { separator: /[ \t]*[,;][ \t]*|[ \t]+/g, decimalCommas: false };

export const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?`;
const DECIMAL_COMMA_NUMBER = String.raw`[+-]?\d+,\d+(?:[eE][+-]?\d+)?`;
/** The usual case, which needs none of the other tests. */
const SHORT_DECIMAL = /^-?\d{1,20}(?:\.\d{1,20})?$/;
const LEADING_NUMBER = new RegExp(`^(?:${DECIMAL_COMMA_NUMBER}|${NUMBER})(?=$|[ \\t;'])`);
const STARTS_WITH_NUMBER = new RegExp(`^[ \\t"]*${NUMBER}(?![\\p{L}\\d])`, 'u');

export function startsWithNumber(line: string): boolean {
  return STARTS_WITH_NUMBER.test(line);
}

/** A line's first cells, at most three, with any empty ones at the end left out. */
export interface Split {
  readonly dialect: Dialect;
  readonly cells: readonly RowCell[];
  /** How many of them are numbers. */
  readonly numbers: number;
  /** Something other than a comma stands between two of them. */
  readonly foreign: boolean;
  /** Only blanks stand between two of them, as they would in a sentence. */
  readonly spaced: boolean;
}

/** Splits the line in the dialect that finds the most numbers; with `pairs`, two cells beat three. */
export function splitRow(line: string, pairs: boolean): Split {
  const merit = ({ cells, numbers }: Split): number => numbers + (pairs && cells.length === 2 ? 3 : 0);
  let best = split(line, COMMAS);
  if (MAY_BE_WIDE.test(line)) {
    const wide = split(line, WIDE);
    if ((wide.foreign || showsDecimalCommas(line, wide)) && merit(wide) >= merit(best)) best = wide;
  }
  for (const dialect of [SPACES, MIXED]) {
    if (best.numbers === 3 && !pairs) break;
    const other = split(line, dialect);
    if (merit(other) > merit(best) && other.numbers > 1 && (dialect !== MIXED || isTypo(line, other))) {
      best = other;
    }
  }
  return best;
}

/** As in `2, 0,5, 0,25`. */
function showsDecimalCommas(line: string, { cells }: Split): boolean {
  const hasComma = (cell: RowCell): boolean => /[.,]/.test(cell.text);
  const isWhole = cells.length === 3 && isNumber(cells[1]) && isNumber(cells[2]);
  return isWhole && !line.includes('.') && !hasComma(cells[0]) && cells.some(hasComma);
}

/** Exactly three numbers, unless they are `2;0,5`: an id and an x. */
function isTypo(line: string, { cells, numbers }: Split): boolean {
  return numbers === 3 && !/[^\s,;]/.test(line.slice(cells[2].end)) && !/^[^,]*[;\t][^,]*\d,\d/.test(line);
}

function split(line: string, dialect: Dialect): Split {
  const cells: RowCell[] = [];
  let foreign = false;
  let spaced = false;
  for (const span of spansOf(line, 0, dialect)) {
    const whole = cellAt(line, span, dialect);
    const cell = Number.isNaN(whole.value) ? (beforeText(line, span, dialect, cells.length) ?? whole) : whole;
    if (cell.text && cells.length) {
      const gap = line.slice(cells[cells.length - 1].end, cell.start);
      foreign ||= !gap.includes(',');
      spaced ||= !/[,;\t]/.test(gap);
    }
    cells.push(cell);
    if (cell !== whole || cells.length === 3) break;
  }
  // An empty y before further numbers is a hole; anywhere else at the end it is padding.
  const padded = !/[^\s,;]/.test(line.slice(cells[cells.length - 1].end));
  while (padded && cells.length > 1 && !cells[cells.length - 1].text) cells.pop();
  return { dialect, cells, numbers: cells.filter(isNumber).length, foreign, spaced };
}

/** The number at the start of a cell that goes on with a remark. An id is never the last cell. */
function beforeText(line: string, span: Span, dialect: Dialect, index: number): RowCell | undefined {
  const number = index > 0 ? LEADING_NUMBER.exec(line.slice(span.start, span.end)) : null;
  if (!number) return undefined;
  const end = span.start + number[0].length;
  const goesOn = index === 1 && /\d/.test(line.slice(end));
  return goesOn ? undefined : cellAt(line, { start: span.start, end }, dialect);
}

/** The numbers that follow the cell, with the empty cells among them, up to the first other text. */
export function* cellsAfter(line: string, last: Span, dialect: Dialect): Generator<RowCell> {
  const spans = spansOf(line, last.start, dialect, true);
  if ((spans.next().value as Span).end > last.end) return;
  for (const span of spans) {
    const cell = cellAt(line, span, dialect);
    if (!cell.text || isNumber(cell)) {
      yield cell;
      continue;
    }
    const number = beforeText(line, span, dialect, 2);
    if (number && isNumber(number)) yield number;
    return;
  }
}

const COMMA_RUN = /[, ]*/y;
const PADDING_RUN = /[; \t]*/y;

/** With `merging`, a run of empty cells counts as one, since a spreadsheet may pad a row with millions. */
function* spansOf(
  line: string,
  from: number,
  { separator }: Dialect,
  merging = false,
): Generator<Span, undefined> {
  const limit = trimmed(line, { start: from, end: line.length });
  let start = limit.start;
  for (;;) {
    separator.lastIndex = start;
    const match = separator.exec(line);
    if (!match || match.index >= limit.end) break;
    const span = trimmed(line, { start, end: match.index });
    yield span;
    start = match.index + match[0].length;
    if (merging && span.start === span.end) {
      const run = match[0].includes(',') ? COMMA_RUN : PADDING_RUN;
      run.lastIndex = start;
      start += run.exec(line)?.[0].length ?? 0;
    }
    start = Math.min(start, limit.end);
  }
  yield trimmed(line, { start, end: limit.end });
}

function cellAt(line: string, { start, end }: Span, { decimalCommas }: Dialect): RowCell {
  const slice = line.slice(start, end);
  if (!slice) return { start, end, text: slice, value: NaN };
  if (SHORT_DECIMAL.test(slice)) return { start, end, text: slice, value: Number(slice) };
  const written = withoutLookAlikes(slice);
  const wellFormed =
    LEADING_NUMBER.exec(written)?.[0] === written && (decimalCommas || !written.includes(','));
  if (!wellFormed) return { start, end, text: written, value: NaN };
  const text = written.replace(',', '.');
  const value = Number(text);
  const underflows = value === 0 && /^[^eE]*[1-9]/.test(text);
  return { start, end, text, value: Number.isFinite(value) && !underflows ? value : NaN };
}

export function isNumber(cell: RowCell | undefined): boolean {
  return cell !== undefined && !Number.isNaN(cell.value);
}
