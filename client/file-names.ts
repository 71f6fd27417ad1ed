import type * as vscode from 'vscode';

export function baseName(uri: vscode.Uri): string {
  return uri.path.split('/').findLast(Boolean) ?? '/';
}

export function isAscFile(uri: vscode.Uri): boolean {
  return /\.asc$/i.test(uri.path);
}
