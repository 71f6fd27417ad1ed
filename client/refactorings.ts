import * as vscode from 'vscode';
import type { Intent } from '../core/edit/intent';
import { CORNER_NAMES, CORNER_SLOTS } from '../core/template/corners';
import type { CornerSlot } from '../core/template/corners';
import type { LanguageServer } from './language-server';
import { notify } from './notify';
import type { Previews } from './preview/previews';
import { isReadOnly, READ_ONLY } from './read-only';

/** What a command acts on: a version of a document, and the vertices selected in it. */
interface Target {
  readonly document: vscode.TextDocument;
  readonly version: number;
  readonly selection: readonly number[];
}

/** An intent, the reason why there is none, or undefined if the user called it off. */
type Plan = Intent | string | undefined;

/** The argument answers the command's question in advance, as from a key binding. */
type Refactoring = (selection: readonly number[], argument: unknown) => Plan | Promise<Plan>;

const SELECT_ONE = 'Select one vertex first: put the cursor on its row, or click it in the preview.';
const SELECT_SOME = 'Select the vertices first: their rows in the text, or their handles in the preview.';

const REFACTORINGS: Record<string, Refactoring> = {
  insertVertex: (selection) => {
    const after = selection.at(-1);
    return after === undefined ? SELECT_ONE : { kind: 'insert', after };
  },
  deleteVertices: (vertices) => (vertices.length === 0 ? SELECT_SOME : { kind: 'delete', vertices }),
  makeCorner: async (selection, argument) => {
    if (selection.length !== 1) return SELECT_ONE;
    const slot = CORNER_SLOTS.find((slot) => CORNER_NAMES[slot] === argument) ?? (await askForCorner());
    return slot === undefined ? undefined : { kind: 'makeCorner', vertex: selection[0], slot };
  },
  pickCorners: () => ({ kind: 'pickCorners' }),
  startAtTopLeft: () => ({ kind: 'startAtTopLeft' }),
  reverse: () => ({ kind: 'reverse' }),
  flipHorizontally: () => ({ kind: 'flip', direction: 'horizontal' }),
  flipVertically: () => ({ kind: 'flip', direction: 'vertical' }),
  turn: () => ({ kind: 'turn' }),
  normalize: () => ({ kind: 'normalize' }),
  round: async (_, argument) => {
    const decimals = await wholeNumber(argument, 'How many decimals should each coordinate keep?', 3, 0, 15);
    return decimals === undefined ? undefined : { kind: 'round', decimals };
  },
  simplify: async (_, argument) => {
    const vertices = await wholeNumber(argument, 'How many vertices should be left, at most?', 100, 4);
    return vertices === undefined ? undefined : { kind: 'simplify', vertices };
  },
};

export function registerRefactorings(server: LanguageServer, previews: Previews): vscode.Disposable {
  let last: Promise<unknown> = Promise.resolve();

  async function findTarget(): Promise<Target | undefined> {
    if (previews.focused) return previews.focused;
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.languageId !== 'jigwin') return undefined;
    const found = await server.vertices(editor.document, editor.selections);
    return found
      ? { document: editor.document, version: found.version, selection: found.vertices }
      : undefined;
  }

  /** Gives the reason if it could not be done. */
  async function run(refactoring: Refactoring, argument: unknown): Promise<string | undefined> {
    const target = await findTarget();
    if (!target) return 'Open a piece template first.';
    if (await isReadOnly(target.document)) return READ_ONLY;
    const plan = await refactoring(target.selection, argument);
    if (typeof plan !== 'object') return plan;
    const { document } = target;
    const namesVertices = ['insert', 'delete', 'makeCorner'].includes(plan.kind);
    const version = namesVertices ? target.version : document.version;
    const outcome = await server.apply(document, version, plan);
    if (outcome.kind === 'refused') return outcome.reason;
    if (outcome.kind === 'stale') return 'The text changed in the meantime, so nothing was done. Try again.';
    if (document.version === version) vscode.window.setStatusBarMessage('Jigwin: nothing to change', 3000);
    return undefined;
  }

  const commands = Object.entries(REFACTORINGS).map(([verb, refactoring]) =>
    vscode.commands.registerCommand(`jigwin.${verb}`, async (argument: unknown) => {
      // A key that is held down repeats faster than edits apply. Each must see the last one's result.
      const turn = last.then(() => run(refactoring, argument));
      last = turn.catch(() => undefined);
      const refusal = await turn;
      if (refusal) void notify.warning(refusal);
      return refusal;
    }),
  );
  return vscode.Disposable.from(...commands);
}

async function askForCorner(): Promise<CornerSlot | undefined> {
  const items = CORNER_SLOTS.map((slot) => ({ label: CORNER_NAMES[slot], slot }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which corner is this vertex?' }))?.slot;
}

/** The argument if it will do, else the user's answer. */
async function wholeNumber(
  argument: unknown,
  prompt: string,
  usual: number,
  least: number,
  most = Infinity,
): Promise<number | undefined> {
  const fits = (value: number): boolean => Number.isSafeInteger(value) && value >= least && value <= most;
  if (typeof argument === 'number' && fits(argument)) return argument;
  const advice = `Type a whole number, ${most === Infinity ? `${least} or more` : `from ${least} to ${most}`}.`;
  const answer = await vscode.window.showInputBox({
    prompt,
    value: String(usual),
    validateInput: (text) => (/^\s*\d+\s*$/.test(text) && fits(Number(text)) ? undefined : advice),
  });
  return answer === undefined ? undefined : Number(answer);
}
