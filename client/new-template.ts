import * as vscode from 'vscode';
import { checkText } from '../core/check/check';
import { THUMBNAIL_SIZE, thumbnailPath } from '../core/puzzle/thumbnail';
import type { Outline } from '../core/puzzle/scene';
import { messageOf } from '../core/refusal';
import { STARTERS, withAuthor } from '../examples/starters';
import { writeDrafts } from './drafts/write-drafts';
import type { TraceStore } from './import/trace-store';
import { notify } from './notify';
import type { Previews } from './preview/previews';

/** The command's argument, a name that `jigwin new` takes, skips the question. */
export function registerNewTemplate(previews: Previews, store: TraceStore): vscode.Disposable {
  return vscode.commands.registerCommand('jigwin.newTemplate', async (given: unknown) => {
    const name = typeof given === 'string' && STARTERS.has(given) ? given : await askForStarter();
    const text = name && STARTERS.get(name);
    if (!name || !text) return;
    const folder = vscode.workspace.workspaceFolders?.at(0);
    const author = vscode.workspace.getConfiguration('jigwin', folder).get('author', '');
    try {
      const [draft] = await writeDrafts(name, [withAuthor(text, author)]);
      store.delete(draft);
      await offerTitleAndAuthor(await vscode.window.showTextDocument(await previews.showWithText(draft)));
    } catch (error) {
      void notify.error(`No template was made. ${messageOf(error)}`);
    }
  });
}

async function askForStarter(): Promise<string | undefined> {
  const items = Array.from(STARTERS, ([name, text]) => {
    const { template, outline } = checkText(text);
    return { label: template.keys.Title?.text ?? '', iconPath: outline ? iconOf(outline) : undefined, name };
  });
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Start from which shape?' }))?.name;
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
  const snippet = new vscode.SnippetString('Title: ')
    .appendPlaceholder(template.keys.Title?.text ?? '')
    .appendText('\nAuthor: ')
    .appendPlaceholder(template.keys.Author?.text ?? '');
  const lastNote = document.positionAt(text.indexOf('\nCorners:')).line;
  await editor.insertSnippet(
    snippet,
    new vscode.Range(new vscode.Position(1, 0), document.lineAt(lastNote).range.end),
  );
}
