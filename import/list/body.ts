/** Which lines of a list are its points. A line that may hold one is read, refused or named in a note. */
import { quote } from '../../core/check/words';
import { Refusal } from '../../core/refusal';
import { numeralsIn } from '../../core/template/dialect';
import type { Separator } from '../../core/template/dialect';
import { layoutOf, refuseRagged, usualRow } from './layout';
import { columnsUnder, guessColumns, namedColumns } from './point-columns';
import type { PointColumns } from './point-columns';
import { runStarts } from './rings';
import { countNumerals } from './table';
import type { ListRow, ListTable } from './table';

export interface ListBody {
  readonly points: readonly ListRow[];
  readonly columns: PointColumns;
  /** The places among the points where a title or a column of numbers says that another outline starts. */
  readonly ringStarts: readonly number[];
  readonly notes: readonly string[];
}

const NO_VALUE = /^(?:#[^\d\s]\S*|na|n\/a|nan|null|none|[+-]?inf\w*|\?+)$/i;
const TOTAL = /^((grand |sub)?total|sum|summe|gesamt|average|mean|min|max|count)\b/i;
const RING_NAME = /ring|part|poly|shape|path|piece|outline|contour|group|id$/i;

const isTotal = ({ cells }: ListRow): boolean => TOTAL.test(cells.find(Boolean) ?? '');
const isPoint = (row: ListRow): boolean => countNumerals(row) >= 2 && !isTotal(row);
const startsWithWord = ({ cells }: ListRow): boolean =>
  /^\p{L}{3}/u.test(cells[0]) && !NO_VALUE.test(cells[0]);
/** With any separator at all. */
const wordsOf = ({ text }: ListRow): string[] => text.split(/[\s,;|"]+/).filter(Boolean);

export function findBody({ rows: all, separator }: ListTable): ListBody {
  const rows = withoutComments(all);
  const header = findHeader(rows);
  const below = rows.filter(({ line }) => line > (header?.line ?? 0));
  const candidates = below.filter(isPoint);
  if (candidates.length === 0)
    throw new Refusal('No points were found. A point list has an x and a y on each line.');
  const usual = usualRow(candidates);
  if (header) refusePointsAbove(header, rows, usual);
  const titles = candidates.findIndex(
    (row, index) => !isTitle(row, candidates.slice(index + 1, index + 3), usual),
  );
  const likely = candidates.slice(Math.max(0, titles));
  const { columns, ringColumn, notes } = findColumns(header, likely, usual, separator);

  const isFaulty = (row: ListRow): boolean =>
    !isTotal(row) && columns.some((column) => row.numerals[column] ?? NO_VALUE.test(row.cells[column] ?? ''));
  // `NACA 2412` is a title, where `o 0` is a point with a slip.
  const isHeading = (row: ListRow): boolean =>
    !isFaulty(row) || (separator === 'blanks' && startsWithWord(row) && !isPoint(row));
  let start = below.indexOf(likely[0]);
  const isAsWide = (row: ListRow): boolean => header !== undefined || row.width === usual.width;
  while (
    start > 0 &&
    !isPoint(below[start - 1]) &&
    !isHeading(below[start - 1]) &&
    isAsWide(below[start - 1])
  )
    start--;
  // Above labelled points, `Max` is one more label.
  while (start > 0 && !usual.numerals[0] && layoutOf(below[start - 1]) === layoutOf(usual)) start--;
  const end = below.findLastIndex((row) => isPoint(row) || isFaulty(row)) + 1;

  const repeatsHeader = ({ cells }: ListRow): boolean => cells.join() === header?.cells.join();
  const body = below.slice(start, end).filter((row) => !repeatsHeader(row));
  const others = [...below.slice(0, start), ...below.slice(end), ...body.filter(isHeading)];
  const stray = others.find((row) => hasOtherSeparator(row, usual, columns));
  if (stray)
    throw new Refusal(
      `Line ${stray.line} seems to hold a point, but its separator is not that of line ${usual.line}. Use the same on every line.`,
    );

  const kept = new Set(rows);
  const comments = all.filter((row) => !kept.has(row) && row.line > (header?.line ?? 0));
  const labelled = comments.filter((row) => isLabelledPoint(row, usual, columns));
  const { points, ringStarts } = splitAtHeadings(
    labelled.length ? [...body, ...labelled].sort((a, b) => a.line - b.line) : body,
    isHeading,
  );
  refuseRagged(
    points,
    usual,
    header && header.cells.length + columns[0] - (namedColumns(header)?.[0] ?? 0),
    separator,
  );

  const footer = below.at(end);
  const read = new Set(points);
  const leftOut = all.filter(
    (row) => !read.has(row) && row.line < (footer?.line ?? Infinity) && mayBeMissed(row, points.length),
  );
  return {
    points,
    columns,
    ringStarts: ringColumn === undefined ? ringStarts : runStarts(points, ringColumn),
    notes: [
      ...notes,
      ...describeLeftOut(leftOut),
      ...(footer ? [`The text from line ${footer.line} on is no point and was left out.`] : []),
    ],
  };
}

/** Where most points have labels such as `#1`, those lines are no comments. */
function withoutComments(rows: readonly ListRow[]): readonly ListRow[] {
  const isLabelled = (row: ListRow): boolean => /^#\S/.test(row.cells[0]) && isPoint(row);
  const areLabels = 2 * rows.filter(isLabelled).length > rows.filter(isPoint).length;
  return rows.filter((row) => !row.isComment || (areLabels && isLabelled(row)));
}

/** Up to three lines of a title block may pass for points, as `Size, 40, 30` does. */
function findHeader(rows: readonly ListRow[]): ListRow | undefined {
  let [points, header]: [number, ListRow | undefined] = [0, undefined];
  for (const row of rows) {
    if (isPoint(row) && ++points > 3) break;
    const isHeader = !isPoint(row) && namedColumns(row) && row.cells.join() !== header?.cells.join();
    // A line of prose under the last point names no columns.
    if (isHeader && rows.some((other) => other.line > row.line && isPoint(other))) header = row;
  }
  return header;
}

/** One line of numbers above the header may give a size, but several are points. */
function refusePointsAbove(header: ListRow, rows: readonly ListRow[], usual: ListRow): void {
  const above = rows.filter(
    (row) => row.line < header.line && row.numerals[0] && layoutOf(row) === layoutOf(usual),
  );
  if (above.length < 2) return;
  throw new Refusal(
    `Line ${header.line} looks like a header, but points stand above it. Move it to the top, or remove it.`,
  );
}

/** `Shape 12 0.5` is one if the points start with a number, and it is not as wide or the ids start under it. */
function isTitle(row: ListRow, next: readonly ListRow[], usual: ListRow): boolean {
  if (!usual.numerals[0] || !startsWithWord(row)) return false;
  const ids = next.map(({ cells }) => cells[0]).join();
  return row.cells.length !== usual.cells.length || ids === '0,1' || ids === '1,2';
}

function findColumns(
  header: ListRow | undefined,
  rows: readonly ListRow[],
  usual: ListRow,
  separator: Separator,
): { columns: PointColumns; ringColumn: number | undefined; notes: string[] } {
  const numbersRings = (column: number): boolean =>
    !!usual.numerals[column] && runStarts(rows, column).length > 0;
  const named = header && namedColumns(header);
  const columns = named && columnsUnder(header, named, rows, usual, separator);
  if (columns) {
    const isNamedSo = (column: number): boolean =>
      column < columns[0] || RING_NAME.test(header.cells[column] ?? '');
    const ringColumn = [...usual.cells.keys()].find(
      (column) => !columns.includes(column) && isNamedSo(column) && numbersRings(column),
    );
    return { columns, ringColumn, notes: [] };
  }
  const hasRings = countNumerals(usual) > 2 && numbersRings(0);
  const guess = hasRings
    ? guessColumns(rows.slice(0, runStarts(rows, 0)[0]), separator, 1)
    : guessColumns(rows, separator, 0);
  const [first, second] = guess.columns;
  return {
    columns: named && named[0] > named[1] ? [second, first] : [first, second],
    ringColumn: hasRings ? 0 : undefined,
    notes: guess.notes,
  };
}

function hasOtherSeparator(row: ListRow, usual: ListRow, columns: PointColumns): boolean {
  const words = wordsOf(row);
  if (words.length < 2 || isPoint(row) || isTotal(row)) return false;
  const isValue = (word: string): boolean => numeralsIn([word]).length > 0 || NO_VALUE.test(word);
  if (words.every(isValue)) return numeralsIn(words).length > 0;
  const mayHaveLabel = !usual.numerals[0] && words.length >= usual.cells.length;
  return (
    mayHaveLabel &&
    words.slice(columns[0] - usual.cells.length).every(isValue) &&
    numeralsIn(words).length >= 2
  );
}

/** `#2 tip,50,20` among labelled points is one of them. `#tip,50,20` may as well be one that was commented out. */
function isLabelledPoint(row: ListRow, usual: ListRow, columns: PointColumns): boolean {
  if (!columns.every((column) => row.numerals[column])) return false;
  const [, ...rest] = wordsOf({ ...row, text: row.text.replace(/#|\/\//, '$& ') });
  if (usual.numerals[0] && numeralsIn(rest).length === rest.length) return false;
  if (!usual.numerals[0] && /^#\d/.test(row.cells[0]) && layoutOf(row) === layoutOf(usual)) return true;
  throw new Refusal(
    `Line ${row.line} starts as a comment does, but has an x and a y, so it may be a point. Remove the line, or the mark at its start.`,
  );
}

/** Text between the points parts outlines if it leaves each three points. Else it stays, to be refused. */
function splitAtHeadings(
  body: readonly ListRow[],
  isHeading: (row: ListRow) => boolean,
): Pick<ListBody, 'points' | 'ringStarts'> {
  const points: ListRow[] = [];
  const starts = new Set<number>();
  for (const row of body) {
    if (isHeading(row) && !isPoint(row)) starts.add(points.length);
    else points.push(row);
  }
  const bounds = [0, ...starts, points.length];
  const areRings = bounds.every((bound, index) => index === 0 || bound - bounds[index - 1] >= 3);
  return areRings ? { points, ringStarts: [...starts] } : { points: body, ringStarts: [] };
}

/** A lone number is as a rule the count of the points. */
function mayBeMissed(row: ListRow, count: number): boolean {
  const words = wordsOf({ ...row, text: row.text.replace(/^\s*(?:#|\/\/)/, '') });
  const numerals = numeralsIn(words);
  const isGarbled = !/\p{L}/u.test(row.text) && words.filter((word) => /\d/.test(word)).length >= 2;
  return (
    isGarbled ||
    numerals.length >= 2 ||
    (words.length === 1 && numerals.length === 1 && Number(numerals[0]) !== count)
  );
}

function describeLeftOut(rows: readonly ListRow[]): string[] {
  if (rows.length === 0) return [];
  const [{ line, text, isComment }] = rows;
  const more =
    rows.length > 1
      ? ` So ${rows.length > 2 ? `were ${rows.length - 1} more lines` : 'was one more line'} with numbers.`
      : '';
  return [
    `Line ${line}, ${quote(text.trim())}, was taken for a ${isComment ? 'comment' : 'title'} and left out.${more}`,
  ];
}
