/** The actions of `core/actions`, as the page's keys and its menu run them. */
import { planAction, readyAnswers } from '../../../core/actions/action';
import type { Action } from '../../../core/actions/action';
import { actionForKey, ACTIONS } from '../../../core/actions/actions';
import type { Intent } from '../../../core/edit/intent';
import { interpolate } from '../../../core/geometry/distances';
import { vertexAt, vertexCount, vertexIndexOf } from '../../../core/geometry/polygon';
import type { PageMessage } from '../messages';
import type { EditorState } from './editor-state';
import type { KeyBinding } from './keys';
import { withTwins } from './mirror';
import { roundToPixel } from './precision';
import { replacement, withInserted } from './reshaping';
import type { ToolHost } from './tool';

interface ActionHost extends ToolHost {
  post(message: PageMessage): void;
}

export function actionKeys(host: ActionHost): KeyBinding[] {
  return ACTIONS.flatMap(({ title, keys }) => {
    if (!keys) return [];
    return {
      does: title.replace('…', ''),
      how: keys.label,
      keys: keys.names,
      run: ({ name }) => {
        const found = actionForKey(name.toLowerCase());
        if (found) runAction(host, found.action, found.answer);
      },
    };
  });
}

export function runActionById(host: ActionHost, id: string): void {
  const action = ACTIONS.find((other) => other.id === id);
  if (!action) throw new Error(`There is no action ${id}.`);
  runAction(host, action);
}

/** An action that has a question, and no usual answer, is left to its command, which can ask. */
export function runAction(host: ActionHost, action: Action, answer = action.usual): void {
  const { state } = host;
  if (!state) return;
  if (answer === undefined && action.question) {
    host.post({ type: 'runAction', id: action.id });
    return;
  }
  const selection = [...state.selection].sort((a, b) => a - b);
  const intent = planAction(action, selection, answer ?? readyAnswers(action)[0]);
  if (typeof intent === 'string') host.warn(intent);
  else applyToState(host, state, intent);
}

/** Inserting and deleting go by the mirror, and leave a selection to carry on from. */
export function applyToState(host: ToolHost, state: EditorState, intent: Intent): void {
  const { mirror, projection } = host;
  const { outline } = state;
  if (intent.kind === 'delete') {
    host.apply({ ...intent, vertices: withTwins(intent.vertices, mirror) }, () => host.select([]));
  } else if (intent.kind === 'insert' && mirror) {
    const { after } = intent;
    const ends = [after, (after + 1) % vertexCount(outline.points)].map((end) =>
      vertexAt(outline.points, end),
    );
    const middle = roundToPixel(interpolate(ends[0], ends[1], 0.5), projection);
    const longer = withInserted({ state, projection, mirror }, [{ ...middle, after }]).state.outline;
    host.apply(replacement(outline, longer), () => host.select([vertexIndexOf(longer.points, ends[0]) + 1]));
  } else if (intent.kind === 'insert') {
    host.apply(intent, () => host.select([intent.after + 1]));
  } else {
    host.apply(intent, () => {
      if (host.state?.outline === outline) host.warn('There was nothing to change.');
    });
  }
}
