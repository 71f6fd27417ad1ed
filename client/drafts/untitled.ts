import { basename, dirname } from 'node:path';
import * as vscode from 'vscode';
import { parse } from '../../core/template/parse';
import { stemOf } from '../../import/title';
import { baseName, isAscFile } from '../file-names';
import { notify } from '../notify';
import { tabsOf } from '../tabs';
import { writeDrafts } from './write-drafts';

/**
 * Under a custom editor, VS Code empties an untitled document and drops its undo history. So no preview
 * stays on one: its text moves to a draft, which takes the place of its tabs.
 */
export async function replaceByDraft(untitled: vscode.TextDocument): Promise<vscode.TextDocument> {
  const { uri, version } = untitled;
  const text = untitled.getText();
  // One that was opened by a path which does not exist yet has a name and a folder in mind.
  const folder = uri.path.startsWith('/') ? vscode.Uri.file(dirname(uri.fsPath)) : undefined;
  const stem = isAscFile(uri) ? stemOf(basename(uri.fsPath)) : parse(text).keys.Title?.text || 'piece';
  const [draft] = await writeDrafts(stem, [text], folder);

  const viewColumn = tabsOf(uri).find(({ kind }) => kind === 'text')?.column ?? vscode.ViewColumn.One;
  const { selection } = vscode.window.visibleTextEditors.find(({ document }) => document === untitled) ?? {};
  // Opened first, so that the group does not close with the untitled document's tab.
  const { document } = await vscode.window.showTextDocument(draft, { viewColumn, selection, preview: false });
  if (!untitled.isClosed) await vscode.window.showTextDocument(untitled, viewColumn);
  if (vscode.window.activeTextEditor?.document === untitled && untitled.version === version) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.window.showTextDocument(document, viewColumn);
  void notify.info(`The preview needs a file, so ${baseName(uri)} is now ${baseName(draft)}.`);
  return document;
}
