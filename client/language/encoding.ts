/** Keeps a template's letters and encoding intact between its file and the editor. */
import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import { decode } from '../../core/template/encoding';
import type { Charset } from '../../core/template/encoding';
import { foreignKind } from '../../core/template/recognize';
import { baseName } from '../file-names';
import { notify } from '../notify';
import { readStored } from '../stored-template';
import { writeFile } from '../write-file';

const [UTF8, WINDOWS_1252] = ['utf8', 'windows1252'];

/**
 * Windows-1252 templates that the editor takes for UTF-8. It remembers an encoding only with a text tab,
 * so it forgets it when it restores unsaved changes under a preview alone. No API sets the encoding of a
 * changed document, so the file is converted back after the save.
 */
const mistakenForUtf8 = new WeakSet<vscode.TextDocument>();

/** Call it when a template opens. */
export async function matchStoredEncoding(document: vscode.TextDocument): Promise<void> {
  const text = document.getText();
  if (document.isUntitled || document.encoding !== UTF8 || foreignKind(text)) return;
  const bytes = await readStored(document.uri).catch(() => undefined);
  if (!bytes || decode(bytes).encoding.charset !== 'windows-1252') return;
  if (await reopenInEncoding(document.uri, 'windows-1252')) return;
  if (!text.includes('\ufffd')) return void mistakenForUtf8.add(document);
  // The editor guesses the encoding only of a file that opens as Jigwin, not of one that is changed to it.
  void notify.warning(
    `${baseName(document.uri)} was read in the wrong encoding, and saving would damage its accented letters. ` +
      'Click the encoding in the status bar, and reopen the file as Windows 1252.',
  );
}

/** False if the document has unsaved changes. */
export async function reopenInEncoding(uri: vscode.Uri, charset: Charset): Promise<boolean> {
  return vscode.workspace.openTextDocument(uri, { encoding: charset.replace('-', '') }).then(
    () => true,
    () => false,
  );
}

/** The bytes that saving would give, or UTF-8 if saving would lose a letter. */
export async function bytesOf(document: vscode.TextDocument): Promise<Uint8Array> {
  const text = document.getText();
  const encoding = isMistaken(document) ? WINDOWS_1252 : document.encoding;
  const isWhole = (await afterSaving(text, encoding)) === text;
  return vscode.workspace.encode(text, { encoding: isWhole ? encoding : UTF8 });
}

export function guardEncodingOnSave(): vscode.Disposable {
  return vscode.workspace.onDidSaveTextDocument((saved) => {
    if (saved.languageId !== 'jigwin') return;
    // After Save As, the saved document is a copy of the one that was mistaken.
    const isSource = (source: vscode.TextDocument): boolean =>
      isMistaken(source) && source.getText() === saved.getText();
    const mustConvert = saved.encoding === UTF8 && vscode.workspace.textDocuments.some(isSource);
    (mustConvert ? restoreWindows1252(saved) : warnOfLostLetters(saved)).catch((error: unknown) =>
      notify.error(`The encoding of ${baseName(saved.uri)} could not be changed. ${messageOf(error)}`),
    );
  });
}

function isMistaken(document: vscode.TextDocument): boolean {
  return mistakenForUtf8.has(document) && document.encoding === UTF8;
}

async function restoreWindows1252(document: vscode.TextDocument): Promise<void> {
  const text = document.getText();
  const fits = (await afterSaving(text, WINDOWS_1252)) === text;
  if (fits && !(await convertFile(document, text, 'windows-1252'))) return;
  mistakenForUtf8.delete(document);
  if (fits) return;
  void notify.warning(
    `${baseName(document.uri)} was saved as UTF-8, because Windows-1252 lacks some of its letters. ` +
      'The game may show them garbled.',
  );
}

/** The editor saves a letter that the file's encoding lacks as `?`, and goes on showing the letter. */
async function warnOfLostLetters(document: vscode.TextDocument): Promise<void> {
  const text = document.getText();
  if (document.encoding.startsWith('utf')) return;
  const [meant, got] = [text, await afterSaving(text, document.encoding)].map((all) => all.split(/\r?\n/));
  const damaged = meant.findIndex((line, index) => line !== got[index]);
  if (damaged < 0) return;
  const choice = await notify.warning(
    `"${meant[damaged].slice(0, 80)}" was saved as "${got[damaged].slice(0, 80)}", because the encoding of ` +
      `${baseName(document.uri)} lacks those letters. Use plainer ones, or save it as UTF-8, which the game may show garbled.`,
    'Save as UTF-8',
  );
  if (!choice || (await convertFile(document, text, 'utf-8'))) return;
  await vscode.window.showTextDocument(document.uri);
  await vscode.commands.executeCommand('workbench.action.editor.changeEncoding');
}

/** Rewrites a file that was saved with `text`. False if it has been edited since, here or by another program. */
async function convertFile(document: vscode.TextDocument, text: string, charset: Charset): Promise<boolean> {
  const { fs, encode } = vscode.workspace;
  const [stored, saved, converted] = await Promise.all([
    fs.readFile(document.uri),
    encode(text, { encoding: document.encoding }),
    encode(text, { encoding: charset.replace('-', '') }),
  ]);
  if (document.getText() !== text || Buffer.compare(stored, saved) !== 0) return false;
  await writeFile(document.uri, converted);
  await reopenInEncoding(document.uri, charset);
  return true;
}

async function afterSaving(text: string, encoding: string): Promise<string> {
  return vscode.workspace.decode(await vscode.workspace.encode(text, { encoding }), { encoding });
}
