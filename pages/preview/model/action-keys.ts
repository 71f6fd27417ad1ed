/** The actions of `core/actions`, as the page's keys and its menu run them. */
import { readyAnswers, unmetNeed } from '../../../core/actions/action';
import type { Action } from '../../../core/actions/action';
import { ACTIONS } from '../../../core/actions/actions';
import { vertexCount } from '../../../core/geometry/polygon';
import type { KeyBinding } from './keys';
import type { Session } from './session';

export function actionKeys(session: Session): KeyBinding[] {
  return ACTIONS.flatMap((action) => {
    const { title, keys } = action;
    if (!keys) return [];
    return {
      does: title.replace('…', ''),
      how: keyLabel(action),
      keys,
      run: ({ name }) => {
        const answers = readyAnswers(action, session.mirrored);
        const index = keys.findIndex((key) => key.toLowerCase() === name.toLowerCase());
        requestAction(session, action, answers.at(index) ?? answers[0]);
      },
    };
  });
}

export function keyLabel({ keys = [], question }: Action): string {
  return question && keys.length > 1 ? `${keys[0]} to ${keys[keys.length - 1]}` : (keys.at(0) ?? '');
}

/** An action that has a question, and no usual answer, is left to its command, which can ask. */
export function requestAction(session: Session, action: Action, answer = action.usual): void {
  const { id, question, selectsNext } = action;
  const selection = [...session.editor.selection];
  const unmet = unmetNeed(action, selection.length);
  if (unmet) session.warn(unmet);
  else if (question && answer === undefined) session.post({ type: 'runAction', id });
  else {
    session.apply({ kind: 'action', id, selection, answer, mirror: session.mirrored }, () => {
      const { outline, selection: followed } = session.editor;
      const last = [...followed].reduce((a, b) => Math.max(a, b), 0);
      if (selectsNext && outline) session.select([(last + 1) % vertexCount(outline.points)]);
    });
  }
}
