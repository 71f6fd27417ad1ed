import * as vscode from 'vscode';

/** How long the workbench may take to report a change that is under way. */
const TIMEOUT_MS = 10_000;

/** True once the condition holds, now or after one of the events; false if it does not in time. */
export function waitFor(holds: () => boolean, ...events: vscode.Event<unknown>[]): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (held: boolean): void => {
      clearTimeout(timer);
      listeners.dispose();
      resolve(held);
    };
    const check = (): void => {
      if (holds()) finish(true);
    };
    const timer = setTimeout(finish, TIMEOUT_MS, false);
    const listeners = vscode.Disposable.from(...events.map((event) => event(check)));
    check();
  });
}
