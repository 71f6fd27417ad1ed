import * as vscode from 'vscode';
import { Refusal, messageOf } from '../core/refusal';
import { refuseFileSize } from '../pictures/header';

/** Throws a `Refusal` for a file that cannot be read, and for an oversize one before reading it. */
export async function readPictureBytes(uri: vscode.Uri): Promise<Uint8Array> {
  try {
    const oversize = refuseFileSize((await vscode.workspace.fs.stat(uri)).size);
    if (oversize) throw new Refusal(oversize.reason);
    // A Node buffer would reach a page as an object of numbers.
    return new Uint8Array(await vscode.workspace.fs.readFile(uri));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`The file cannot be read: ${messageOf(error)}`);
  }
}
