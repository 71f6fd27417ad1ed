import * as vscode from 'vscode';
import { Refusal, messageOf } from '../../core/refusal';
import type { HostMessage, PictureUse } from '../../pages/preview/messages';
import { readPictureHeader, requireRaster } from '../../pictures/header';
import { baseName } from '../file-names';
import { readPictureBytes } from '../picture-bytes';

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
  try {
    const bytes = await readPictureBytes(uri);
    const header = use === 'puzzle' ? requireRaster(bytes) : readPictureHeader(bytes);
    if (header.kind === 'refused') throw new Refusal(header.reason);
    return { type: 'picture', use, uri: uri.toString(), name, file: { kind: header.kind, bytes } };
  } catch (error) {
    return { type: 'pictureRefused', use, reason: `${name}: ${messageOf(error)}` };
  }
}
