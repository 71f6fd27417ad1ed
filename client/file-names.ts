import type * as vscode from 'vscode';

export function baseName(uri: vscode.Uri): string {
  return uri.path.split('/').findLast(Boolean) ?? '/';
}

export function isAscFile({ path }: Pick<vscode.Uri, 'path'>): boolean {
  return /\.asc$/i.test(path);
}
