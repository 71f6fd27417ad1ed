/** Rows that a typo has cut in two, or has turned into other text. */
import { Flag, Kind, UNREADABLE } from '../entries';
import { lastAtOrBefore } from '../lines';
import type { Ambiguity, Reading } from '../row-table';
import { distinct, pointOf, samePoints } from './readings';
import { PLAIN_WIDTH } from './row-style';
import { correctionsOf, readingOf } from './row-typos';
import type { RowContext } from './row-typos';

/** Ids that rise by no more than this are ids, with rows missing between them. */
const SMALL_GAP = 10;

/** Whether the entry `upper` and the next, one of which is the row `vertex`, may be the halves of one line. */
export function brokenRow(context: RowContext, upper: number, vertex: number): Ambiguity | undefined {
  const { scan, rows, style } = context;
  const { entries } = scan;
  const halves = [upper, upper + 1];
  const mayBeHalf = (entry: number): boolean =>
    entry >= 0 && entry < entries.count && !entries.has(entry, Flag.guess | Flag.joined);
  if (!halves.every(mayBeHalf)) return undefined;
  const firstRow = rows.entries[vertex - 1] === upper ? vertex - 1 : vertex;
  const lastRow = rows.entries[vertex + 1] === upper + 1 ? vertex + 1 : vertex;
  const [upperWidth, lowerWidth] = [rows.widths[firstRow], rows.widths[lastRow]];
  const areTwoRows = lastRow > firstRow && upperWidth >= PLAIN_WIDTH;
  const isBeingTyped = entries.has(upper + 1, UNREADABLE) && !entries.has(upper + 1, Flag.uncertainId);
  const areTooWide = lowerWidth >= PLAIN_WIDTH && upperWidth + lowerWidth - 1 > style.widest;
  if (areTwoRows && (isBeingTyped || areTooWide)) return undefined;

  const asRead = [...rows.points.subarray(2 * firstRow, 2 * lastRow + 2)];
  const areWhole = lastRow > firstRow && !asRead.some(Number.isNaN);
  const step = rows.ids[lastRow] - rows.ids[firstRow];
  const countOn = areWhole && !entries.has(upper + 1, Flag.badId) && step > 0 && step <= SMALL_GAP;
  const suspect = { entries: halves, firstRow, lastRow };
  const readings = [...correctionsOf(context, suspect)]
    .filter(({ rows }) =>
      rows.every(
        (cells) =>
          (style.isOdd(upperWidth) || !samePoints(pointOf(cells), asRead)) &&
          (!countOn || style.hasUsualExtras(cells)),
      ),
    )
    .map((correction) => readingOf(context, suspect, correction));
  if (readings.length === 0) return undefined;
  if (areWhole) readings.push({ points: asRead });
  return { cause: 'cutLine', entries: halves, readings: () => distinct(readings) };
}

/** Whether the entry, which was not read as a row, is one with a typo, or is `Corners:` joined to the first. */
export function lostRow(context: RowContext, entry: number): Ambiguity | undefined {
  const { scan, rows, style } = context;
  const lastRow = lastAtOrBefore(rows.count, (vertex) => rows.entries[vertex], entry);
  const followsNote = entry > 0 && scan.entries.is(entry - 1, Kind.note);
  for (const entries of followsNote ? [[entry - 1, entry], [entry]] : [[entry]]) {
    const suspect = { entries, firstRow: lastRow + 1, lastRow };
    const meant = [...correctionsOf(context, suspect)].map((found) => readingOf(context, suspect, found));
    if (meant.length === 0) continue;
    const cause = meant[0].corners ? 'joinedLines' : 'lostRow';
    if (style.hasIds || lastRow >= 0) return { cause, entries, readings: () => distinct(meant) };
    // Without ids, no gap shows that the line is a row. The row under it is a guess too, so it gets no id yet.
    const asComment: Reading = { points: [], lines: () => entries.map((note) => [`# ${scan.textAt(note)}`]) };
    return { cause, entries: [...entries, rows.entries[0]], readings: () => [...distinct(meant), asComment] };
  }
  return undefined;
}
