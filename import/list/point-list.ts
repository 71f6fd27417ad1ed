import { pickVertices } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import { claimsToBeTemplate } from '../../core/template/recognize';
import { MAX_BYTES, MAX_ROWS } from '../../core/template/template';
import type { TraceNote } from '../notes';
import { RefusalWithRemedy } from '../refusal-with-remedy';
import { plainNote } from '../source';
import { findBody } from './body';
import { closeOnThemselves, nearlyCloses, startsAfterClosing, startsOfGroups } from './rings';
import { findSummary } from './summary';
import { TOO_MANY_POINTS, readTable } from './table';
import type { ListRow } from './table';
import { readValues } from './values';

export interface PointList {
  /** At least three, none the same as the one before it. */
  readonly points: Points;
  /** Each point's line, from 1. */
  readonly lines: readonly number[];
  /** What was left out or assumed. */
  readonly notes: readonly TraceNote[];
  /** Why a row that was left out may have been a point. */
  readonly warning?: string;
}

/** Reads x and y from CSV or text, or throws a `Refusal` that names the line. */
export function readPointList(text: string): PointList {
  const list = readAll(text);
  const { rows, values } = list;
  const { starts, isCertain } = findRings(list);
  const notes = list.notes.map(plainNote);
  if (starts.length === 0) return ringOf(list, 0, rows.length, notes);
  const second = rows[starts[0]].line;
  if (isCertain || closeOnThemselves(values, starts)) {
    const message = `The list holds ${starts.length + 1} outlines, the second from line ${second}.`;
    throw new RefusalWithRemedy(message, ['split']);
  }
  const message = `The groups of points were joined into one outline, though line ${second} may start another.`;
  return ringOf(list, 0, rows.length, [...notes, { message, remedies: ['split'] }]);
}

/** Each outline of a list that may hold several, in the list's order. The first has the notes on the whole. */
export function readRings(text: string): PointList[] {
  const list = readAll(text);
  const bounds = [0, ...findRings(list).starts, list.rows.length];
  return bounds
    .slice(1)
    .map((end, index) => ringOf(list, bounds[index], end, index ? [] : list.notes.map(plainNote)));
}

interface WholeList {
  readonly rows: readonly ListRow[];
  readonly values: Points;
  readonly ringStarts: readonly number[];
  readonly notes: readonly string[];
  readonly warning?: string;
}

function readAll(text: string): WholeList {
  if (text.length > MAX_BYTES) throw new Refusal('The list is too large: the limit is 20 MB.');
  if (claimsToBeTemplate(text)) throw new Refusal('This is a piece template already, so it needs no import.');
  const table = readTable(text);
  if (table.rows.length === 0) throw new Refusal('The file is empty.');
  const { points: rows, columns, ringStarts, notes } = findBody(table);
  if (rows.length > MAX_ROWS) throw new Refusal(TOO_MANY_POINTS);
  const read = readValues(rows, columns, table.separator);
  const { count, note, warning } = findSummary(rows, read.values);
  return {
    rows: rows.slice(0, count),
    values: read.values.subarray(0, 2 * count),
    ringStarts: ringStarts.filter((start) => start < count),
    notes: [...read.notes, ...(note ? [note] : []), ...notes],
    warning,
  };
}

function findRings({ rows, values, ringStarts }: WholeList): {
  starts: readonly number[];
  isCertain: boolean;
} {
  const starts = ringStarts.length ? ringStarts : startsAfterClosing(values);
  return starts.length ? { starts, isCertain: true } : { starts: startsOfGroups(rows), isCertain: false };
}

function ringOf(
  { rows, values, warning }: WholeList,
  start: number,
  end: number,
  notes: readonly TraceNote[],
): PointList {
  const isSame = (a: number, b: number): boolean =>
    values[2 * a] === values[2 * b] && values[2 * a + 1] === values[2 * b + 1];
  const kept = Array.from({ length: end - start }, (_, index) => start + index).filter(
    (point) => point === start || !isSame(point, point - 1),
  );
  const last = kept[kept.length - 1];
  const closes = kept.length > 1 && isSame(start, last);
  const nearly = !closes && nearlyCloses(values, kept);
  if (closes || nearly) kept.pop();
  if (kept.length < 3) {
    const which = end - start < rows.length ? `the one from line ${rows[start].line}` : 'this list';
    throw new Refusal(`An outline needs at least three points, and ${which} has ${kept.length}.`);
  }
  const note = `The last point, on line ${rows[last].line}, nearly repeats the first and was left out.`;
  return {
    points: pickVertices(values, kept),
    lines: kept.map((point) => rows[point].line),
    notes: nearly ? [...notes, plainNote(note)] : notes,
    warning,
  };
}
