import * as vscode from 'vscode';
import { Refusal, messageOf } from '../core/refusal';
import { requireFileSize } from '../import/limits';

/** Throws a `Refusal` for a file that cannot be read, and for an oversize one before reading it. */
export async function readPictureBytes(uri: vscode.Uri): Promise<Uint8Array> {
  try {
    requireFileSize((await vscode.workspace.fs.stat(uri)).size);
    return await vscode.workspace.fs.readFile(uri);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`The file cannot be read: ${messageOf(error)}`);
  }
}

/** Both letter cases, since cameras write `.JPG` and some systems' dialogs tell them apart. */
export function dialogSuffixes(suffixes: readonly string[]): string[] {
  return process.platform === 'linux'
    ? suffixes.flatMap((suffix) => [suffix, suffix.toUpperCase()])
    : [...suffixes];
}
