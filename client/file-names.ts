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
