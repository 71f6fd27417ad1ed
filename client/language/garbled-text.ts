import * as vscode from 'vscode';
import { decode } from '../../core/template/encoding';
import { foreignKind } from '../../core/template/recognize';
import { baseName } from '../file-names';
import { notify } from '../notify';
import { readStored } from '../stored-template';

/** VS Code 1.100 added this form of `openTextDocument`, along with a document's `encoding`. */
type OpenInEncoding = (uri: vscode.Uri, options: { encoding: string }) => Thenable<vscode.TextDocument>;

/**
 * The editor guesses the encoding only of a file that opens as Jigwin. One that got there later was
 * read as UTF-8, and saving it would destroy each letter that is not.
 */
export async function rereadIfGarbled(document: vscode.TextDocument): Promise<void> {
  const text = document.getText();
  if (document.isUntitled || !text.includes('\ufffd') || foreignKind(text)) return;
  const bytes = await readStored(document.uri).catch(() => undefined);
  if (!bytes || decode(bytes).encoding.charset !== 'windows-1252') return;
  if ('encoding' in document && !document.isDirty) {
    const open: OpenInEncoding = vscode.workspace.openTextDocument;
    await open(document.uri, { encoding: 'windows1252' });
  } else {
    void notify.warning(
      `${baseName(document.uri)} was read in the wrong encoding, and saving would damage its accented letters. ` +
        'Click the encoding in the status bar, and reopen the file as Windows 1252.',
    );
  }
}
