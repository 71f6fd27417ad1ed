import * as vscode from 'vscode';
import { startOfNextRow } from '../core/edit/next-id';

/**
 * Offers the next row's id as an inline suggestion, which Tab takes and typing replaces. It never edits the
 * text and never asks the server, so what a key does cannot depend on the server's speed.
 */
export function registerTyping(): vscode.Disposable {
  return vscode.languages.registerInlineCompletionItemProvider('jigwin', {
    provideInlineCompletionItems(document, position) {
      const isOn = vscode.workspace.getConfiguration('jigwin', document).get('numberRowsOnEnter');
      if (!isOn || position.line === 0) return [];
      const { text, range } = document.lineAt(position);
      const start = startOfNextRow(document.lineAt(position.line - 1).text);
      const fits = start?.startsWith(text) && position.isEqual(range.end);
      return start && fits ? [new vscode.InlineCompletionItem(start, range)] : [];
    },
  });
}
