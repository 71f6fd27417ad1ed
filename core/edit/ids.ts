import { Flag } from '../template/entries';
import { textOf } from '../template/lines';
import { allVertices, rowHas, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { setId } from './cells';
import { remapCorners } from './corners';
import { addMetadata, asRowComment } from './layout';
import { inOrder } from './text-edit';
import type { TextEdit } from './text-edit';

/** An id with other punctuation, such as `2.0` or `(2)`. */
const NO_TEXT = /^[\d\s.,:()+-]*$/;
/** A typo, such as `l` for 1, unless several rows have one: those are labels. */
const ONE_LETTER = /^\d*[a-z]\d*$/i;

/** Gives each of the rows the id that `newId` has for it. A word in an id's place moves up as a comment. */
export function setIds(
  template: Template,
  vertices: Iterable<number>,
  newId: (vertex: number) => number,
): TextEdit[] {
  const { text, rows } = template;
  const edits: TextEdit[] = [];
  const words: string[] = [];
  let typos = 0;
  for (const vertex of vertices) {
    const id = newId(vertex);
    if (id === rows.ids[vertex] && !rowHas(template, vertex, Flag.badId)) continue;
    const row = rowOf(template, vertex);
    if (row.id && !NO_TEXT.test(row.id.text)) {
      words.push(asRowComment(textOf(text, row.id), id));
      if (ONE_LETTER.test(row.id.text)) typos++;
    }
    edits.push(...setId(text, row, id));
  }
  const isTypo = words.length === 1 && typos === 1;
  return words.length && !isTypo ? [addMetadata(template, words), ...edits] : edits;
}

/** Gives each row its position as its id, and keeps the corners on their points. */
export function renumber(template: Template): TextEdit[] {
  return inOrder([...remapCorners(template, (vertex) => vertex + 1), ...setPositionsAsIds(template)]);
}

/** An id that is ambiguous stays as it is. */
export function setPositionsAsIds(template: Template): TextEdit[] {
  const vertices = allVertices(template).filter((vertex) => !rowHas(template, vertex, Flag.uncertainId));
  return setIds(template, vertices, (vertex) => vertex + 1);
}
