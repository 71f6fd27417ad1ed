import * as vscode from 'vscode';
import type { FileMoves } from '../file-moves';
import { openDocumentAt } from '../file-names';

/**
 * Save As makes an empty file and fills it by an edit, so one undo too many empties the template. No API
 * clears an undo history, so that undo is redone at once.
 */
export function limitUndoAfterSaveAs(moves: FileMoves): vscode.Disposable {
  const copies = new WeakSet<vscode.TextDocument>();
  return vscode.Disposable.from(
    moves.onDidMove(({ kind, to }) => {
      const copy = kind === 'saveAs' && openDocumentAt(to);
      if (copy) copies.add(copy);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
      if (!copies.has(document) || contentChanges.length === 0) return;
      if (document.lineCount > 1 || document.getText() !== '') return;
      if (reason === vscode.TextDocumentChangeReason.Undo) void vscode.commands.executeCommand('redo');
      // Once the user has emptied it, undo must be able to pass that state.
      else copies.delete(document);
    }),
  );
}
