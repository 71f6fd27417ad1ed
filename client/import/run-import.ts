import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import type { ImportRequest, Imported } from '../../pictures/jobs';
import { PictureWorker } from '../../pictures/picture-worker';
import { notify, withoutLinks } from '../notify';

/** Quicker work shows no progress, which would only flash. */
const PATIENCE_MS = 500;

/** Undefined if it was cancelled, by the user or through `cancel`, or was refused, which the user is told. */
export async function runImport(
  request: ImportRequest,
  cancel = new AbortController(),
): Promise<Imported | undefined> {
  const worker = new PictureWorker();
  const work = worker.import(request, cancel.signal);
  const timer = setTimeout(() => {
    const title = withoutLinks(`Importing ${request.fileName}…`);
    void vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      (_, token) => {
        token.onCancellationRequested(() => cancel.abort());
        return Promise.allSettled([work]);
      },
    );
  }, PATIENCE_MS);
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal) void notify.error(`Cannot import ${request.fileName}. ${error.message}`);
    else if (!cancel.signal.aborted) throw error;
    return undefined;
  } finally {
    clearTimeout(timer);
    worker.dispose();
  }
}

export function showNotes(fileName: string, notes: readonly string[]): void {
  if (notes.length > 0) void notify.warning(`${fileName}: ${notes.join(' ')}`);
}
