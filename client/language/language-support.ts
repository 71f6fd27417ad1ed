import * as vscode from 'vscode';
import type { LanguageServer } from '../language-server';
import { registerTyping } from '../typing';
import { registerChangeLanguage } from './change-language';
import { guardEncodingOnSave, matchStoredEncoding } from './encoding';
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
      void matchStoredEncoding(template);
    }),
    registerChangeLanguage(),
    guardEncodingOnSave(),
    registerTyping(),
  );
}
