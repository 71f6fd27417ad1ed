/** A command for each action. */
import * as vscode from 'vscode';
import { readyAnswers, unmetNeed } from '../core/actions/action';
import type { Action, ChoiceQuestion, NumberPrompt } from '../core/actions/action';
import { ACTIONS } from '../core/actions/actions';
import type { MirrorAxis } from '../core/geometry/symmetry';
import type { LanguageServer } from './language-server';
import { notify } from './notify';
import type { Previews } from './preview/previews';
import { isReadOnly, READ_ONLY } from './read-only';

/** What a command acts on: a version of a document, and the vertices selected in it. */
interface SelectionInDocument {
  readonly document: vscode.TextDocument;
  readonly version: number;
  readonly selection: readonly number[];
}

export function registerRefactorings(server: LanguageServer, previews: Previews): vscode.Disposable {
  async function currentSelection(): Promise<SelectionInDocument | undefined> {
    if (previews.focused) return previews.focused;
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.languageId !== 'jigwin') return undefined;
    const found = await server.vertices(editor.document, editor.selections);
    return found
      ? { document: editor.document, version: found.version, selection: found.vertices }
      : undefined;
  }

  /** Mirror holds for as long as its line is in sight, wherever the focus is. */
  function mirrorOn(document: vscode.TextDocument): MirrorAxis | undefined {
    const preview = previews.of(document);
    return preview?.panel.visible ? preview.mirror : undefined;
  }

  /** The selection, or why the action cannot run on it. */
  async function selectionFor(action: Action): Promise<SelectionInDocument | string> {
    const current = await currentSelection();
    if (!current) return 'Open a piece template first.';
    if (await isReadOnly(current.document)) return READ_ONLY;
    return unmetNeed(action, current.selection.length) ?? current;
  }

  /** The argument if it will do, else the user's answer: undefined if called off, or a reason not to ask. */
  async function answerFor(action: Action, argument: unknown): Promise<number | string | undefined> {
    const { question, usual } = action;
    // A menu passes an object that tells where it was opened.
    const given = typeof argument === 'string' || typeof argument === 'number' ? String(argument) : undefined;
    if (!question || (given === undefined && usual !== undefined)) return usual ?? 0;
    const current = await selectionFor(action);
    if (typeof current === 'string') return current;
    if (question.kind === 'choice')
      return askChoice(question, readyAnswers(action, mirrorOn(current.document)), given);
    const vertexCount = (await server.vertices(current.document, []))?.count ?? 0;
    return askNumber(question.about(current.selection.length, vertexCount), question.whole, given);
  }

  /** Gives the reason if it could not be done. */
  async function run(action: Action, argument: unknown): Promise<string | undefined> {
    const answer = await answerFor(action, argument);
    if (typeof answer !== 'number') return answer;
    // A key that is held down repeats faster than edits apply. Each must see the last one's result.
    return server.enqueue(async (apply) => {
      const current = await selectionFor(action);
      if (typeof current === 'string') return current;
      const { document, selection } = current;
      const version = !action.selection || selection.length === 0 ? document.version : current.version;
      const mirror = mirrorOn(document);
      const outcome = await apply(document, version, {
        kind: 'action',
        id: action.id,
        selection,
        answer,
        mirror,
      });
      if (outcome.kind === 'refused') return outcome.reason;
      if (outcome.kind === 'stale')
        return 'The text changed in the meantime, so nothing was done. Try again.';
      return undefined;
    });
  }

  const commands = ACTIONS.map((action) =>
    vscode.commands.registerCommand(`jigwin.${action.id}`, async (argument: unknown) => {
      const refusal = await run(action, argument);
      if (refusal) void notify.warning(refusal);
      return refusal;
    }),
  );
  return vscode.Disposable.from(...commands);
}

async function askChoice(
  { prompt, options }: ChoiceQuestion,
  offered: readonly number[],
  given?: string,
): Promise<number | undefined> {
  const choice =
    options.find((option) => option === given) ??
    (await vscode.window.showQuickPick(
      offered.map((index) => options[index]),
      { placeHolder: prompt },
    ));
  return choice === undefined ? undefined : options.indexOf(choice);
}

async function askNumber(
  { prompt, suggestion, least, most }: NumberPrompt,
  whole: boolean,
  given = '',
): Promise<number | undefined> {
  const read = (text: string): number | undefined => {
    const digits = text
      .replace('−', '-')
      .replace(',', '.')
      .replace(/[°%]\s*$/, '')
      .trim();
    const value = (whole ? /^\d+$/ : /^[+-]?\d*\.?\d+$/).test(digits) ? Number(digits) : NaN;
    return value >= least && value <= most ? value : undefined;
  };
  if (read(given) !== undefined) return read(given);
  const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
  const advice = `Type a ${whole ? 'whole ' : ''}number, ${range}.`;
  const answer = await vscode.window.showInputBox({
    prompt,
    value: String(suggestion),
    validateInput: (text) => (read(text) === undefined ? advice : undefined),
  });
  return answer === undefined ? undefined : read(answer);
}
