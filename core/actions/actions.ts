import { HALVES } from '../edit/intent';
import type { Intent, KnobForm } from '../edit/intent';
import { MOST_THICKENED_WIDTH, THIN_WIDTH } from '../puzzle/thin-limits';
import { CORNER_NAMES, CORNER_SLOTS } from '../template/corners';
import { EXACT_DIGITS } from '../template/number';
import { MIN_ROWS } from '../template/template';
import { readyAnswers } from './action';
import type { Action, ActionGroup, NumberPrompt } from './action';

/** A cursor always stands on some row, so it takes more than one vertex to mean a part of the piece. */
const SMALLEST_PART = 2;
/** Simplify suggests half of the vertices, but no more than this. */
const MOST_SUGGESTED = 100;

/** Every action, in the order of the menu. */
export const ACTIONS: readonly Action[] = [
  {
    id: 'insertVertex',
    title: 'Insert Vertex After This One',
    group: 'vertex',
    needs: 'last',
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
    id: 'smooth',
    title: 'Smooth',
    group: 'draw',
    needs: 'nothing',
    keys: { label: 'S', names: ['s'] },
    intent: (selection) => ({ kind: 'smooth', vertices: partOrAll(selection) }),
    offer: ({ name, count }) => (count >= SMALLEST_PART ? `Smooth ${name}` : undefined),
  },
  {
    id: 'simplify',
    title: 'Simplify the Outline…',
    group: 'draw',
    needs: 'nothing',
    question: { kind: 'number', whole: true, about: askVerticesLeft },
    intent: (selection, vertices) => ({ kind: 'simplify', vertices, among: partOrAll(selection) }),
  },
  knob('addTab', 'Add Tab', 'tab', 'K'),
  knob('addSocket', 'Add Socket', 'socket', 'J'),
  {
    id: 'makeSymmetric',
    title: 'Make Symmetric…',
    group: 'draw',
    needs: 'nothing',
    wholePiece: true,
    keys: { label: 'Y', names: ['y'] },
    question: { kind: 'choice', prompt: 'Which half should be copied over the other?', options: HALVES },
    intent: (_, half) => ({ kind: 'makeSymmetric', half: HALVES[half] }),
  },
  {
    id: 'thicken',
    title: 'Thicken Thin Parts',
    group: 'draw',
    needs: 'nothing',
    wholePiece: true,
    keys: { label: 'U', names: ['u'] },
    question: {
      kind: 'number',
      whole: false,
      about: () => ({
        prompt: 'How wide should every part be at least, in percent of a cell?',
        suggestion: 100 * THIN_WIDTH,
        least: 1,
        most: 100 * MOST_THICKENED_WIDTH,
      }),
    },
    usual: 100 * THIN_WIDTH,
    intent: (_, percent) => ({ kind: 'thicken', width: percent / 100 }),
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
  {
    id: 'rotate',
    title: 'Rotate by Degrees…',
    group: 'orient',
    needs: 'nothing',
    question: {
      kind: 'number',
      whole: false,
      about: (selected) => ({
        prompt: `By how many degrees should ${selected >= SMALLEST_PART ? `the ${selected} selected vertices` : 'the piece'} turn clockwise? A minus turns the other way.`,
        suggestion: 15,
        least: -360,
        most: 360,
      }),
    },
    intent: (selection, degrees) => ({ kind: 'rotate', vertices: partOrAll(selection), degrees }),
  },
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

function knob(id: string, title: string, form: KnobForm, key: string): Action {
  return {
    id,
    title,
    group: 'draw',
    needs: 'some',
    keys: { label: key, names: [key.toLowerCase()] },
    intent: (vertices) => ({ kind: 'addKnob', vertices, form }),
    offer: ({ name, count }) => (count >= SMALLEST_PART ? `Add a ${form} on ${name}` : undefined),
  };
}

/** As intents take it: none stands for all. */
function partOrAll(selection: readonly number[]): readonly number[] {
  return selection.length >= SMALLEST_PART ? selection : [];
}

function askVerticesLeft(selected: number, vertexCount: number): NumberPrompt {
  const isPart = selected >= SMALLEST_PART && selected < vertexCount;
  const [count, least] = isPart ? [selected, 1] : [vertexCount, MIN_ROWS];
  return {
    prompt: `How many of the ${count} ${isPart ? 'selected ' : ''}vertices should be left, at most?`,
    suggestion: Math.max(least, Math.min(MOST_SUGGESTED, Math.ceil(count / 2))),
    least,
    most: Infinity,
  };
}

/** What a key in the preview does. `key` is as in `ActionKeys`. */
export function actionForKey(key: string): { action: Action; answer: number } | undefined {
  const action = ACTIONS.find(({ keys }) => keys?.names.includes(key));
  if (!action?.keys) return undefined;
  const answers = readyAnswers(action);
  return { action, answer: answers.at(action.keys.names.indexOf(key)) ?? answers[0] };
}
