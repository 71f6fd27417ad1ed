import { quote } from '../../check/words';
import { pickVertices } from '../../geometry/polygon';
import type { Points } from '../../geometry/polygon';
import { claimsToBeTemplate } from '../../template/recognize';
import { MAX_BYTES, MAX_ROWS } from '../../template/template';
import { readNumerals } from './decimal-mark';
import type { Numeral } from './decimal-mark';
import { commasAreAmbiguous, guessColumns, namedColumns, showsDecimalMark } from './point-columns';
import type { Columns } from './point-columns';
import { Refusal } from '../../refusal';
import { countNumerals, numeralIn, readTable } from './table';
import type { Row, Separator } from './table';

export interface PointList {
  /** At least three, none the same as the one before it. */
  readonly points: Points;
  /** Each point's line, from 1. */
  readonly lines: readonly number[];
  /** For the user: what was left out or assumed. */
  readonly notes: readonly string[];
}

/** Reads x and y from CSV or text, or throws a `Refusal` that names the line. */
export function readPointList(text: string): PointList {
  if (text.length > MAX_BYTES) throw new Refusal('The list is too large: the limit is 20 MB.');
  if (claimsToBeTemplate(text)) throw new Refusal('This is a piece template already, so it needs no import.');
  const { rows, separator } = readTable(text);
  if (rows.length === 0) throw new Refusal('The file is empty.');
  const { body, columns, footer } = findBody(rows, separator);
  if (body.length > MAX_ROWS) throw new Refusal('The list has too many points: the limit is 250,000.');

  const { values: all, notes } = readNumerals(
    body.flatMap((row) => numeralsOf(row, columns)),
    separator,
  );
  const isSame = (a: number, b: number): boolean =>
    all[2 * a] === all[2 * b] && all[2 * a + 1] === all[2 * b + 1];
  const kept = [...body.keys()].filter((point) => point === 0 || !isSame(point, point - 1));
  if (isSame(0, kept[kept.length - 1]) && kept.length > 1) kept.pop();
  if (kept.length < 3)
    throw new Refusal(`An outline needs at least three points, and this list has ${kept.length}.`);
  return {
    points: pickVertices(all, kept),
    lines: kept.map((point) => body[point].line),
    notes: footer ? [...notes, `The text from line ${footer.line} on is no point and was left out.`] : notes,
  };
}

interface Body {
  readonly body: readonly Row[];
  readonly columns: Columns;
  /** The first line of any text below the points. */
  readonly footer: Row | undefined;
}

function findBody(rows: readonly Row[], separator: Separator): Body {
  const isPoint = (row: Row): boolean => countNumerals(row.cells) >= 2 && !isTotal(row);
  const last = rows.findLastIndex(isPoint);
  if (last < 0) throw new Refusal('No points were found. A point list has an x and a y on each line.');
  // Up to three lines of a title block may pass for points, as "Size, 40, 30" does.
  const points = rows.flatMap((row, i) => (isPoint(row) ? [i] : []));
  const headerAt = rows
    .slice(0, points.at(3) ?? last)
    .findLastIndex((row) => !isPoint(row) && namedColumns(row));
  const named = headerAt >= 0 ? namedColumns(rows[headerAt]) : undefined;
  const header = rows[headerAt]?.cells.join();
  const hasOwnRows =
    named && points[0] < headerAt && rows.slice(0, points[0]).some(({ cells }) => cells.join() === header);
  const first = hasOwnRows ? points[0] : (points.find((i) => i > headerAt) ?? last);
  const columns =
    named ??
    guessColumns(
      points.filter((i) => i >= first).map((i) => rows[i]),
      separator,
    );

  // A line next to the points with a number where x or y belongs is a faulty point, and no title or footer.
  const isFaulty = (row: Row | undefined): boolean =>
    row !== undefined &&
    !isTotal(row) &&
    columns.some((column) => numeralIn(row.cells[column]) !== undefined);
  const before = first - 1 > headerAt ? rows[first - 1] : undefined;
  const start =
    isFaulty(before) && (named || before?.cells.length === rows[first].cells.length) ? first - 1 : first;
  const end = Math.max(last, rows.findLastIndex(isFaulty)) + 1;
  const body = rows.slice(start, end).filter(({ cells }) => cells.join() !== header);
  if (separator === 'comma') refuseRagged(body, named ? rows[headerAt].cells.length : undefined);
  return { body, columns, footer: rows.at(end) };
}

function isTotal({ cells }: Row): boolean {
  return /^((grand |sub)?total|sum|summe|gesamt|average|mean|min|max|count)\b/i.test(
    cells.find(Boolean) ?? '',
  );
}

/** With decimal commas among separating ones, rows hold more numbers than the header, or than each other. */
function refuseRagged(body: readonly Row[], headerWidth: number | undefined): void {
  if (showsDecimalMark(body)) return;
  const counts = body.map(({ cells }) => countNumerals(cells));
  const most =
    headerWidth ??
    counts.reduce((fewest, count) => (count >= 2 ? Math.min(fewest, count) : fewest), Infinity);
  const longer = counts.findIndex((count) => count > most);
  if (longer >= 0) throw commasAreAmbiguous(body[longer]);
}

function numeralsOf({ line, cells }: Row, columns: Columns): Numeral[] {
  return columns.map((column, axis) => {
    const text = numeralIn(cells[column]);
    if (text !== undefined) return { text, line };
    const name = 'xy'[axis];
    throw new Refusal(
      cells[column]
        ? `Line ${line} has ${quote(cells[column])} for ${name}, which is not a number.`
        : `Line ${line} has no ${name}.`,
    );
  });
}

/** Each outline of a list that may hold several. */
export function readRings(text: string): PointList[] {
  return [readPointList(text)];
}
