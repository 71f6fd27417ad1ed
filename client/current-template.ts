/** Finds the template that a command acts on when it is given no file. */
import * as vscode from 'vscode';
import { baseName, openDocumentAt } from './file-names';
import { fileTabs } from './tabs';
import type { FileTab } from './tabs';

function templateTabs(): FileTab[] {
  return fileTabs().filter(
    ({ uri, kind }) => kind === 'preview' || openDocumentAt(uri)?.languageId === 'jigwin',
  );
}

function distinctUris(tabs: readonly FileTab[]): vscode.Uri[] {
  return [...new Map(tabs.map(({ uri }) => [uri.toString(), uri])).values()];
}

/** The template whose tab has the focus or, if none has, the only one with a visible preview. */
export function currentTemplate(): vscode.Uri | undefined {
  const tabs = templateTabs();
  const previewed = distinctUris(tabs.filter(({ kind, isVisible }) => kind === 'preview' && isVisible));
  return tabs.find(({ isFocused }) => isFocused)?.uri ?? (previewed.length === 1 ? previewed[0] : undefined);
}

/** Offers the open templates, those with a preview first, and any other file. Empty if the user cancels. */
export async function askForTemplates(verb: string): Promise<vscode.Uri[]> {
  const tabs = templateTabs();
  const open = distinctUris([...tabs.filter(({ kind }) => kind === 'preview'), ...tabs]).map((uri) => ({
    label: baseName(uri),
    description: vscode.workspace.asRelativePath(uri).slice(0, -baseName(uri).length - 1),
    uri,
  }));
  if (open.length > 0) {
    const items = [...open, { label: 'Another file…', uri: undefined }];
    const picked = await vscode.window.showQuickPick(items, { placeHolder: `${verb} which piece?` });
    if (!picked) return [];
    if (picked.uri) return [picked.uri];
  }
  const dialog = { openLabel: verb, canSelectMany: true, filters: { 'Piece templates': ['asc', 'ASC'] } };
  return (await vscode.window.showOpenDialog(dialog)) ?? [];
}
