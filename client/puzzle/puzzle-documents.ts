import * as vscode from 'vscode';
import { PUZZLE_SUFFIX, readPuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { PuzzleFile } from '../../core/jigsaw/puzzle-file';
import { Refusal } from '../../core/refusal';
import { applyUnlessLocked, isReadOnly, READ_ONLY } from '../read-only';
import { textOfChanged } from './puzzle-text';

export const TEXT_CHANGED = 'The file changed in the meantime, so nothing was done.';

export function isPuzzleFile({ path }: vscode.Uri): boolean {
  return path.toLowerCase().endsWith(PUZZLE_SUFFIX);
}

/** The one whose tab has the focus, as a picture or as text. */
export function activePuzzle(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const isFile = input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText;
  return isFile && isPuzzleFile(input.uri) ? input.uri : undefined;
}

/** Undefined for a text that is no puzzle. */
export function puzzleIn(text: string): PuzzleFile | undefined {
  try {
    return readPuzzleFile(text);
  } catch {
    return undefined;
  }
}

/** Changes the puzzle in a document as one undo step. Throws a `Refusal` if it cannot. */
export function editPuzzle(
  document: vscode.TextDocument,
  change: (puzzle: PuzzleFile) => PuzzleFile,
): Promise<void> {
  return editText(document, (text) => textOfChanged(text, change(readPuzzleFile(text))));
}

/** Replaces only the stretch that differs, so that a text editor of the same file keeps its place. */
export async function editText(
  document: vscode.TextDocument,
  change: (text: string) => string,
): Promise<void> {
  if (await isReadOnly(document)) throw new Refusal(READ_ONLY);
  const [before, after] = [document.getText(), change(document.getText())].map((text) => text.split(/\r?\n/));
  const shared = Math.min(before.length, after.length) - 1;
  let [first, last] = [0, 0];
  while (first < shared && before[first] === after[first]) first++;
  while (first + last < shared && before.at(-1 - last) === after.at(-1 - last)) last++;
  const range = new vscode.Range(
    new vscode.Position(first, 0),
    document.lineAt(before.length - 1 - last).range.end,
  );
  if (before.join('\n') === after.join('\n')) return;
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, range, after.slice(first, after.length - last).join('\n'));
  const outcome = await applyUnlessLocked(document, edit);
  if (outcome !== 'applied') throw new Refusal(outcome === 'locked' ? READ_ONLY : TEXT_CHANGED);
}
