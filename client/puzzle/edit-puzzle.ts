import * as vscode from 'vscode';
import { readPuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { PuzzleFile } from '../../core/jigsaw/puzzle-file';
import { Refusal } from '../../core/refusal';
import { applyUnlessLocked, isReadOnly, READ_ONLY } from '../read-only';
import { textOfChanged } from './puzzle-text';

export const TEXT_CHANGED = 'The file changed in the meantime, so nothing was done.';

/** Changes the puzzle in a document as one undo step. Throws a `Refusal` if it cannot. */
export function editPuzzle(
  document: vscode.TextDocument,
  change: (puzzle: PuzzleFile) => PuzzleFile,
): Promise<void> {
  return editText(document, (text) => textOfChanged(text, change(readPuzzleFile(text))));
}

/** Replaces only the stretch that differs, so that a text editor of the same file keeps its place. */
export async function editText(document: vscode.TextDocument, change: (text: string) => string): Promise<void> {
  if (await isReadOnly(document)) throw new Refusal(READ_ONLY);
  const [before, after] = [document.getText(), change(document.getText())].map((text) => text.split(/\r?\n/));
  const shared = Math.min(before.length, after.length) - 1;
  let [first, last] = [0, 0];
  while (first < shared && before[first] === after[first]) first++;
  while (first + last < shared && before.at(-1 - last) === after.at(-1 - last)) last++;
  const range = new vscode.Range(new vscode.Position(first, 0), document.lineAt(before.length - 1 - last).range.end);
  if (before.join('\n') === after.join('\n')) return;
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, range, after.slice(first, after.length - last).join('\n'));
  const outcome = await applyUnlessLocked(document, edit);
  if (outcome !== 'applied') throw new Refusal(outcome === 'locked' ? READ_ONLY : TEXT_CHANGED);
}
