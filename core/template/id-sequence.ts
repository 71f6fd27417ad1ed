/** Judges each row's id by the ids on either side. */
import { isNumber } from './split-row';
import { Flag } from './entries';
import { idOf } from './row';
import type { TemplateRow } from './row';
import type { RowTable } from './row-table';
import type { Scan } from './scan';

/** `99,5;8` is a row with one wrong separator only if 99 is the id that is due. */
const DECIMAL_COMMA_FIRST = /^[+-]?\d+,\d+ *[;\t][^;\t]*$/;

/** Flags the ids that break the sequence, and gives a place in it to rows without one. */
export function followIds(scan: Scan, rows: RowTable): void {
  const { flags } = scan.entries;
  const { ids, widths } = rows;
  // After an odd id, the rows may run on from it (one was deleted) or from before it (it was mistyped).
  let afterWritten = 1;
  let afterDue = 1;
  /** After the last real id. A row without one may stand in a row's place, or between two. */
  let afterReal = 1;
  let highest = 0;
  let nextWhole = 0;
  for (let vertex = 0; vertex < rows.count; vertex++) {
    const entry = rows.entries[vertex];
    const id = ids[vertex];
    const follows = (id >= afterReal && id <= afterWritten) || id === afterDue;
    // A row that was moved up leaves no gap where it was.
    const isBack = id === vertex + 1 && id === highest + 1;
    let isReal = follows || isBack;
    if (isReal) {
      afterDue = id;
      // In `5, 8` above row 5, it may be the id that is missing rather than y.
      isReal = widths[vertex] !== 2 || ids[vertex + 1] !== id;
      if (!isReal) flags[entry] |= Flag.uncertainId;
    } else if (Number.isNaN(id) || flags[entry] & Flag.missingCoordinate || lacksBoth(rows, vertex)) {
      while (nextWhole < rows.count && (nextWhole <= vertex || widths[nextWhole] < 3)) nextWhole++;
      const isNear = (id >= afterReal - 1 && id <= afterWritten + 1) || ids[nextWhole] === id + 1;
      if (widths[vertex] === 2 && !Number.isNaN(id) && !isNear) {
        readAsPair(scan, rows, vertex, ids[nextWhole] === afterReal);
      } else if (!hasReplaceableId(scan.rowAt(entry), vertex + 1)) flags[entry] |= Flag.uncertainId;
      ids[vertex] = afterWritten;
    } else if (flags[entry] & Flag.badSeparator && DECIMAL_COMMA_FIRST.test(scan.numbersAt(entry))) {
      scan.readAgain(rows, vertex, Flag.pair);
      ids[vertex] = afterWritten;
    } else if (Math.abs(id - afterDue) > FAR_ID && fitsBetterAsX(rows, vertex)) {
      flags[entry] |= Flag.badId | Flag.uncertainId;
      ids[vertex] = afterWritten;
    } else {
      flags[entry] |= Flag.outOfSequence;
      isReal = true;
    }
    afterWritten = ids[vertex] + 1;
    if (isReal) afterReal = afterWritten;
    if (ids[vertex] > highest) highest = ids[vertex];
    afterDue++;
  }
}

/** An id that is nearer than this to the one before it is an id, whatever else it might be. */
const FAR_ID = 10;

/** A pasted x, y and z looks like a row with a mistyped id, but lies much nearer to its neighbours without it. */
function fitsBetterAsX({ count, ids, points }: RowTable, vertex: number): boolean {
  const before = vertex ? ids[vertex - 1] : 0;
  const step = vertex + 1 < count ? ids[vertex + 1] - before : 1;
  if ((step !== 1 && step !== 2) || Math.abs(ids[vertex] - before) <= FAR_ID) return false;
  const detour = (x: number, y: number): number =>
    [(vertex + count - 1) % count, (vertex + 1) % count].reduce(
      (sum, neighbour) => sum + Math.hypot(points[2 * neighbour] - x, points[2 * neighbour + 1] - y),
      0,
    );
  return 2 * detour(ids[vertex], points[2 * vertex]) < detour(points[2 * vertex], points[2 * vertex + 1]);
}

/** A line such as `2005 Gray Design` has neither x nor y. That is reported, so its id need not be. */
function lacksBoth({ points }: RowTable, vertex: number): boolean {
  return Number.isNaN(points[2 * vertex]) && Number.isNaN(points[2 * vertex + 1]);
}

/** Reads two numbers as x and y, since the first is no id that fits. That is certain between consecutive ids. */
function readAsPair(scan: Scan, rows: RowTable, vertex: number, isInserted: boolean): void {
  const entry = rows.entries[vertex];
  const isPair = isNumber(scan.rowAt(entry).x);
  if (isPair) scan.readAgain(rows, vertex, Flag.pair);
  if (!isPair || !isInserted) scan.entries.flags[entry] |= Flag.uncertainId;
}

const NUMBER_LIKE = /^[+-]?[\d.,]*\d[\d.,+-]*(?:e[+-]?\d+)?$/i;
/** Some program's way to comment a row out, as in `%4` or `--4`. */
const MARKED_ID = /^[^\p{L}\d\s([]+\s*\d+$/u;

/** A bad id can be overwritten unless it is another number, a phrase (`REM 7`), or an empty cell before a whole row. */
function hasReplaceableId({ id, x, flags }: TemplateRow, position: number): boolean {
  if (!(flags & Flag.badId)) return false;
  if (!id) return true;
  if (!id.text) return !(flags & Flag.extras) || Number.isNaN(idOf(x));
  const start = id.text.slice(0, 200);
  return NUMBER_LIKE.test(start) ? id.value === position : !/[ \t;]/.test(id.text) && !MARKED_ID.test(start);
}
