import * as vscode from 'vscode';
import { withoutLinks } from './notify';

/** Quicker work shows no progress, which would only flash. */
const PROGRESS_DELAY_MS = 500;

/** Gives the work's result. With `cancel`, the progress has a button that calls it. */
export async function withProgressIfSlow<Result>(
  title: string,
  work: Promise<Result>,
  cancel?: () => void,
): Promise<Result> {
  const location = vscode.ProgressLocation.Notification;
  const timer = setTimeout(() => {
    const options = { location, title: withoutLinks(title), cancellable: cancel !== undefined };
    void vscode.window.withProgress(options, (_, token) => {
      if (cancel) token.onCancellationRequested(cancel);
      return Promise.allSettled([work]);
    });
  }, PROGRESS_DELAY_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
  }
}
