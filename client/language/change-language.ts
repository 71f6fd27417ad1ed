import * as vscode from 'vscode';

export const CHANGE_LANGUAGE_COMMAND = 'jigwin.changeLanguage';

/** The server offers this on a file that is no template. The editor's own picker takes no URI. */
export function registerChangeLanguage(): vscode.Disposable {
  return vscode.commands.registerCommand(CHANGE_LANGUAGE_COMMAND, async (uri: string) => {
    await vscode.window.showTextDocument(vscode.Uri.parse(uri));
    await vscode.commands.executeCommand('workbench.action.editor.changeLanguageMode');
  });
}
