import type * as vscode from 'vscode';
import { LanguageServer } from './language-server';

let server: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new LanguageServer(context);
  context.subscriptions.push(server);
}

/** The editor waits for this, but not for its subscriptions, so the server can end in good order. */
export async function deactivate(): Promise<void> {
  await server?.stop();
}
