/** Ambiguities about rows that are not where the lines say: one cut in two, or one that passes for metadata. */
import { Flag, Kind, UNREADABLE } from '../entries';
import { textOf } from '../lines';
import type { Ambiguity, Reading } from '../row-table';
import { commentIn, distinct, pointOf, samePoints, writeRow } from './readings';
import { Typos } from './row-typos';
import type { RowCells, RowContext } from './row-typos';
import { PLAIN_WIDTH } from './row-style';

/** Ids that rise by no more than this are ids, with rows missing between them. */
const SMALL_GAP = 10;

/** Whether the entry `upper` and the next, one of which is the row `vertex`, may be the halves of one row. */
export function brokenRow(context: RowContext, upper: number, vertex: number): Ambiguity | undefined {
  const { scan, rows, style } = context;
  const { entries, text } = scan;
  const halves = [upper, upper + 1];
  const mayBeHalf = (entry: number): boolean =>
    entry >= 0 &&
    entry < entries.count &&
    !entries.has(entry, Flag.guess | Flag.joined) &&
    (entries.is(entry, Kind.row) || entries.is(entry, Kind.note) || entries.is(entry, Kind.comment));
  if (!halves.every(mayBeHalf)) return undefined;
  const first = rows.entries[vertex - 1] === upper ? vertex - 1 : vertex;
  const last = rows.entries[vertex + 1] === upper + 1 ? vertex + 1 : vertex;
  const areTwoRows = last > first && rows.widths[first] >= PLAIN_WIDTH;
  const isBeingTyped = entries.has(upper + 1, UNREADABLE) && !entries.has(upper + 1, Flag.uncertainId);
  const areTooWide =
    rows.widths[last] >= PLAIN_WIDTH && rows.widths[first] + rows.widths[last] - 1 > style.widest;
  if (areTwoRows && (isBeingTyped || areTooWide)) return undefined;

  const asRead = [...rows.points.subarray(2 * first, 2 * last + 2)];
  const areWhole = last > first && !asRead.some(Number.isNaN);
  const step = rows.ids[last] - rows.ids[first];
  const countOn = areWhole && !entries.has(upper + 1, Flag.badId) && step > 0 && step <= SMALL_GAP;
  const typos = new Typos(context, style.pattern, first, last);
  const joined = [...typos.joins(scan.numbersAt(upper), scan.numbersAt(upper + 1))].filter(
    (cells) => !samePoints(pointOf(cells), asRead) && (!countOn || style.hasUsualExtras(cells)),
  );
  if (joined.length === 0) return undefined;
  const remark = halves
    .map((entry) => commentIn(textOf(text, entries.spanOf(entry))))
    .join(' ')
    .trim();
  const readings = joined.map((cells): Reading => ({
    points: pointOf(cells),
    lines: () => [[writeRow(style.asWritten(cells), remark)], []],
  }));
  if (areWhole) readings.push({ points: asRead });
  return { cause: 'lineBreak', entries: halves, readings: () => distinct(readings) };
}

/** Whether what stands above the rows is one of them, but for a typo. The row under it shares the ambiguity. */
export function lostFirstRow(context: RowContext): Ambiguity | undefined {
  const { scan, rows, style } = context;
  const [first] = rows.entries;
  const isNote = (entry: number): boolean => entry >= 0 && scan.entries.is(entry, Kind.note);
  if (!isNote(first - 1)) return undefined;
  const typos = new Typos(context, style.pattern, 0, -1);
  const last = scan.numbersAt(first - 1);
  const joined = isNote(first - 2) ? [...typos.joins(scan.numbersAt(first - 2), last)] : [];
  const meant = joined.length ? joined : [...typos.within(last, NaN)];
  if (meant.length === 0) return undefined;

  const notes = joined.length ? [first - 2, first - 1] : [first - 1];
  const lines = notes.map((entry) => textOf(scan.text, scan.entries.spanOf(entry)));
  const remark = lines.map(commentIn).join(' ').trim();
  const asRow = (cells: RowCells): Reading => ({
    points: pointOf(cells),
    lines: () => notes.map((_, index) => (index ? [] : [writeRow(style.asWritten(cells), remark)])),
  });
  const asComment: Reading = { points: [], lines: () => lines.map((line) => [`# ${line}`]) };
  return {
    cause: 'firstRow',
    entries: [...notes, first],
    readings: () => [...distinct(meant.map(asRow)), asComment],
  };
}
