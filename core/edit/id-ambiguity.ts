import { Flag } from '../template/entries';
import { isComment, isKeyLine } from '../template/metadata';
import { COMMENT_MARK, firstIndex } from '../template/row';
import { rowHas, rowOf } from '../template/template';
import type { Template } from '../template/template';

/**
 * - `shuffled`: each id is there once but they do not rise, so it may be the rows that are misplaced.
 * - `corners`: a corner's id is on two rows or on none.
 * - `unread`: an odd id is a sign of a vertex that is misread or left out.
 */
type IdAmbiguity = 'shuffled' | 'corners' | 'unread';

/** Why giving each row its position as its id might not be what was meant; undefined if it is. */
export function idAmbiguity(template: Template): IdAmbiguity | undefined {
  const { rows, cornerList } = template;
  if (!(rows.flags & (Flag.badId | Flag.outOfSequence))) return undefined;
  const isOdd = (vertex: number): boolean => rowHas(template, vertex, Flag.outOfSequence);
  if (rows.flags & Flag.outOfSequence && areShuffled(rows.ids)) return 'shuffled';
  if (cornerList?.ids.some(({ vertex, ambiguous }) => vertex < 0 || ambiguous)) return 'corners';
  const unread = rows.ids.some(
    (_, vertex) => isOdd(vertex) && (isBesideAmbiguity(template, vertex) || followsLostRow(template, vertex)),
  );
  // If the last row is a guess it may be two rows, and no later id would show that.
  return unread || rowHas(template, rows.count - 1, Flag.guess) ? 'unread' : undefined;
}

/** An id that is merely mistyped, or made up for a new row, is no sign that rows have moved. */
function areShuffled(ids: Float64Array): boolean {
  const written = new Set(ids);
  if (written.size < ids.length) return false;
  const sorted = ids.toSorted();
  if (sorted.every((id, index) => id === index + 1)) return true;
  const isTypo = (vertex: number): boolean => {
    const before = vertex ? ids[vertex - 1] : 0;
    const step = vertex + 1 < ids.length ? ids[vertex + 1] - before : undefined;
    const isExtreme = ids[vertex] === sorted[0] || ids[vertex] === sorted[ids.length - 1];
    return step === 2 ? !written.has(before + 1) : (step ?? 1) === 1 && isExtreme;
  };
  return ids.some((id, vertex) => id < ids[vertex - 1] && !isTypo(vertex) && !isTypo(vertex - 1));
}

function isBesideAmbiguity(template: Template, vertex: number): boolean {
  return [vertex - 1, vertex, vertex + 1].some(
    (row) => row >= 0 && row < template.rows.count && rowHas(template, row, Flag.guess | Flag.uncertainId),
  );
}

const TWO_NUMBERS = /\d[ \t,;]+[+-]?\.?\d/;

/** Whether numbers that belong to no row stand just where the ids skip. */
function followsLostRow(template: Template, vertex: number): boolean {
  const { text, entries, rows } = template;
  const missing = vertex ? rows.ids[vertex - 1] + 1 : 1;
  if (rows.ids[vertex] <= missing || rows.ids[vertex + 1] === missing + 1) return false;
  const entry = rows.entries[vertex];
  const start = vertex ? rowOf(template, vertex - 1).numbersEnd : entries.starts[Math.max(0, entry - 1)];
  const lines = text.slice(start, entries.starts[entry]).split(/[\r\n]/);
  return lines.some(
    (line) =>
      !isComment(line) && !isKeyLine(line) && TWO_NUMBERS.test(line.slice(0, firstIndex(line, COMMENT_MARK))),
  );
}

/** Whether rows may be added, removed or moved, and all ids rewritten, without moving a corner or hiding an ambiguity. */
export function canRenumber(template: Template): boolean {
  const { flags, pairs } = template.rows;
  return !(flags & (pairs ? Flag.uncertainId : Flag.uncertainId | Flag.badId)) && !idAmbiguity(template);
}
