import type { Intent } from '../edit/intent';
import { CORNER_NAMES, CORNER_SLOTS } from '../template/corners';
import { EXACT_DIGITS } from '../template/number';
import { MIN_ROWS } from '../template/template';
import { readyAnswers } from './action';
import type { Action, ActionGroup } from './action';

/** Every action, in the order of the menu. */
export const ACTIONS: readonly Action[] = [
  {
    id: 'insertVertex',
    title: 'Insert Vertex After This One',
    group: 'vertex',
    needs: 'some',
    keys: { label: 'I', names: ['i', 'insert'] },
    intent: (selection) => ({ kind: 'insert', after: selection[selection.length - 1] }),
    offer: ({ lastId }) => `Insert a vertex after vertex ${lastId}`,
  },
  {
    id: 'deleteVertices',
    title: 'Delete Selected Vertices',
    group: 'vertex',
    needs: 'some',
    keys: { label: 'Delete', names: ['delete', 'backspace'] },
    intent: (vertices) => ({ kind: 'delete', vertices }),
    offer: ({ name }) => `Delete ${name}`,
  },
  {
    id: 'simplify',
    title: 'Simplify the Outline…',
    group: 'draw',
    needs: 'nothing',
    question: {
      kind: 'number',
      whole: true,
      about: () => ({
        prompt: 'How many vertices should be left, at most?',
        suggestion: 100,
        least: MIN_ROWS,
        most: Infinity,
      }),
    },
    intent: (_, vertices) => ({ kind: 'simplify', vertices }),
  },
  {
    id: 'makeCorner',
    title: 'Make This a Corner…',
    group: 'corners',
    needs: 'one',
    keys: { label: '1 to 4', names: ['1', '2', '3', '4'] },
    question: { kind: 'choice', prompt: 'Which corner is this vertex?', options: CORNER_NAMES },
    intent: ([vertex], slot) => ({ kind: 'makeCorner', vertex, slot: CORNER_SLOTS[slot] }),
    offer: ({ name, openSlots }, slot) =>
      openSlots.includes(slot) ? `Make ${name} the ${CORNER_NAMES[slot]} corner` : undefined,
  },
  onWholePiece('pickCorners', 'Pick the Best Four Corners', 'corners', { kind: 'pickCorners' }),
  onWholePiece('flipHorizontally', 'Flip Left to Right', 'orient', { kind: 'flip', direction: 'horizontal' }),
  onWholePiece('flipVertically', 'Flip Top to Bottom', 'orient', { kind: 'flip', direction: 'vertical' }),
  onWholePiece('turn', 'Turn a Quarter Clockwise', 'orient', { kind: 'turn' }),
  onWholePiece('startAtTopLeft', 'Start the Rows at Top-Left', 'rows', { kind: 'startAtTopLeft' }),
  onWholePiece('reverse', 'Reverse the Rows', 'rows', { kind: 'reverse' }),
  onWholePiece('normalize', 'Normalize the Coordinates', 'rows', { kind: 'normalize' }),
  {
    id: 'round',
    title: 'Round the Coordinates…',
    group: 'rows',
    needs: 'nothing',
    wholePiece: true,
    question: {
      kind: 'number',
      whole: true,
      about: () => ({
        prompt: 'How many decimals should each coordinate keep?',
        suggestion: 3,
        least: 0,
        most: EXACT_DIGITS,
      }),
    },
    intent: (_, decimals) => ({ kind: 'round', decimals }),
  },
];

function onWholePiece(id: string, title: string, group: ActionGroup, intent: Intent): Action {
  return { id, title, group, needs: 'nothing', wholePiece: true, intent: () => intent };
}

/** What a key in the preview does. `key` is as in `ActionKeys`. */
export function actionForKey(key: string): { action: Action; answer: number } | undefined {
  const action = ACTIONS.find(({ keys }) => keys?.names.includes(key));
  if (!action?.keys) return undefined;
  const answers = readyAnswers(action);
  return { action, answer: answers.at(action.keys.names.indexOf(key)) ?? answers[0] };
}
