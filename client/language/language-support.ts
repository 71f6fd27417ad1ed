import * as vscode from 'vscode';
import type { LanguageServer } from '../language-server';
import { registerTyping } from '../typing';
import { registerChangeLanguage } from './change-language';
import { registerEncodingWarning, rereadIfGarbled } from './encoding';
import { LanguageDetector } from './language-detector';

/** All that the extension does for a template's text, beside what the server does. */
export function registerLanguageSupport(
  context: vscode.ExtensionContext,
  server: LanguageServer,
): vscode.Disposable {
  return vscode.Disposable.from(
    new LanguageDetector(context.workspaceState, (template) => {
      server.start();
      // Keeps our entries out of the Explorer's menu in projects that have no template.
      void vscode.commands.executeCommand('setContext', 'jigwin.inUse', true);
      void rereadIfGarbled(template);
    }),
    server.onDidStart(suggestForFirstWord),
    registerChangeLanguage(),
    registerEncodingWarning(),
    registerTyping(server),
  );
}

/** A quick typist can finish `square` in an empty file before the server is there to suggest it. */
async function suggestForFirstWord(): Promise<void> {
  // Any call that the workbench itself answers: by then it knows of the server, and earlier keys have arrived.
  await vscode.commands.getCommands();
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== 'jigwin' || !document.isDirty || document.lineCount > 1) return;
  if (/^[a-z]+$/i.test(document.getText()))
    await vscode.commands.executeCommand('editor.action.triggerSuggest');
}
