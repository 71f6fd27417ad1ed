import type { SymmetricEdit } from '../edit/keep-symmetry';
import type { MirrorLine } from '../edit/mirror';
import type { EditedOutline } from '../edit/reshape';
import type { MirrorAxis } from '../geometry/symmetry';
import type { Outline } from '../puzzle/scene';

/** Something that can be done to a template. Its command, menu item, code actions and keys follow from it. */
export interface Action {
  /** The command is `jigwin.` and this. */
  readonly id: string;
  readonly title: string;
  /** Its section of the right-click menu. */
  readonly group: ActionGroup;
  /** What must be selected. With `any`, two or more vertices are a part of the piece, and fewer stand for all. */
  readonly selection?: 'one' | 'some' | 'any';
  /**
   * By default an action needs every row's coordinates, and may not make the outline cross itself. One for `rows` is
   * spared both, and one for a `simple outline` is also refused where there is a crossing already.
   */
  readonly worksOn?: 'rows' | 'simple outline';
  /** Keys in the preview, as `KeyboardEvent.key` names them. The nth key of a choice picks the nth option. */
  readonly keys?: readonly string[];
  readonly question?: Question;
  /** The answer that is taken, without asking, when the command has no argument. */
  readonly usual?: number;
  /** Throws a `Refusal` if it cannot be done. Unless the result names corners, those nearest to the old are taken. */
  readonly run: (outline: Outline, context: ActionContext) => SymmetricEdit;
  /** What the user is told if the outline comes out as it was. */
  readonly unchanged?: string;
  /** In the preview, the vertex after the last selected one is selected afterwards. */
  readonly selectsNext?: true;
  /** Its title as a code action on selected rows, if it is offered as one there. */
  readonly offer?: (rows: SelectedRows, answer: number) => string | undefined;
}

export interface ActionContext {
  /** Ascending, and never empty. */
  readonly selection: readonly number[];
  /** A number, or the index of a choice. */
  readonly answer: number;
  /** Each row's id, for messages. */
  readonly ids: ArrayLike<number>;
  /** The vertices that a `Corners:` line of four ids names, in turn or not. An id that no row has gives -1. */
  readonly namedCorners: readonly number[] | undefined;
  /** Set while Mirror is on. */
  readonly axis: MirrorLine | undefined;
  /** What a result would become, with its corners and mirrored if Mirror is on. For choosing among several. */
  readonly complete: (edit: SymmetricEdit) => EditedOutline;
}

export const ACTION_GROUPS = ['vertex', 'draw', 'corners', 'orient', 'rows'] as const;
export type ActionGroup = (typeof ACTION_GROUPS)[number];

/** A cursor always stands on some row, so it takes more than one vertex to mean a part of the piece. */
export const SMALLEST_PART = 2;

/** What an action asks. A command's argument answers it in advance. */
export type Question = ChoiceQuestion | NumberQuestion;

export interface ChoiceQuestion {
  readonly kind: 'choice';
  readonly prompt: string;
  readonly options: readonly string[];
  /** Which of them are offered while Mirror is on. By default, all. */
  readonly withMirror?: Readonly<Record<MirrorAxis, readonly string[]>>;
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
export function unmetNeed({ selection }: Action, selected: number): string | undefined {
  if (selection === 'one' && selected !== 1)
    return 'Select one vertex first: put the cursor on its row, or click it in the preview.';
  if (selection === 'some' && selected === 0)
    return 'Select the vertices first: their rows in the text, or their handles in the preview.';
  return undefined;
}

/** The answers with which the action can run unasked, as a key or a code action runs it. */
export function readyAnswers({ question, usual }: Action, mirror?: MirrorAxis): number[] {
  if (question?.kind !== 'choice') return question && usual === undefined ? [] : [usual ?? 0];
  const { options, withMirror } = question;
  return ((mirror && withMirror?.[mirror]) ?? options).map((option) => options.indexOf(option));
}
