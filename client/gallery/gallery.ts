import * as vscode from 'vscode';
import type { GalleryState, ToHost, ToPage } from '../../pages/gallery/messages';
import { baseName } from '../file-names';
import { installTemplates } from '../install/install';
import { configuredPiecesFolder } from '../install/pieces-folder';
import { makePuzzle } from '../puzzle/new-puzzle';
import { loadPage } from '../webview-page';
import { saveContactSheet } from './contact-sheet';
import { FolderIndex } from './folder-index';

const VIEW_TYPE = 'jigwin.gallery';

export function registerGallery(context: vscode.ExtensionContext): vscode.Disposable {
  const panels = new Map<string, vscode.WebviewPanel>();

  function adopt(panel: vscode.WebviewPanel, folder: vscode.Uri): void {
    panels.set(folder.toString(), panel);
    const connection = connect(panel, folder);
    panel.onDidDispose(() => {
      panels.delete(folder.toString());
      connection.dispose();
    });
    panel.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'icons', 'preview.svg');
    loadPage(panel.webview, context.extensionUri, 'gallery', 'Jigwin Gallery');
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('jigwin.showGallery', async (argument: unknown) => {
      const folder = argument instanceof vscode.Uri ? argument : await askForFolder();
      if (!folder) return;
      const open = panels.get(folder.toString());
      const title = `Gallery: ${baseName(folder)}`;
      const options = { retainContextWhenHidden: true };
      if (open) open.reveal();
      else
        adopt(vscode.window.createWebviewPanel(VIEW_TYPE, title, vscode.ViewColumn.Active, options), folder);
    }),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(panel, state: GalleryState | undefined) {
        if (state) adopt(panel, vscode.Uri.parse(state.uri));
        else panel.dispose();
        return Promise.resolve();
      },
    }),
  );
}

function connect({ webview }: vscode.WebviewPanel, folder: vscode.Uri): vscode.Disposable {
  const uriOf = ({ path }: { path: string }): vscode.Uri => vscode.Uri.joinPath(folder, path);
  const post = (message: ToPage): void => void webview.postMessage(message);
  const index = new FolderIndex(folder, post);
  return vscode.Disposable.from(
    index,
    webview.onDidReceiveMessage(async (message: ToHost) => {
      switch (message.kind) {
        case 'ready':
          post({ kind: 'folder', uri: folder.toString(), name: baseName(folder) });
          return index.reread();
        case 'open': {
          const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
          return vscode.commands.executeCommand(
            'vscode.open',
            uriOf(message),
            message.keepFocus ? beside : {},
          );
        }
        case 'install':
          return installTemplates(message.cards.map(uriOf));
        case 'makePuzzle':
          return makePuzzle(message.cards.map(uriOf), folder);
        case 'saveContactSheet':
          return saveContactSheet(folder, message.cards);
      }
    }),
  );
}

/** The workspace's only folder goes without asking, unless the game's is known too. */
async function askForFolder(): Promise<vscode.Uri | undefined> {
  const game = configuredPiecesFolder();
  const items = [
    ...(vscode.workspace.workspaceFolders ?? []).map(({ name, uri }) => ({ label: name, uri })),
    ...(game ? [{ label: "The game's Pieces folder", uri: game }] : []),
  ];
  if (items.length === 1) return items[0].uri;
  const other = { label: 'Another folder…', uri: undefined };
  const placeHolder = 'Show the templates of which folder?';
  const picked =
    items.length > 0 ? await vscode.window.showQuickPick([...items, other], { placeHolder }) : other;
  if (picked !== other) return picked?.uri;
  const dialog = { canSelectFolders: true, canSelectFiles: false, openLabel: 'Show Gallery' };
  return (await vscode.window.showOpenDialog(dialog))?.[0];
}
