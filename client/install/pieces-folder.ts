import { homedir } from 'node:os';
import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';

const SETTING = 'piecesFolder';

/** The manifest restricts the setting, so an untrusted workspace's value never arrives here. */
export function configuredPiecesFolder(): vscode.Uri | undefined {
  const path = vscode.workspace
    .getConfiguration('jigwin')
    .get(SETTING, '')
    .trim()
    // Windows' "Copy as path" adds quotes.
    .replace(/^"(.*)"$/, '$1')
    .replace(/^~(?=$|[\\/])/, () => homedir());
  if (!path) return undefined;
  if (/^[a-z][\w+.-]+:\//i.test(path)) return vscode.Uri.parse(path);
  const workspace = vscode.workspace.workspaceFolders?.at(0);
  return workspace && !isAbsolute(path) ? vscode.Uri.joinPath(workspace.uri, path) : vscode.Uri.file(path);
}

export async function askForPiecesFolder(): Promise<vscode.Uri | undefined> {
  const chosen = await vscode.window.showOpenDialog({
    title: 'Where is the Pieces folder of Jigsaws Galore?',
    openLabel: 'Install Here',
    canSelectFolders: true,
    canSelectFiles: false,
  });
  return chosen?.[0];
}

/** For the user, unless a workspace's own value would hide that. */
export async function rememberPiecesFolder(folder: vscode.Uri): Promise<void> {
  const settings = vscode.workspace.getConfiguration('jigwin');
  const inWorkspace = vscode.workspace.isTrusted && settings.inspect(SETTING)?.workspaceValue !== undefined;
  await settings.update(SETTING, displayPath(folder), !inWorkspace);
}

export function displayPath(uri: vscode.Uri): string {
  return uri.scheme === 'file' ? uri.fsPath : uri.toString(true);
}
