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
    registerChangeLanguage(),
    registerEncodingWarning(),
    registerTyping(),
  );
}
