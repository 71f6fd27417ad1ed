import * as vscode from 'vscode';
import { LanguageServer } from './language-server';
import { Previews } from './preview/previews';

let stopServer: (() => Promise<void>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new LanguageServer(context);
  const previews = new Previews(context, server);
  stopServer = () => server.stop();
  const serve = (document: vscode.TextDocument): void => {
    if (document.languageId === 'jigwin') server.wake();
  };
  vscode.workspace.textDocuments.forEach(serve);
  context.subscriptions.push(server, previews, vscode.workspace.onDidOpenTextDocument(serve));
}

/** The editor waits for this, but not for its subscriptions, so the server can end in good order. */
export async function deactivate(): Promise<void> {
  await stopServer?.();
}
