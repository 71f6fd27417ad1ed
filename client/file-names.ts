import * as vscode from 'vscode';

export function baseName(uri: vscode.Uri): string {
  return uri.path.split('/').findLast(Boolean) ?? '/';
}

/** The Explorer passes a command the clicked file, then all that are selected. */
export function chosenInExplorer(clicked: unknown, selected: unknown): vscode.Uri[] {
  return (Array.isArray(selected) ? selected : [clicked]).filter((uri) => uri instanceof vscode.Uri);
}

export function isAscFile({ path }: Pick<vscode.Uri, 'path'>): boolean {
  return /\.asc$/i.test(path);
}

/** Compared as text, in which the editor gives every drive letter one case. `path` keeps it as it came. */
export function isSameUri(a: vscode.Uri, b: vscode.Uri): boolean {
  return a.toString() === b.toString();
}

export function folderOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
}

export function displayPath(uri: vscode.Uri): string {
  return uri.scheme === 'file' ? uri.fsPath : uri.toString(true);
}

export function openDocumentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => isSameUri(document.uri, uri));
}
