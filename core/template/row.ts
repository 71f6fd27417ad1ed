/** Reading one row in full, however it is written. Most rows never come here: see `plain-row`. */
import { cellsAfter, isNumber, splitRow } from './split-row';
import type { RowCell, Split } from './split-row';
import { Flag, READING_HINTS } from './entries';
import { shifted, trimmed } from './lines';
import type { Span } from './lines';
import { asMeant, indexOfLookAlike } from './look-alikes';

export interface TemplateRow extends Span {
  /** The id, x and y, as far as they are there. */
  readonly cells: readonly RowCell[];
  readonly id: RowCell | undefined;
  readonly x: RowCell | undefined;
  readonly y: RowCell | undefined;
  /** The numbers after y. They are read on demand, since a line may hold millions. */
  readonly extras: () => Iterable<RowCell>;
  /** Where the last number ends. */
  readonly numbersEnd: number;
  /** Text after the numbers. */
  readonly note: Span | undefined;
  /** Only blanks stand between two cells. */
  readonly spaced: boolean;
  /** How many cells it has, up to its last number. */
  readonly width: number;
  readonly flags: number;
}

export const COMMENT_MARK = /#|\/\//;

const QUOTED_LINE = /^([ \t]*)"([^"]*)"[ \t,;]*$/;
const QUOTED_CELL = /"[^"]*"/g;
const QUOTED_NUMBER = /^" *(?:[\d.,eE\u200b+-]+ *)?"$/;

/** Of the `hints`, only the `READING_HINTS` count. */
export function readRow(text: string, { start, end }: Span, hints: number): TemplateRow {
  const pairs = (hints & Flag.pair) !== 0;
  const written = text.slice(start, endOfCells(text, start, end));
  const meant = asMeant(written);
  const line = unquoted(ungrouped(meant, hints));
  const { head, split } = splitBeforeComment(line, pairs);
  const tail = readTail(line, head, split);
  const cells = split.cells.map((cell) => placed(cell, start));
  const lacksId = cells.length === 2 && (pairs || !/^\d*$/.test(cells[0].text));
  const [id, x, y] = lacksId ? [undefined, ...cells] : [cells.at(0), cells.at(1), cells.at(2)];

  const beforeNote = tail.note?.start ?? line.length;
  let flags = valueFlags(id, x, y) | (hints & READING_HINTS);
  if (!(flags & Flag.missingCoordinate)) flags |= tail.flags;
  if (indexOfLookAlike(written.slice(0, beforeNote)) >= 0) flags |= Flag.lookAlike;
  if (split.foreign || line.slice(0, beforeNote) !== meant.slice(0, beforeNote)) flags |= Flag.badSeparator;
  else if (split.cells.some((cell) => isNumber(cell) && line.slice(cell.start, cell.end).includes(','))) {
    flags |= Flag.decimalComma;
  }

  function* extras(): Generator<RowCell> {
    for (const cell of cellsAfter(head, split.cells[cells.length - 1], split.dialect)) {
      if (cell.text) yield placed(cell, start);
    }
  }
  const note = tail.note && shifted(tail.note, start);
  const numbersEnd = start + tail.numbersEnd;
  const width = cells.length + tail.extras;
  return { start, end, cells, id, x, y, extras, numbersEnd, note, spaced: split.spaced, width, flags };
}

const [SPACE, TAB, COMMA, SEMICOLON] = [32, 9, 44, 59];
/** Enough of a row's padding to tell its dialect by. */
const PADDING_READ = 4;

/** A spreadsheet may pad a row with millions of empty cells, of which only the first few are read. */
function endOfCells(text: string, start: number, end: number): number {
  let first = end;
  for (let at = end - 1; at >= start; at--) {
    const code = text.charCodeAt(at);
    if (code === COMMA || code === SEMICOLON) first = at;
    else if (code !== SPACE && code !== TAB) break;
  }
  return Math.min(end, first + PADDING_READ);
}

/** In a coordinate's own place, as a spreadsheet's `#N/A` is, a comment mark starts no comment. */
function splitBeforeComment(line: string, pairs: boolean): { head: string; split: Split } {
  const mark = firstIndex(line, COMMENT_MARK);
  const head = line.slice(0, mark);
  const split = splitRow(head, pairs);
  const startsCell = /^[,;\t] ?#\S|^.[,;\t]#\S/.test(line.slice(Math.max(0, mark - 2), mark + 2));
  return startsCell && split.cells.length < 3
    ? { head: line, split: splitRow(line, pairs) }
    : { head, split };
}

/** NaN unless the cell is a whole number. */
export function idOf(cell: RowCell | undefined): number {
  return cell && /^[+-]?\d+$/.test(cell.text) && Number.isSafeInteger(cell.value) ? cell.value : NaN;
}

function valueFlags(id: RowCell | undefined, x: RowCell | undefined, y: RowCell | undefined): number {
  let flags = 0;
  for (const cell of [x, y]) {
    if (!cell?.text) flags |= Flag.missingCoordinate;
    else if (!isNumber(cell)) flags |= Flag.badNumber;
    else if (/e/i.test(cell.text)) flags |= Flag.exponent;
  }
  // Where x is no number either, it may well be the id, mistyped.
  if (Number.isNaN(idOf(id)) && (id ? isNumber(x) || isNumber(y) : isNumber(x))) flags |= Flag.badId;
  return flags;
}

interface Tail {
  /** How many numbers follow the cells. */
  readonly extras: number;
  readonly numbersEnd: number;
  readonly note: Span | undefined;
  readonly flags: number;
}

function readTail(line: string, head: string, { cells, dialect }: Split): Tail {
  const last = cells[cells.length - 1];
  let numbersEnd = last.end;
  let flags = 0;
  let extras = 0;
  let afterEmpty = false;
  for (const cell of cellsAfter(head, last, dialect)) {
    if (cell.text) {
      flags |= Flag.extras | (afterEmpty ? Flag.emptyCell : 0);
      numbersEnd = cell.end;
      extras++;
    }
    afterEmpty = !cell.text;
  }
  const rest = { start: numbersEnd, end: line.length };
  const note = trimmed(line, rest, ' \t', ' \t,;');
  if (note.start < note.end) return { extras, numbersEnd, note, flags: flags | Flag.trailingText };
  const padding = trimmed(line, rest);
  return {
    extras,
    numbersEnd,
    note: undefined,
    flags: flags | (padding.start < padding.end ? Flag.emptyCell : 0),
  };
}

const GROUPED_NUMBER = /(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?!\1?\d)/g;
/** A cell's text leaves it out, like any invisible character. */
const ZERO_WIDTH_SPACE = '\u200b';

/** Hides the thousands separators, leaving every other character in its place. */
export function ungrouped(line: string, hints: number): string {
  if (!(hints & (Flag.groupedByPoints | Flag.groupedByCommas))) return line;
  const group = hints & Flag.groupedByPoints ? '.' : ',';
  const hide = (part: string): string =>
    part.replace(GROUPED_NUMBER, (number) => number.replaceAll(group, ZERO_WIDTH_SPACE));
  // Where commas separate the cells, only one in quotes can group.
  return /",|,"/.test(line) && !QUOTED_LINE.test(line) ? line.replace(QUOTED_CELL, hide) : hide(line);
}

/** Takes off the quotes that a spreadsheet puts round a line in one cell. */
export function unwrapped(line: string): string {
  return QUOTED_LINE.exec(line)?.[2] ?? line;
}

/** Blanks out a spreadsheet's quotes, leaving every other character in its place. */
export function unquoted(line: string): string {
  if (!line.includes('"')) return line;
  const whole = QUOTED_LINE.exec(line);
  if (whole) return `${whole[1]} ${whole[2]}`.padEnd(line.length);
  return line.replace(QUOTED_CELL, (cell) =>
    QUOTED_NUMBER.test(cell) ? ` ${cell.slice(1, -1).replaceAll(',', '.')} ` : cell,
  );
}

function placed({ start, end, text, value }: RowCell, offset: number): RowCell {
  return { start: start + offset, end: end + offset, text, value };
}

export function firstIndex(text: string, pattern: RegExp): number {
  const index = text.search(pattern);
  return index < 0 ? text.length : index;
}
