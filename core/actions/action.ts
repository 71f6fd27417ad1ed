import type { Intent } from '../edit/intent';

/** Something that can be done to a template. Its command, menu item, code actions and keys follow from it. */
export interface Action {
  /** The command is `jigwin.` and this. */
  readonly id: string;
  readonly title: string;
  /** Its section of the right-click menu. */
  readonly group: ActionGroup;
  /** What must be selected: exactly one vertex, one or the last of several, at least one, or nothing. */
  readonly needs: 'one' | 'last' | 'some' | 'nothing';
  /** It makes no use of a selection. */
  readonly wholePiece?: true;
  readonly keys?: ActionKeys;
  readonly question?: Question;
  /** The answer that is taken, without asking, when the command has no argument. */
  readonly usual?: number;
  /** The answer is a number, or the index of a choice. */
  readonly intent: (selection: readonly number[], answer: number) => Intent;
  /** Its title as a code action on selected rows, if it is offered as one there. */
  readonly offer?: (rows: SelectedRows, answer: number) => string | undefined;
}

export const ACTION_GROUPS = ['vertex', 'draw', 'corners', 'orient', 'rows'] as const;
export type ActionGroup = (typeof ACTION_GROUPS)[number];

/** Keys in the preview. */
export interface ActionKeys {
  /** For the key help. */
  readonly label: string;
  /** Each as `KeyboardEvent.key` in lower case, on a Latin layout. The nth key of a choice picks the nth option. */
  readonly names: readonly string[];
}

/** What an action asks. A command's argument answers it in advance. */
export type Question = ChoiceQuestion | NumberQuestion;

export interface ChoiceQuestion {
  readonly kind: 'choice';
  readonly prompt: string;
  readonly options: readonly string[];
}

export interface NumberQuestion {
  readonly kind: 'number';
  readonly whole: boolean;
  readonly about: (selected: number, vertexCount: number) => NumberPrompt;
}

export interface NumberPrompt {
  readonly prompt: string;
  readonly suggestion: number;
  readonly least: number;
  readonly most: number;
}

export interface SelectedRows {
  /** Such as "vertex 7" or "3 vertices". */
  readonly name: string;
  readonly count: number;
  readonly lastId: number;
  /** The corner slots that a single selected vertex could be given. */
  readonly openSlots: readonly number[];
}

/** Why the action does not apply to so many selected vertices, if it does not. */
export function unmetNeed({ needs }: Action, selected: number): string | undefined {
  if ((needs === 'one' && selected !== 1) || (needs === 'last' && selected === 0))
    return 'Select one vertex first: put the cursor on its row, or click it in the preview.';
  if (needs === 'some' && selected === 0)
    return 'Select the vertices first: their rows in the text, or their handles in the preview.';
  return undefined;
}

/** The intent, or why there is none. */
export function planAction(action: Action, selection: readonly number[], answer: number): Intent | string {
  return unmetNeed(action, selection.length) ?? action.intent(selection, answer);
}

/** The answers with which the action can run unasked, as a key or a code action runs it. */
export function readyAnswers({ question, usual }: Action): number[] {
  if (question?.kind === 'choice') return question.options.map((_, index) => index);
  return question && usual === undefined ? [] : [usual ?? 0];
}
