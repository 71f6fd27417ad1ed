/** VS Code 1.100 made a document's encoding public. In 1.99 it can be read, but not set. */
import * as vscode from 'vscode';
import type { Charset, Encoding } from '../core/template/encoding';

const ENCODINGS = new Map<unknown, Encoding>([
  ['utf8bom', { charset: 'utf-8', marked: true }],
  ['utf16le', { charset: 'utf-16le', marked: true }],
  ['utf16be', { charset: 'utf-16be', marked: true }],
  ['windows1252', { charset: 'windows-1252', marked: false }],
  ['iso88591', { charset: 'windows-1252', marked: false }],
]);

type OpenInEncoding = (uri: vscode.Uri, options: { encoding: string }) => Thenable<vscode.TextDocument>;

/** What saving the document would write. Any encoding that Jigwin cannot read counts as UTF-8. */
export function encodingOf(document: vscode.TextDocument): Encoding {
  return ENCODINGS.get('encoding' in document && document.encoding) ?? { charset: 'utf-8', marked: false };
}

/** False where the editor cannot, or the document has unsaved changes. */
export async function reopenInEncoding(uri: vscode.Uri, charset: Charset): Promise<boolean> {
  const open: OpenInEncoding = vscode.workspace.openTextDocument;
  try {
    await open(uri, { encoding: charset.replace('-', '') });
    return true;
  } catch {
    return false;
  }
}
