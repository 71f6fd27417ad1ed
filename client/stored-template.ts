/** Reads and checks a file's bytes. The server knows only the text of open files. */
import * as vscode from 'vscode';
import { checkFile } from '../core/check/check';
import type { Report } from '../core/check/check';
import { levelsFrom } from '../core/check/rules';
import { MAX_BYTES } from '../core/template/template';

/** Undefined past the size limit: the API reads only whole files, and a grid may run to gigabytes. */
export async function readStored(uri: vscode.Uri): Promise<Uint8Array | undefined> {
  const { size } = await vscode.workspace.fs.stat(uri);
  return size > MAX_BYTES ? undefined : vscode.workspace.fs.readFile(uri);
}

/** At the levels that the user has set for that file. */
export function checkStored(uri: vscode.Uri, bytes: Uint8Array): Report {
  const settings = vscode.workspace.getConfiguration('jigwin.rules', { uri, languageId: 'jigwin' });
  return checkFile(
    bytes,
    levelsFrom((code) => settings.get(code)),
  );
}
