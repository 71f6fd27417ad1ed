/** Reading the ids after `Corners:`, and finding their rows. */
import { cornerDirection } from './corners';
import type { Corners } from './corners';
import { Flag } from './entries';
import type { Entries } from './entries';
import { textOf, trimmed } from './lines';
import type { Span } from './lines';
import { asMeant } from './look-alikes';
import type { KeyLine } from './metadata';
import { firstIndex } from './row';
import type { Rows } from './row-table';

export interface ListedId extends Span {
  /** NaN if the number is not whole. */
  readonly id: number;
}

export interface CornerId extends ListedId {
  /** -1 if no row answers to the id. */
  readonly vertex: number;
  /** More than one row has it. */
  readonly ambiguous: boolean;
}

export interface CornerList {
  readonly line: KeyLine;
  readonly ids: readonly CornerId[];
  /** Four integers with commas between them, and nothing else. */
  readonly wellFormed: boolean;
  /** Four integers, whatever else is there. */
  readonly complete: boolean;
  /** A comment after the ids. */
  readonly remark: Span | undefined;
}

/** Enough to tell that there are too many. */
const MOST_IDS = 9;

const WELL_FORMED = /^[+-]?\d+(?:[ \t]*,[ \t]*[+-]?\d+){3}$/;
/** A dash after a digit separates; a point between digits makes them one number. */
const LISTED_NUMBER = /(?:(?<![\d\s]\s?)[+-]|(?<=,\s)[+-])?\d[\d.]*/g;
const REMARK = /#|\/\/|(?<=\d[ \t,;]{1,9})[('\p{L}][^\d]*$/u;

interface IdSource {
  readonly text: string;
  readonly entries: Entries;
  readonly rows: Rows;
}

const NO_REAL_ID = Flag.badId | Flag.uncertainId;

export function listedIds(text: string, line: KeyLine): { ids: ListedId[]; remark: Span | undefined } {
  const value = asMeant(textOf(text, line.value));
  const listEnd = firstIndex(value, REMARK);
  const ids: ListedId[] = [];
  for (const { 0: digits, index } of value.slice(0, listEnd).matchAll(LISTED_NUMBER)) {
    const start = line.value.start + index;
    const id = Number(digits);
    if (ids.push({ start, end: start + digits.length, id: Number.isInteger(id) ? id : NaN }) === MOST_IDS)
      break;
  }
  const remark = trimmed(text, { start: line.value.start + listEnd, end: line.value.end });
  return { ids, remark: remark.start < remark.end ? remark : undefined };
}

export function areFourIds(ids: readonly ListedId[]): boolean {
  return ids.length === 4 && ids.every(({ id }) => !Number.isNaN(id));
}

export function readCornerList(source: IdSource, line: KeyLine): CornerList {
  const { ids, remark } = listedIds(source.text, line);
  const named = ids.map(({ id }) => id);
  return {
    line,
    ids: ids.map((listed) => ({ ...listed, ...findRow(source, listed.id, named) })),
    wellFormed: WELL_FORMED.test(textOf(source.text, line.value)),
    complete: areFourIds(ids),
    remark,
  };
}

export function cornersOf(list: CornerList | undefined): Corners | null {
  if (!list?.complete || list.ids.some(({ vertex }) => vertex < 0)) return null;
  const [first, second, third, fourth] = list.ids.map(({ vertex }) => vertex);
  const corners: Corners = [first, second, third, fourth];
  return cornerDirection(corners) ? corners : null;
}

/** An id means the row that has it as written; failing that, a mistyped row in its place. */
function findRow(source: IdSource, id: number, named: number[]): Pick<CornerId, 'vertex' | 'ambiguous'> {
  const { count, ids, flags } = source.rows;
  if (!(flags & (NO_REAL_ID | Flag.outOfSequence))) {
    return { vertex: id >= 1 && id <= count ? id - 1 : -1, ambiguous: false };
  }
  const written: number[] = [];
  const mistyped: number[] = [];
  for (let vertex = 0; vertex < count; vertex++) {
    if (ids[vertex] === id) (rowHas(source, vertex, NO_REAL_ID) ? mistyped : written).push(vertex);
    else if ((vertex + 1 === id || ids[vertex - 1] + 1 === id) && isMistyped(source, vertex, named)) {
      mistyped.push(vertex);
    }
  }
  const inSequence = written.find((vertex) => !rowHas(source, vertex, Flag.outOfSequence));
  const vertex =
    belowInserted(ids, written, id === Math.max(...named)) ??
    inSequence ??
    written.at(0) ??
    mistyped.at(0) ??
    -1;
  return { vertex, ambiguous: written.length > 1 };
}

/** New rows are typed with the ids that are due, so the old row is the later one, from which the ids run on. */
function belowInserted(
  ids: Float64Array,
  written: readonly number[],
  isLastCorner: boolean,
): number | undefined {
  if (written.length < 2) return undefined;
  const last = written[written.length - 1];
  return (last + 1 < ids.length ? ids[last + 1] === ids[last] + 1 : isLastCorner) ? last : undefined;
}

function rowHas({ entries, rows }: IdSource, vertex: number, flags: number): boolean {
  return entries.has(rows.entries[vertex], flags);
}

/** An odd id is a typo unless the later ids run on from it or a corner names it, as after a deleted row. */
function isMistyped(source: IdSource, vertex: number, named: number[]): boolean {
  const { ids } = source.rows;
  if (rowHas(source, vertex, NO_REAL_ID)) return true;
  if (!rowHas(source, vertex, Flag.outOfSequence)) return false;
  let next = vertex + 1;
  while (next < ids.length && rowHas(source, next, NO_REAL_ID)) next++;
  if (ids[next] - ids[vertex] === next - vertex) return false;
  return !named.includes(ids[vertex]) || ids.indexOf(ids[vertex]) !== ids.lastIndexOf(ids[vertex]);
}
