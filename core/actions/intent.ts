/** What the user wants done to a template, by a gesture or a command. */
import { keepAligned } from '../edit/alignment';
import { attempt } from '../edit/attempt';
import type { Attempt } from '../edit/attempt';
import { requireCornersAmong, requireStillReadable, requireVertex } from '../edit/preconditions';
import { reshape } from '../edit/reshape';
import { setOutline } from '../edit/set-outline';
import type { TextEdit } from '../edit/text-edit';
import { vertexCount } from '../geometry/polygon';
import { spliceRing } from '../geometry/runs';
import type { VertexRun } from '../geometry/runs';
import { Refusal } from '../refusal';
import type { Corners } from '../template/corners';
import { foreignKind } from '../template/recognize';
import type { Template } from '../template/template';
import { ACTIONS } from './actions';
import { runAction } from './run-action';
import type { ActionArguments } from './run-action';

/** Points are x0, y0, x1, y1… in the file's units, already rounded as they should be written. */
export type Intent =
  | ({ readonly kind: 'action'; readonly id: string } & ActionArguments)
  | Replacement
  /** Replaces all rows and keeps the metadata. Without `corners`, it is made to run clockwise and gets the best four. */
  | { readonly kind: 'setOutline'; readonly points: readonly number[]; readonly corners?: Corners };

/** Other points in place of a run of vertices, as a gesture has shown them. A run of none lies before its `first`. */
export interface Replacement extends VertexRun {
  readonly kind: 'replace';
  readonly points: readonly number[];
  /** Among the vertices of the result. Left out, each corner stays on its row. */
  readonly corners?: Corners;
}

/** The least edits that carry out the intent, or why there are none. */
export function editsFor(template: Template, intent: Intent): Attempt {
  return attempt(() => {
    if (template.tooLarge) throw new Refusal('The file is too large to edit.');
    const foreign = template.rows.count === 0 && foreignKind(template.text);
    if (foreign) throw new Refusal(`This is ${foreign}, not a piece template.`);
    if (intent.kind === 'setOutline')
      return setOutline(template, Float64Array.from(intent.points), intent.corners);
    const edits =
      intent.kind === 'replace' ? replaceRun(template, intent) : runById(template, intent.id, intent);
    requireStillReadable(template, edits);
    return keepAligned(template, edits);
  });
}

function runById(template: Template, id: string, given: ActionArguments): TextEdit[] {
  const action = ACTIONS.find((other) => other.id === id);
  if (!action) throw new Refusal('There is no such action.');
  return runAction(template, action, given);
}

function replaceRun(template: Template, replacement: Replacement): TextEdit[] {
  const { first, count, corners } = replacement;
  // A run of none may lie after the last vertex.
  requireVertex(template, count === 0 && first > 0 ? first - 1 : first);
  if (count !== 0) requireVertex(template, count - 1);
  if (replacement.points.length % 2 !== 0) throw new Refusal('A point lacks its y.');
  const points = spliceRing(template.rows.points, replacement, Float64Array.from(replacement.points));
  if (corners) requireCornersAmong(corners, vertexCount(points));
  return reshape(template, { points, corners });
}
