/** Short ways to write an intent, and to carry one out. */
import { editsFor } from '../core/actions/intent';
import { applyEdits } from '../core/edit/text-edit';
import { parse } from '../core/template/parse';

export const action = (id, selection = [], answer?) => ({ kind: 'action', id, selection, answer }) as const;
export const replace = (first, count, ...points) => ({ kind: 'replace', first, count, points }) as const;
export const move = (vertex, x, y) => replace(vertex, 1, x, y);

/** The text after the intent, or why it was refused. */
export function outcomeOf(text, intent) {
  const outcome = editsFor(parse(text), intent);
  return outcome.kind === 'refused' ? outcome.reason : applyEdits(text, outcome.edits);
}
