/** The second pass of reading: which lines are the rows, and what they say when read together. */
import { isNumber, startsWithNumber } from './split-row';
import { findAmbiguities } from './ambiguity/find-ambiguities';
import { decimalCommaAmbiguity } from './ambiguity/whole-file';
import { settleThousands } from './ambiguity/thousands';
import { Flag, Kind, UNREADABLE } from './entries';
import { followIds } from './id-sequence';
import { textOf } from './lines';
import { asMeant } from './look-alikes';
import { COMMENT_MARK, idOf, readRow } from './row';
import type { TemplateRow } from './row';
import type { RowTable, Rows } from './row-table';
import type { Scan } from './scan';

/** Makes metadata of the lines above the rows that only look like rows. */
export function findRows(scan: Scan): RowTable {
  const { entries, candidates } = scan;
  let first = 0;
  for (; first < candidates.count && !opensRows(scan, candidates.entries[first]); first++) {
    entries.kinds[candidates.entries[first]] = Kind.note;
    entries.flags[candidates.entries[first]] &= Flag.joined;
  }
  const rows = {
    count: candidates.count - first,
    entries: candidates.entries.subarray(first, candidates.count),
    ids: candidates.ids.subarray(first, candidates.count),
    points: candidates.points.subarray(2 * first, 2 * candidates.count),
    widths: candidates.widths.subarray(first, candidates.count),
    pairs: arePairs(scan, first),
  };
  for (let vertex = 0; rows.pairs && vertex < rows.count; vertex++) scan.readAgain(rows, vertex, Flag.pair);
  return rows;
}

/** `corners` are the ids that `Corners:` names. */
export function judgeRows(scan: Scan, rows: RowTable, corners: readonly number[]): Rows {
  const { allFlags } = scan.entries;
  const [note] = scan.entries.ofKind(Kind.note, rows.entries[0]);
  const isFaultless = !(allFlags & ~Flag.extras) && !note && areRegular(rows);
  if (isFaultless && !(allFlags && decimalCommaAmbiguity(scan, rows))) {
    return { ...rows, flags: rows.widths[0] > 3 ? Flag.extras : 0, complete: true, ambiguities: [] };
  }
  const thousands = settleThousands(scan, rows);
  followIds(scan, rows);
  const ambiguities = findAmbiguities(scan, rows, corners, thousands);
  let flags = 0;
  for (let vertex = 0; vertex < rows.count; vertex++) flags |= scan.entries.flags[rows.entries[vertex]];
  return { ...rows, flags, complete: !(flags & UNREADABLE), ambiguities };
}

/** The ids run 1, 2, 3… and all rows have as many numbers. This is the usual case, and needs no further pass. */
function areRegular({ count, ids, widths }: RowTable): boolean {
  const [width] = widths;
  for (let vertex = 0; vertex < count; vertex++) {
    if (ids[vertex] !== vertex + 1 || widths[vertex] !== width) return false;
  }
  return true;
}

/** Metadata is free text, so a line of numbers such as `640, 480` is the first row only if more rows follow it. */
function opensRows(scan: Scan, entry: number): boolean {
  const { entries } = scan;
  const row = scan.rowAt(entry);
  const ownId = row.cells[0].value;
  let next = entry + 1;
  while (next < entries.count && entries.is(next, Kind.blank)) next++;
  if (!hasTwoNumbers(scan, row)) return ownId === 1 && wholeRowId(scan, next) === 2;
  if (wholeRowId(scan, next) === 1 && ownId !== 0 && ownId !== 1) return false;
  if (/^[ \t"]*1[ \t"]*,/.test(asMeant(scan.textAt(entry)))) return true;
  if (next < entries.count && startsWithNumber(asMeant(scan.textAt(next)))) return true;

  return isWhole(row) && leadsTheRows(scan, entry, row);
}

/** Whether the row is the first although a stray line or a bad id follows it. */
function leadsTheRows(scan: Scan, entry: number, { id }: TemplateRow): boolean {
  const second = nextRow(scan, entry);
  const secondId = wholeRowId(scan, second);
  const ownId = idOf(id);
  if (!Number.isNaN(secondId)) return secondId === 2 ? !(ownId > 1) : secondId === 1 && ownId === 0;
  if (second === scan.entries.count) return false;
  const bothLackIds = id?.text === '' && scan.rowAt(second).id?.text === '';
  return bothLackIds || wholeRowId(scan, nextRow(scan, second)) === 3;
}

function nextRow({ entries }: Scan, entry: number): number {
  do entry++;
  while (entry < entries.count && !entries.is(entry, Kind.row));
  return entry;
}

function isWhole({ id, x, y }: TemplateRow): boolean {
  return id !== undefined && isNumber(x) && isNumber(y);
}

function hasTwoNumbers({ text }: Scan, { cells, note, spaced }: TemplateRow): boolean {
  const numbers = cells.filter(isNumber).length;
  const inProse = note !== undefined && textOf(text, note).search(COMMENT_MARK) !== 0;
  if (spaced) return numbers >= 2 && numbers === cells.length && !inProse;
  return numbers >= 2 && !(inProse && cells.length === 2);
}

/** NaN unless the entry is a row with an id, x and y. */
function wholeRowId(scan: Scan, entry: number): number {
  if (entry >= scan.entries.count || !scan.entries.is(entry, Kind.row)) return NaN;
  const row = scan.rowAt(entry);
  return isWhole(row) ? idOf(row.id) : NaN;
}

/** Rows of two numbers throughout are x and y, unless the first numbers run 1, 2, 3… */
function arePairs(scan: Scan, first: number): boolean {
  const { count, entries } = scan.candidates;
  let counting = true;
  for (let index = first; index < count; index++) {
    if (scan.entries.has(entries[index], Flag.extras)) return false;
    const { cells } = readRow(scan.text, scan.entries.spanOf(entries[index]), Flag.pair);
    if (cells.length > 2) return false;
    counting &&= idOf(cells[0]) === index - first + 1;
  }
  return !counting;
}
