/** Asking for a puzzle's picture and templates. */
import * as vscode from 'vscode';
import type { PictureSize } from '../../core/geometry/pixels';
import { messageOf, Refusal } from '../../core/refusal';
import { BITMAP_SUFFIXES } from '../../import/importers';
import { PictureWorker } from '../../import/picture-worker';
import { baseName } from '../file-names';
import { dialogSuffixes } from '../picture-bytes';
import { withProgressIfSlow } from '../progress';
import { readPicture } from './linked-files';

export async function browseForPicture(folder: vscode.Uri | undefined): Promise<vscode.Uri | undefined> {
  const filters = { Pictures: dialogSuffixes(BITMAP_SUFFIXES) };
  return (
    await vscode.window.showOpenDialog({ title: 'Picture for the Puzzle', defaultUri: folder, filters })
  )?.[0];
}

export async function browseForTemplates(
  title: string,
  folder: vscode.Uri,
  canSelectMany: boolean,
): Promise<vscode.Uri[]> {
  const filters = { 'Piece templates': dialogSuffixes(['asc']) };
  return (await vscode.window.showOpenDialog({ title, defaultUri: folder, filters, canSelectMany })) ?? [];
}

/** A size in the picture's proportions, held upright. Throws a `Refusal` that names the file. */
export async function proportionsOf(picture: vscode.Uri): Promise<PictureSize> {
  const worker = new PictureWorker();
  try {
    const decoding = worker.decode(await readPicture(picture), { width: 200, height: 200 });
    return await withProgressIfSlow(`Opening ${baseName(picture)}…`, decoding);
  } catch (error) {
    throw new Refusal(`${baseName(picture)}: ${messageOf(error)}`);
  } finally {
    worker.dispose();
  }
}
