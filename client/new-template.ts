import * as vscode from 'vscode';
import { oneLine } from '../core/template/write';
import { STARTERS } from '../examples/starters';
import type { Previews } from './preview/previews';

/** The command's argument, a name that `jigwin new` takes, skips the question. */
export function registerNewTemplate(previews: Previews): vscode.Disposable {
  return vscode.commands.registerCommand('jigwin.newTemplate', async (shape: unknown) => {
    const text = STARTERS.get(String(shape)) ?? (await askForStarter());
    if (text === undefined) return;
    const document = await vscode.workspace.openTextDocument({ language: 'jigwin', content: text });
    await vscode.window.showTextDocument(document);
    await offerTitleAndAuthor(await vscode.window.showTextDocument(await previews.showToSide(document)));
  });
}

async function askForStarter(): Promise<string | undefined> {
  const items = Array.from(STARTERS.values(), (text) => ({ label: valueOf('Title', text) ?? '', text }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Start from which shape?' }))?.text;
}

/** Turns the lines between the signature and `Corners:` into two tab stops. */
async function offerTitleAndAuthor(editor: vscode.TextEditor): Promise<void> {
  const { document } = editor;
  const text = document.getText();
  const author = oneLine(vscode.workspace.getConfiguration('jigwin', document).get('author', ''));
  const snippet = new vscode.SnippetString('Title: ')
    .appendPlaceholder(valueOf('Title', text) ?? '')
    .appendText('\nAuthor: ')
    .appendPlaceholder(author || (valueOf('Author', text) ?? 'Your name'));
  const lastNote = document.positionAt(text.indexOf('\nCorners:')).line;
  await editor.insertSnippet(
    snippet,
    new vscode.Range(new vscode.Position(1, 0), document.lineAt(lastNote).range.end),
  );
}

function valueOf(key: string, starter: string): string | undefined {
  return new RegExp(`^${key}: (.*)`, 'm').exec(starter)?.[1];
}
