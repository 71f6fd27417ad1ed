import { Flag } from '../template/entries';
import { textOf } from '../template/lines';
import { allVertices, rowHas, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { setId } from './cells';
import { remapCorners } from './corners';
import { addMetadata, asRowComment } from './layout';
import { inOrder } from './text-edit';
import type { TextEdit } from './text-edit';

/** More than a slip of the finger, such as `l` for 1. */
const WORD = /\p{L}{3}/u;

/** Gives each of the rows the id that `newId` has for it. A word in an id's place moves up as a comment. */
export function setIds(
  template: Template,
  vertices: Iterable<number>,
  newId: (vertex: number) => number,
): TextEdit[] {
  const { text, rows } = template;
  const edits: TextEdit[] = [];
  const words: string[] = [];
  for (const vertex of vertices) {
    const id = newId(vertex);
    if (id === rows.ids[vertex] && !rowHas(template, vertex, Flag.badId)) continue;
    const row = rowOf(template, vertex);
    if (row.id && WORD.test(row.id.text)) words.push(asRowComment(textOf(text, row.id), id));
    edits.push(...setId(text, row, id));
  }
  return words.length ? [addMetadata(template, words), ...edits] : edits;
}

/** Gives each row its position as its id, and keeps the corners on their points. */
export function renumber(template: Template): TextEdit[] {
  const position = (vertex: number): number => vertex + 1;
  const vertices = allVertices(template).filter((vertex) => !rowHas(template, vertex, Flag.preciousId));
  return inOrder([...remapCorners(template, position), ...setIds(template, vertices, position)]);
}
