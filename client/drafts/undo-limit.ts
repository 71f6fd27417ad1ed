import * as vscode from 'vscode';
import { PUZZLE_SUFFIX } from '../../core/jigsaw/puzzle-file';
import { shows } from '../tabs';

/**
 * Lets undo empty a template or a puzzle only as often as the user has filled it from empty.
 *
 * Save As creates an empty file and fills it by an edit before showing it, so the file's undo history
 * starts with an empty text that nobody wrote. No API removes a step from that history, so an undo of
 * that step is redone at once.
 */
export function limitUndo(): vscode.Disposable {
  // Kept by name, as the editor keeps its history, which outlasts closing a file and undoing a rename.
  const fills = new Map<string, number>();
  return vscode.workspace.onDidChangeTextDocument((change) => {
    const { document, contentChanges, reason } = change;
    if (document.isUntitled || contentChanges.length === 0) return;
    const name = document.uri.toString();
    const count = fills.get(name) ?? 0;
    if (reason !== vscode.TextDocumentChangeReason.Undo) {
      if (wasEmptyBefore(change)) fills.set(name, hasTab(document) ? count + 1 : 0);
    } else if (lengthOf(document) === 0) {
      // The redo is counted as a fill, which brings a negative count back to zero.
      fills.set(name, count - 1);
      if (count <= 0 && isOurs(document)) void redo(document);
    }
  });
}

/** The command acts on whatever has the focus, which a page that has just loaded may have taken. */
async function redo(document: vscode.TextDocument): Promise<void> {
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  if (activeTab && shows(activeTab, document.uri)) await vscode.commands.executeCommand('redo');
  if (lengthOf(document) > 0) return;
  await vscode.window.showTextDocument(document);
  await vscode.commands.executeCommand('redo');
}

function isOurs({ languageId, uri }: vscode.TextDocument): boolean {
  return languageId === 'jigwin' || uri.path.toLowerCase().endsWith(PUZZLE_SUFFIX);
}

function hasTab({ uri }: vscode.TextDocument): boolean {
  return vscode.window.tabGroups.all.some(({ tabs }) => tabs.some((tab) => shows(tab, uri)));
}

function wasEmptyBefore({ document, contentChanges }: vscode.TextDocumentChangeEvent): boolean {
  const growth = contentChanges.reduce((sum, { text, rangeLength }) => sum + text.length - rangeLength, 0);
  return contentChanges[0].rangeOffset === 0 && growth === lengthOf(document);
}

function lengthOf(document: vscode.TextDocument): number {
  return document.offsetAt(new vscode.Position(document.lineCount, 0));
}
