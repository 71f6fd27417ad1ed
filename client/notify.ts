import * as vscode from 'vscode';

/**
 * Notifications, progress and prompts turn `[words](target)` into a link, which may run a command.
 * A word joiner, which has no width, keeps the two halves apart.
 */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u2060(');
}

/** Each shows the message as plain text, and gives the button that was pressed. */
export const notify = {
  info: <Button extends string>(message: string, ...buttons: Button[]): Thenable<Button | undefined> =>
    vscode.window.showInformationMessage(withoutLinks(message), ...buttons),
  warning: <Button extends string>(message: string, ...buttons: Button[]): Thenable<Button | undefined> =>
    vscode.window.showWarningMessage(withoutLinks(message), ...buttons),
  error: <Button extends string>(message: string, ...buttons: Button[]): Thenable<Button | undefined> =>
    vscode.window.showErrorMessage(withoutLinks(message), ...buttons),
};
