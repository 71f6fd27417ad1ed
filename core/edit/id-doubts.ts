import { Flag, Kind } from '../template/entries';
import { textOf } from '../template/lines';
import { COMMENT_MARK, firstIndex } from '../template/row';
import { rowHas, rowOf } from '../template/template';
import type { Template } from '../template/template';

/**
 * - `shuffled`: the ids are 1…n in another order, so it may be the rows that are misplaced.
 * - `corners`: a corner's id is on two rows or on none.
 * - `unread`: the odd id is the last sign of a vertex that could not be read.
 */
export type IdDoubt = 'shuffled' | 'corners' | 'unread';

/** Why giving each row its position as its id might not be what was meant; undefined if it is. */
export function doubtAboutIds(template: Template): IdDoubt | undefined {
  const { rows, cornerList } = template;
  if (!(rows.flags & (Flag.badId | Flag.outOfSequence))) return undefined;
  const isOdd = (vertex: number): boolean => rowHas(template, vertex, Flag.outOfSequence);
  if (rows.flags & Flag.outOfSequence && rows.ids.toSorted().every((id, index) => id === index + 1))
    return 'shuffled';
  if (cornerList?.ids.some(({ vertex, ambiguous }) => vertex < 0 || ambiguous)) return 'corners';
  const unread = rows.ids.some(
    (_, vertex) => isOdd(vertex) && (mayBeX(template, vertex) || followsLostRow(template, vertex)),
  );
  return unread ? 'unread' : undefined;
}

/** In `0, 0`, it may be the id that is missing rather than y. */
function mayBeX(template: Template, vertex: number): boolean {
  const { ids } = template.rows;
  return rowHas(template, vertex, Flag.missingCoordinate) && ids[vertex + 1] !== ids[vertex] + 1;
}

const TWO_NUMBERS = /\d[ \t,;]+[+-]?\.?\d/;

/** Whether numbers that no row claims stand just where the ids skip. */
function followsLostRow(template: Template, vertex: number): boolean {
  const { text, entries, rows } = template;
  const missing = vertex ? rows.ids[vertex - 1] + 1 : 1;
  if (rows.ids[vertex] <= missing || rows.ids[vertex + 1] === missing + 1) return false;
  const entry = rows.entries[vertex];
  for (let above = vertex ? rows.entries[vertex - 1] + 1 : Math.max(0, entry - 1); above < entry; above++) {
    if (entries.is(above, Kind.note) && TWO_NUMBERS.test(textOf(text, entries.spanOf(above)))) return true;
  }
  if (vertex === 0 || !rowHas(template, vertex - 1, Flag.extras | Flag.trailingText)) return false;
  const row = rowOf(template, vertex - 1);
  const note = row.note ? textOf(text, row.note) : '';
  const extras = Array.from(row.extras(), ({ value }) => value);
  return (
    extras.slice(0, -1).includes(missing) || TWO_NUMBERS.test(note.slice(0, firstIndex(note, COMMENT_MARK)))
  );
}

/** Whether rows may be added, removed or moved, and all ids rewritten, without moving a corner or hiding a doubt. */
export function canRenumber(template: Template): boolean {
  const { flags, pairs } = template.rows;
  return !(flags & (pairs ? Flag.preciousId : Flag.preciousId | Flag.badId)) && !doubtAboutIds(template);
}
