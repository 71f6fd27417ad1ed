import * as vscode from 'vscode';
import type { HostMessage, PictureUse } from '../../media/preview/messages';
import { readPictureHeader, refuseFileSize } from '../../pictures/header';
import { baseName } from '../file-names';

type PictureMessage = Extract<HostMessage, { type: 'picture' | 'pictureRefused' }>;

/** Undefined if the user cancels. */
export async function askForPicture(
  use: PictureUse,
  near: vscode.TextDocument,
): Promise<vscode.Uri | undefined> {
  const rasters = ['png', 'jpg', 'jpeg'];
  const chosen = await vscode.window.showOpenDialog({
    title: use === 'puzzle' ? 'Picture for the Puzzle' : 'Picture to Trace',
    defaultUri: near.isUntitled ? undefined : vscode.Uri.joinPath(near.uri, '..'),
    filters: { Pictures: use === 'puzzle' ? rasters : [...rasters, 'svg'] },
  });
  return chosen?.[0];
}

/** The picture for the page to decode, or the reason that it must not. */
export async function readPicture(use: PictureUse, uri: vscode.Uri): Promise<PictureMessage> {
  const name = baseName(uri);
  const refuse = (reason: string): PictureMessage => ({
    type: 'pictureRefused',
    use,
    reason: `${name}: ${reason}`,
  });
  let bytes: Uint8Array;
  try {
    const oversize = refuseFileSize((await vscode.workspace.fs.stat(uri)).size);
    if (oversize) return refuse(oversize.reason);
    // A Node buffer would reach the page as an object of numbers.
    bytes = new Uint8Array(await vscode.workspace.fs.readFile(uri));
  } catch {
    return refuse('The file cannot be read. It may have been moved or deleted.');
  }
  const header = readPictureHeader(bytes);
  if (header.kind === 'refused') return refuse(header.reason);
  if (header.kind === 'svg' && use === 'puzzle')
    return refuse('A puzzle is cut from a PNG or a JPEG, not an SVG.');
  return { type: 'picture', use, uri: uri.toString(), name, file: { kind: header.kind, bytes } };
}
