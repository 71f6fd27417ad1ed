/** Which lines of a list are its points. A line that may hold a point is read, refused or named in a note. */
import { quote } from '../../core/check/words';
import { Refusal } from '../../core/refusal';
import { numeralsIn } from '../../core/template/dialect';
import { findColumns, findHeader, refusePointsAbove, repeatsHeader } from './header';
import { layoutOf, refuseRagged, usualRow } from './layout';
import { namedColumns } from './point-columns';
import type { PointColumns } from './point-columns';
import { leaveRings, runStarts } from './rings';
import { hasSummaryName } from './summary';
import { isPoint } from './table';
import type { ListRow, ListTable } from './table';

export interface ListBody {
  readonly points: readonly ListRow[];
  readonly columns: PointColumns;
  /** The indices of the points at which a title or a column of numbers starts another outline. */
  readonly ringStarts: readonly number[];
  readonly notes: readonly string[];
}

/** What programs write in place of a number that they lack. */
const NO_VALUE = /^(?:#[^\d\s]\S*|na|n\/a|nan|null|none|[+-]?inf\w*|\?+)$/i;

export function findBody({ rows: written, separator }: ListTable): ListBody {
  const all = withTotalsAsText(written);
  const rows = withoutComments(all);
  const header = findHeader(rows);
  const isBelowHeader = ({ line }: ListRow): boolean => line > (header?.line ?? 0);
  const below = rows.filter(isBelowHeader);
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

  // A row with only one of x and y is kept, so that its fault is reported: `o 0` is a typo, but `NACA 2412` a title.
  const hasCoordinate = (row: ListRow): boolean =>
    columns.some((column) => row.numerals[column] ?? NO_VALUE.test(row.cells[column] ?? ''));
  const isText = (row: ListRow): boolean =>
    !isPoint(row) && (!hasCoordinate(row) || (separator === 'blanks' && startsWithWord(row)));
  const isBrokenPoint = (row: ListRow): boolean =>
    !isPoint(row) && !isText(row) && (header !== undefined || row.width === usual.width);
  const start = below.slice(0, below.indexOf(likely[0])).findLastIndex((row) => !isBrokenPoint(row)) + 1;
  const end = below.findLastIndex((row) => isPoint(row) || hasCoordinate(row)) + 1;
  const body = below.slice(start, end).filter((row) => !repeatsHeader(row, header));
  refuseOtherSeparator(
    [...below.slice(0, start), ...below.slice(end), ...body.filter(isText)],
    usual,
    columns,
  );

  const uncommented = new Set(rows);
  const labelled = all.filter(
    (row) => !uncommented.has(row) && isBelowHeader(row) && isLabelledPoint(row, usual, columns),
  );
  const { points, ringStarts } = splitAtTitles(
    [...body, ...labelled].sort((a, b) => a.line - b.line),
    isText,
  );
  // A header that lacks a name for the labels is shifted against the rows.
  const namedWidth = header && header.cells.length + columns[0] - (namedColumns(header)?.[0] ?? 0);
  refuseRagged(points, usual, namedWidth, separator);

  const footer = below.at(end);
  const read = new Set(points);
  const leftOut = all.filter(
    (row) => !read.has(row) && row.line < (footer?.line ?? Infinity) && mayHoldPoint(row, points.length),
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

function startsWithWord({ cells }: ListRow): boolean {
  return /^\p{L}{3}/u.test(cells[0]) && !NO_VALUE.test(cells[0]);
}

/** Split at any separator, whichever the list uses. */
function wordsOf(text: string): string[] {
  return text.split(/[\s,;|"]+/).filter(Boolean);
}

/** A row called "Total" is no point, unless the points have names too. Then `findSummary` judges it. */
function withTotalsAsText(rows: readonly ListRow[]): readonly ListRow[] {
  if (!rows.some(hasSummaryName) || !rows.some(isPoint)) return rows;
  const layout = layoutOf(usualRow(rows.filter(isPoint)));
  return rows.map((row) =>
    hasSummaryName(row) && layoutOf(row) !== layout ? { ...row, numerals: [] } : row,
  );
}

/** Where most points have labels such as `#1`, those lines are not comments. */
function withoutComments(rows: readonly ListRow[]): readonly ListRow[] {
  const isLabelled = (row: ListRow): boolean => /^#\S/.test(row.cells[0]) && isPoint(row);
  const areLabels = 2 * rows.filter(isLabelled).length > rows.filter(isPoint).length;
  return rows.filter((row) => !row.isComment || (areLabels && isLabelled(row)));
}

/** Above rows that start with a number, `Shape 12 0.5` is a title if it has another width or the ids start below it. */
function isTitle(row: ListRow, next: readonly ListRow[], usual: ListRow): boolean {
  if (!usual.numerals[0] || !startsWithWord(row)) return false;
  const ids = next.map(({ cells }) => cells[0]).join();
  return row.cells.length !== usual.cells.length || ids === '0,1' || ids === '1,2';
}

/** A point that is written with another separator than the rest looks like text, and would be lost. */
function refuseOtherSeparator(rows: readonly ListRow[], usual: ListRow, columns: PointColumns): void {
  const isValue = (word: string): boolean => numeralsIn([word]).length > 0 || NO_VALUE.test(word);
  const stray = rows.find((row) => {
    const words = wordsOf(row.text);
    if (words.length < 2 || isPoint(row) || hasSummaryName(row)) return false;
    if (words.every(isValue)) return numeralsIn(words).length > 0;
    const mayHaveLabel = !usual.numerals[0] && words.length >= usual.cells.length;
    return (
      mayHaveLabel &&
      words.slice(columns[0] - usual.cells.length).every(isValue) &&
      numeralsIn(words).length >= 2
    );
  });
  if (!stray) return;
  throw new Refusal(
    `Line ${stray.line} seems to hold a point, but its separator is not that of line ${usual.line}. Use the same on every line.`,
  );
}

/** Among labelled points, `#2 tip,50,20` is one more. `#tip,50,20` is refused, as it may have been commented out. */
function isLabelledPoint(row: ListRow, usual: ListRow, columns: PointColumns): boolean {
  if (!columns.every((column) => row.numerals[column])) return false;
  const [, ...rest] = wordsOf(row.text.replace(/#|\/\//, '$& '));
  if (usual.numerals[0] && numeralsIn(rest).length === rest.length) return false;
  if (!usual.numerals[0] && /^#\d/.test(row.cells[0]) && layoutOf(row) === layoutOf(usual)) return true;
  throw new Refusal(
    `Line ${row.line} starts as a comment does, but has an x and a y, so it may be a point. Remove the line, or the mark at its start.`,
  );
}

/** Text between the points separates outlines, if each then has three points. Otherwise it stays, and is refused later. */
function splitAtTitles(
  body: readonly ListRow[],
  isText: (row: ListRow) => boolean,
): Pick<ListBody, 'points' | 'ringStarts'> {
  const points: ListRow[] = [];
  const starts = new Set<number>();
  for (const row of body) {
    if (isText(row)) starts.add(points.length);
    else points.push(row);
  }
  return leaveRings([...starts], points.length)
    ? { points, ringStarts: [...starts] }
    : { points: body, ringStarts: [] };
}

/** Whether a line that was left out deserves a note. A lone number that counts the points does not. */
function mayHoldPoint({ text }: ListRow, count: number): boolean {
  const words = wordsOf(text.replace(/^\s*(?:#|\/\/)/, ''));
  const numerals = numeralsIn(words);
  const isGarbled = !/\p{L}/u.test(text) && words.filter((word) => /\d/.test(word)).length >= 2;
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
