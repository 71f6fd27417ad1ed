/** Checks a template, and gives the bytes to install or the reason for refusing it. */
import * as vscode from 'vscode';
import { plural } from '../../core/check/words';
import { TOO_LARGE, installedName, unfitReason } from '../../core/install/installing';
import { Refusal } from '../../core/refusal';
import { decode, encode, isLossless, isUtf16, safestEncoding } from '../../core/template/encoding';
import { baseName, isAscFile, openDocumentAt } from '../file-names';
import { bytesOf, reopenInEncoding } from '../language/encoding';
import { checkStored, readStored } from '../stored-template';
import { writeFile } from '../write-file';

export interface ReadyPiece {
  readonly kind: 'ready';
  readonly source: vscode.Uri;
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly warning?: string;
}

/** Each is the label of a button. */
export type InstallRemedy = 'Show Problems' | 'Convert and Install' | 'Choose Another Folder' | 'Try Again';

export interface RefusedPiece {
  readonly kind: 'refused';
  readonly source: vscode.Uri;
  readonly reason: string;
  readonly remedy?: InstallRemedy;
}

const UTF16 =
  'it is saved as UTF-16 ("Unicode" in Notepad), which the game may well not read. ' +
  'Jigwin can save it as ANSI, or as UTF-8 if its letters need that.';

export async function preparePiece(source: vscode.Uri): Promise<ReadyPiece | RefusedPiece> {
  const refuse = (reason: string, remedy?: InstallRemedy): RefusedPiece => ({
    kind: 'refused',
    source,
    reason,
    remedy,
  });
  const bytes = await bytesOnScreen(source).catch(() => null);
  if (!bytes) return refuse(bytes === null ? 'it cannot be read.' : `${TOO_LARGE}.`);
  const report = checkStored(source, bytes);
  const unfit = unfitReason(report);
  if (unfit) return refuse(`${unfit}.`);
  const errors = report.problems.filter(({ severity }) => severity === 'error');
  // The Problems panel cannot show this one, since the server sees only text.
  if (errors.some(({ code }) => code === 'encoding') && isUtf16(decode(bytes).encoding)) {
    return refuse(UTF16, 'Convert and Install');
  }
  if (errors.length > 0) {
    return refuse(`it has ${plural(errors.length, 'error')}. ${errors[0].message}`, 'Show Problems');
  }
  if (report.guess) {
    const { line } = report.template.lines.positionAt(report.guess.span.start);
    return refuse(
      `line ${line + 1} can be read in more than one way. ${report.guess.message}`,
      'Show Problems',
    );
  }

  const warning = report.problems.find(({ severity }) => severity === 'warning')?.message;
  const name =
    source.scheme === 'untitled' && !isAscFile(source)
      ? (report.template.keys.Title?.text ?? '').slice(0, 60)
      : baseName(source);
  return { kind: 'ready', source, name: installedName(name), bytes, warning };
}

/** The file byte for byte or, if it is changed or gone, the bytes that saving its text would give. */
async function bytesOnScreen(uri: vscode.Uri): Promise<Uint8Array | undefined> {
  const document = openDocumentAt(uri);
  if (!document) return readStored(uri);
  if (document.isDirty || document.isUntitled) return bytesOf(document);
  return readStored(uri).catch(() => bytesOf(document));
}

/** Saves the template in the encoding that the game is likeliest to read. */
export async function saveInSafestEncoding(uri: vscode.Uri): Promise<void> {
  const document = openDocumentAt(uri);
  if (document?.isDirty && !(await document.save())) throw new Refusal('Its changes could not be saved.');
  const bytes = await vscode.workspace.fs.readFile(uri);
  const decoded = decode(bytes);
  if (!isLossless(bytes, decoded))
    throw new Refusal('Its UTF-16 is damaged, so converting it would lose bytes.');
  const { text } = decoded;
  const encoding = safestEncoding(text);
  await writeFile(uri, encode(text, encoding));
  if (document) await reopenInEncoding(uri, encoding.charset);
}
