import * as vscode from 'vscode';
import { replaceFile } from '../system/replace-file';

/**
 * A write that fails half-way leaves the old file whole. A local file does not go through the editor,
 * which on Windows keeps trying for a minute when another program holds it open.
 */
export async function writeFile(uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  await (uri.scheme === 'file' ? replaceFile(uri.fsPath, bytes) : vscode.workspace.fs.writeFile(uri, bytes));
}
