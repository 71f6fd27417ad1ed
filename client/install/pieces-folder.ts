import { homedir } from 'node:os';
import { isAbsolute } from 'node:path';
import * as vscode from 'vscode';
import { piecesSubfolder } from '../../core/install/installing';
import { displayPath } from '../file-names';
import { withProgressIfSlow } from '../progress';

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

/** The folder itself or, if it is the game's own, the Pieces folder in it. */
export async function piecesFolderAt(folder: vscode.Uri): Promise<vscode.Uri> {
  // Copying reports a folder that cannot be read.
  const entries = await listFolder(folder).catch(() => []);
  const subfolder = piecesSubfolder(entries.map(([name]) => name));
  return subfolder ? vscode.Uri.joinPath(folder, subfolder) : folder;
}

export function listFolder(folder: vscode.Uri): Promise<[string, vscode.FileType][]> {
  const listing = Promise.resolve(vscode.workspace.fs.readDirectory(folder));
  return withProgressIfSlow(`Looking in ${displayPath(folder)}…`, listing);
}

/** Asks the user, and remembers the answer. */
export async function choosePiecesFolder(): Promise<vscode.Uri | undefined> {
  const folder = await askForPiecesFolder();
  // The editor itself reports settings that it cannot save, and the folder is still used this time.
  if (folder) await rememberPiecesFolder(folder).catch(() => undefined);
  return folder;
}

async function askForPiecesFolder(): Promise<vscode.Uri | undefined> {
  const { findPiecesFolders } = await import('./find-game');
  const found = await withProgressIfSlow('Looking for the game…', findPiecesFolders());
  if (found.length > 0) {
    const items = [
      ...found.map((path) => ({ label: path, description: 'beside jigwin.exe', path })),
      { label: 'Another folder…', path: undefined },
    ];
    const picked = await vscode.window.showQuickPick(items, {
      placeHolder: "Which is the game's Pieces folder?",
    });
    if (!picked) return undefined;
    if (picked.path) return vscode.Uri.file(picked.path);
  }
  const chosen = await vscode.window.showOpenDialog({
    title: 'Where is the Pieces folder of Jigsaws Galore?',
    openLabel: 'Install Here',
    canSelectFolders: true,
    canSelectFiles: false,
  });
  return chosen?.[0];
}

/** Saves it in the user's settings, or in the workspace's if a value there would override them. */
async function rememberPiecesFolder(folder: vscode.Uri): Promise<void> {
  const settings = vscode.workspace.getConfiguration('jigwin');
  const inWorkspace = vscode.workspace.isTrusted && settings.inspect(SETTING)?.workspaceValue !== undefined;
  await settings.update(SETTING, displayPath(folder), !inWorkspace);
}
