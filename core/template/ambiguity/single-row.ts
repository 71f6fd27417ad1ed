/** The other ways to read a row that differs from the rest of its file. */
import { Flag, UNREADABLE } from '../entries';
import { GAME_ENDING } from '../joined';
import { idOf } from '../row';
import type { TemplateRow } from '../row';
import type { Ambiguity, Reading } from '../row-table';
import { idReadings } from './id-readings';
import { commentIn, distinct, noteOf, numbersOf, pointOf, readingAs, samePoints, writeRow } from './readings';
import { GAME_WIDTH, PLAIN_WIDTH } from './row-style';
import type { RowPattern, RowStyle } from './row-style';
import { correctionsOf, readingOf } from './row-typos';
import type { Correction, RowContext } from './row-typos';

/** `line` is the row's numbers in plain characters. */
export function oddRow(context: RowContext, vertex: number, line: string): Ambiguity | undefined {
  const { scan, rows, style } = context;
  const entries = [rows.entries[vertex]];
  const row = scan.rowAt(entries[0]);
  const isUnfinished = row.flags & UNREADABLE && style.pattern.startsRow(line, style.width);
  if (isUnfinished) return undefined;
  const corrections = correctionsInAnyDialect(context, vertex, row, line);
  const point = [row.x?.value ?? NaN, row.y?.value ?? NaN];
  const others = corrections
    .map((correction) => readingOf(context, { entries, firstRow: vertex, lastRow: vertex }, correction))
    .filter(
      ({ points }) => !samePoints(points, point) || (row.width > PLAIN_WIDTH && style.isOdd(row.width)),
    );
  const hasOddWidth = isOddlyWide(style, row, line);
  const cause = others.at(0)?.points.length === 4 ? 'joinedLines' : hasOddWidth ? 'width' : 'typo';
  if (row.flags & UNREADABLE)
    return others.length ? { cause, entries, readings: () => distinct(others) } : undefined;

  const due = (vertex ? rows.ids[vertex - 1] : 0) + 1;
  const givesDueId = corrections.some(({ rows: [[id]] }) => Number(id) === due);
  if (
    row.flags & Flag.badSeparator &&
    !others.length &&
    givesDueId &&
    (rows.ids.at(vertex + 1) ?? due + 1) === due + 1
  ) {
    // Every way to undo the typo gives the same point, as in `4. 0.8, 0.5`. Only the separator is at fault.
    scan.entries.flags[entries[0]] &= ~(row.id ? Flag.badId | Flag.uncertainId | Flag.outOfSequence : 0);
    rows.ids[vertex] = due;
  }
  if (scan.entries.has(entries[0], Flag.uncertainId)) {
    const readings = (): Reading[] => distinct([...others, ...idReadings(scan, rows, vertex, vertex)]);
    return { cause: 'id', entries, readings };
  }
  if (!others.length && !hasOddWidth) return undefined;
  const asRead = withoutOddities(context, vertex, row);
  const hasSpareNumber = hasOddWidth && row.width === style.width + 1;
  const [x, ...rest] = numbersOf(row);
  const withoutX = readingAs([String(rows.ids[vertex]), ...rest], commentIn(noteOf(scan.text, row)), x);
  if (hasSpareNumber && x === row.id?.text)
    return {
      cause: 'doubledId',
      entries,
      readings: () => distinct([withoutX, ...others.slice(0, 3), asRead]),
    };
  const shifted = hasSpareNumber && !others.length ? [withoutX] : [];
  return { cause, entries, readings: () => distinct([...others.slice(0, 4), asRead, ...shifted]) };
}

function isOddlyWide(style: RowStyle, { width, flags }: TemplateRow, line: string): boolean {
  // Among rows with decimal commas, a bare comma is hardly a separator.
  const mayHaveDecimalCommas =
    style.pattern.separator === 'commaAndBlank' && /\d,\d/.test(line) && line.includes(', ');
  if (mayHaveDecimalCommas && flags === Flag.extras) return true;
  return style.hasIds && width > PLAIN_WIDTH && style.isOdd(width) && !!style.pattern.cellsOf(line);
}

/** In the file's dialect, or failing that in the row's own, unless it is faultless there. */
function correctionsInAnyDialect(
  context: RowContext,
  vertex: number,
  row: TemplateRow,
  line: string,
): Correction[] {
  const { scan, rows, style } = context;
  const entry = rows.entries[vertex];
  const correctionsIn = (pattern: RowPattern): Correction[] => {
    if (!pattern.isNear(line)) return [];
    const width = pattern.cellsOf(line)?.length;
    const isWellFormed = width === row.width && !scan.entries.has(entry, Flag.outOfSequence | Flag.badId);
    // The blanks in `2, 0,5, 0,25` show its three numbers, even among rows of five.
    const isSpacedOut = row.flags & Flag.decimalComma && !style.isOdd(row.width);
    const hasMore = row.width > style.width || row.note !== undefined || (row.flags & UNREADABLE) !== 0;
    const isOneLine = !hasMore || (width === GAME_WIDTH && GAME_ENDING.test(line));
    const isPlausible = ({ rows: [cells, ...others] }: Correction): boolean =>
      others.length > 0 ||
      (!(isWellFormed && !style.hasUsualExtras(cells)) && !(isSpacedOut && cells.length > row.width));
    const suspect = { entries: [entry], firstRow: vertex, lastRow: vertex, isOneLine };
    return [...correctionsOf(context, suspect, pattern, idOf(row.id))].filter(isPlausible);
  };
  const found = correctionsIn(style.pattern);
  if (found.length || style.pattern.cellsOf(line)) return found;
  const patterns = style.foreignPatterns(line);
  const isFaultless =
    !(row.flags & Flag.badId) && !style.isOdd(row.width) && patterns.some((pattern) => pattern.cellsOf(line));
  return isFaultless ? [] : patterns.flatMap(correctionsIn);
}

/** The row as it is read now, without the numbers or text that make it ambiguous. */
function withoutOddities({ scan, rows, style }: RowContext, vertex: number, row: TemplateRow): Reading {
  const numbers = numbersOf(row);
  const kept = row.width === style.width ? numbers.length : 2;
  const note = noteOf(scan.text, row);
  const remark = commentIn(note);
  const removed = writeRow(numbers.slice(kept), note.slice(0, note.length - remark.length)).trim();
  const cells = [String(rows.ids[vertex]), ...numbers.slice(0, kept)];
  const lines = (): string[][] => [[writeRow(style.asWritten(cells), remark)]];
  return { points: pointOf(cells), removed: removed || undefined, lines };
}
