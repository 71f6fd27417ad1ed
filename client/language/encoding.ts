/** Keeping letters whole between a file's bytes and the editor's text. */
import * as vscode from 'vscode';
import { decode, encode } from '../../core/template/encoding';
import { foreignKind } from '../../core/template/recognize';
import { reopenInEncoding } from '../document-encoding';
import { baseName } from '../file-names';
import { notify } from '../notify';
import { readStored } from '../stored-template';

/**
 * The editor guesses the encoding only of a file that opens as Jigwin. One that got there later was
 * read as UTF-8, and saving it would destroy each letter that is not.
 */
export async function rereadIfGarbled(document: vscode.TextDocument): Promise<void> {
  const text = document.getText();
  if (document.isUntitled || !text.includes('\ufffd') || foreignKind(text)) return;
  const bytes = await readStored(document.uri).catch(() => undefined);
  if (!bytes || decode(bytes).encoding.charset !== 'windows-1252') return;
  if (!document.isDirty && (await reopenInEncoding(document.uri, 'windows-1252'))) return;
  void notify.warning(
    `${baseName(document.uri)} was read in the wrong encoding, and saving would damage its accented letters. ` +
      'Click the encoding in the status bar, and reopen the file as Windows 1252.',
  );
}

export function registerEncodingWarning(): vscode.Disposable {
  return vscode.workspace.onDidSaveTextDocument((document) => {
    if (document.languageId !== 'jigwin') return;
    warnOfLostLetters(document).catch((error: unknown) => notify.error(String(error)));
  });
}

/** The editor saves a letter that the file's encoding lacks as `?`, and goes on showing the letter. */
async function warnOfLostLetters(document: vscode.TextDocument): Promise<void> {
  const text = document.getText();
  if (!/[^\0-\x7f]/.test(text)) return;
  const saved = await storedText(document);
  const savedLines = saved?.split(/\r\n?|\n/) ?? [];
  const marksIn = (line = ''): number => line.split('?').length;
  const lines = text.split(/\r?\n/);
  const damaged = lines.findIndex((line, index) => marksIn(savedLines[index]) > marksIn(line));
  if (damaged < 0) return;

  const [meant, got] = [lines, savedLines].map((all) => all[damaged].slice(0, 80));
  const choice = await notify.warning(
    `"${meant}" was saved as "${got}", because the encoding of ${baseName(document.uri)} lacks those letters. ` +
      'Use plainer ones, or save it as UTF-8, which the game may show garbled.',
    'Save as UTF-8',
  );
  if (!choice) return;
  // Writing the file beneath unsaved changes, or over another program's, would lose them.
  if (document.isDirty || (await storedText(document)) !== saved) {
    await vscode.window.showTextDocument(document.uri);
    await vscode.commands.executeCommand('workbench.action.editor.changeEncoding');
  } else {
    await vscode.workspace.fs.writeFile(document.uri, encode(text, { charset: 'utf-8', marked: false }));
    await reopenInEncoding(document.uri, 'utf-8');
  }
}

async function storedText({ uri }: vscode.TextDocument): Promise<string | undefined> {
  const bytes = await readStored(uri);
  return bytes && decode(bytes).text;
}
