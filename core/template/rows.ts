/** The second pass of reading: which lines are the rows, and what their ids are worth. */
import { isNumber, startsWithNumber } from './cells';
import { Flag, Kind, UNREADABLE } from './entries';
import { textOf } from './lines';
import { asMeant } from './look-alikes';
import { COMMENT_MARK, idOf, readRow } from './row';
import type { TemplateRow } from './row';
import type { Scan } from './scan';
import type { Rows } from './template';

export function settleRows(scan: Scan): Rows {
  const { entries, candidates } = scan;
  let first = 0;
  for (; first < candidates.count && !opensRows(scan, candidates.entries[first]); first++) {
    entries.kinds[candidates.entries[first]] = Kind.note;
    entries.flags[candidates.entries[first]] &= Flag.joined;
  }
  const pairs = arePairs(scan, first);
  for (let index = first; pairs && index < candidates.count; index++) {
    const entry = candidates.entries[index];
    const row = rowAt(scan, entry, true);
    entries.flags[entry] = (entries.flags[entry] & Flag.joined) | row.flags;
    candidates.setRow(index, row);
  }
  const rows = {
    count: candidates.count - first,
    entries: candidates.entries.subarray(first, candidates.count),
    ids: candidates.ids.subarray(first, candidates.count),
    points: candidates.points.subarray(2 * first, 2 * candidates.count),
    pairs,
  };
  const flags = followIds(scan, rows);
  return { ...rows, flags, complete: !(flags & UNREADABLE) };
}

function rowAt({ text, entries }: Scan, entry: number, pairs = false): TemplateRow {
  return readRow(text, entries.spanOf(entry), pairs);
}

function lineAt({ text, entries }: Scan, entry: number): string {
  return asMeant(textOf(text, entries.spanOf(entry)));
}

/** Metadata is free text, so a line of numbers such as `640, 480` opens the rows only in their company. */
function opensRows(scan: Scan, entry: number): boolean {
  const { entries } = scan;
  const row = rowAt(scan, entry);
  const ownId = row.cells[0].value;
  let next = entry + 1;
  while (next < entries.count && entries.is(next, Kind.blank)) next++;
  if (!hasTwoNumbers(scan, row)) return ownId === 1 && wholeRowId(scan, next) === 2;
  if (wholeRowId(scan, next) === 1 && ownId !== 0 && ownId !== 1) return false;
  if (/^[ \t"]*1[ \t"]*,/.test(lineAt(scan, entry))) return true;
  if (next < entries.count && startsWithNumber(lineAt(scan, next))) return true;

  return isWhole(row) && leadsTheRows(scan, entry, row);
}

/** A stray line or a bad id under the first row must not cost the piece a vertex. */
function leadsTheRows(scan: Scan, entry: number, { id }: TemplateRow): boolean {
  const second = nextRow(scan, entry);
  const secondId = wholeRowId(scan, second);
  const ownId = idOf(id);
  if (!Number.isNaN(secondId)) return secondId === 2 ? !(ownId > 1) : secondId === 1 && ownId === 0;
  if (second === scan.entries.count) return false;
  const bothLackIds = id?.text === '' && rowAt(scan, second).id?.text === '';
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
  const row = rowAt(scan, entry);
  return isWhole(row) ? idOf(row.id) : NaN;
}

/** Rows of two numbers throughout are x and y, unless the first numbers run 1, 2, 3… */
function arePairs(scan: Scan, first: number): boolean {
  const { count, entries } = scan.candidates;
  let counting = true;
  for (let index = first; index < count; index++) {
    if (scan.entries.has(entries[index], Flag.extras)) return false;
    const { cells } = rowAt(scan, entries[index], true);
    if (cells.length > 2) return false;
    counting &&= idOf(cells[0]) === index - first + 1;
  }
  return !counting;
}

/** Flags the ids that break the sequence, gives a place to rows without one, and returns all rows' flags. */
function followIds(scan: Scan, rows: Omit<Rows, 'flags' | 'complete'>): number {
  const { flags } = scan.entries;
  const { ids, points } = rows;
  let all = 0;
  // After an odd id, the rows may run on from it (one was deleted) or from before it (it was mistyped).
  let afterWritten = 1;
  let afterDue = 1;
  for (let vertex = 0; vertex < rows.count; vertex++) {
    const entry = rows.entries[vertex];
    const id = ids[vertex];
    if (id === afterWritten || id === afterDue || id === vertex + 1) {
      afterDue = id;
    } else if (Number.isNaN(points[2 * vertex]) && Number.isNaN(points[2 * vertex + 1])) {
      // As in `2005 Gray Design`: one problem, the coordinates, says enough.
      flags[entry] |= Flag.preciousId;
      ids[vertex] = afterWritten;
    } else if (Number.isNaN(id)) {
      const row = rowAt(scan, entry, rows.pairs);
      if (!(row.flags & Flag.badId) || isMoreThanASlip(row, vertex + 1)) flags[entry] |= Flag.preciousId;
      ids[vertex] = afterWritten;
    } else flags[entry] |= Flag.outOfSequence;
    afterWritten = ids[vertex] + 1;
    afterDue++;
    all |= flags[entry];
  }
  return all;
}

/** Another number; a phrase, as in `REM 7`; or an empty cell before what would be a whole row. */
function isMoreThanASlip({ id, x, flags }: TemplateRow, position: number): boolean {
  if (!id) return false;
  if (!id.text) return (flags & Flag.extras) !== 0 && !Number.isNaN(idOf(x));
  const numberLike = /^[+-]?[\d.,]*\d[\d.,+-]*(?:e[+-]?\d+)?$/i;
  return /[ \t;]/.test(id.text) || (numberLike.test(id.text.slice(0, 200)) && id.value !== position);
}
