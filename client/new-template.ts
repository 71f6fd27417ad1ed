import * as vscode from 'vscode';
import { checkText } from '../core/check/check';
import { THUMBNAIL_SIZE, thumbnailPath } from '../core/puzzle/thumbnail';
import type { Outline } from '../core/puzzle/scene';
import { oneLine } from '../core/template/write';
import { STARTERS } from '../examples/starters';
import type { Previews } from './preview/previews';

/** The command's argument, a name that `jigwin new` takes, skips the question. */
export function registerNewTemplate(previews: Previews): vscode.Disposable {
  return vscode.commands.registerCommand('jigwin.newTemplate', async (shape: unknown) => {
    const text = STARTERS.get(String(shape)) ?? (await askForStarter());
    if (text === undefined) return;
    const document = await vscode.workspace.openTextDocument({ language: 'jigwin', content: text });
    await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
    await offerTitleAndAuthor(await vscode.window.showTextDocument(await previews.showToSide(document)));
  });
}

async function askForStarter(): Promise<string | undefined> {
  const items = Array.from(STARTERS.values(), (text) => {
    const { template, outline } = checkText(text);
    return { label: template.keys.Title?.text ?? '', iconPath: outline ? iconOf(outline) : undefined, text };
  });
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Start from which shape?' }))?.text;
}

function iconOf(outline: Outline): vscode.Uri {
  const path = `<path fill="#e09a1e" d="${thumbnailPath(outline)}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${THUMBNAIL_SIZE} ${THUMBNAIL_SIZE}">${path}</svg>`;
  return vscode.Uri.parse(`data:image/svg+xml;base64,${btoa(svg)}`);
}

/** Turns the lines between the signature and `Corners:` into two tab stops. */
async function offerTitleAndAuthor(editor: vscode.TextEditor): Promise<void> {
  const { document } = editor;
  const text = document.getText();
  const { template } = checkText(text);
  const author = oneLine(vscode.workspace.getConfiguration('jigwin', document).get('author', ''));
  const snippet = new vscode.SnippetString('Title: ')
    .appendPlaceholder(template.keys.Title?.text ?? '')
    .appendText('\nAuthor: ')
    .appendPlaceholder(author || (template.keys.Author?.text ?? 'Your name'));
  const lastNote = document.positionAt(text.indexOf('\nCorners:')).line;
  await editor.insertSnippet(
    snippet,
    new vscode.Range(new vscode.Position(1, 0), document.lineAt(lastNote).range.end),
  );
}
