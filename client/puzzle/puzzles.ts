import * as vscode from 'vscode';
import { chosenInExplorer, folderOf, isAscFile } from '../file-names';
import type { Previews } from '../preview/previews';
import { loadPage } from '../webview-page';
import { followRenames, followSaveAs } from './follow-renames';
import { makePuzzle, PUZZLE_VIEW_TYPE } from './new-puzzle';
import { offerOldPuzzles } from './old-puzzle';
import { PuzzleEditor } from './puzzle-editor';
import { SavedGames } from './saved-games';

/** The editor of `.jigsaw` files, and the command that makes one. */
export function registerPuzzles(
  context: vscode.ExtensionContext,
  previews: Previews,
  globalState: vscode.Memento,
): vscode.Disposable {
  const games = new SavedGames(globalState);
  const provider: vscode.CustomTextEditorProvider = {
    resolveCustomTextEditor(document, panel) {
      const editor = new PuzzleEditor(document, panel, games);
      panel.onDidDispose(() => editor.dispose());
      loadPage(panel.webview, context.extensionUri, 'puzzle', 'Jigwin Puzzle');
    },
  };
  return vscode.Disposable.from(
    vscode.window.registerCustomEditorProvider(PUZZLE_VIEW_TYPE, provider, {
      supportsMultipleEditorsPerDocument: true,
      // Decoding the picture again at each look at another tab would be slow.
      webviewOptions: { retainContextWhenHidden: true },
    }),
    vscode.commands.registerCommand('jigwin.newPuzzle', (clicked: unknown, selected: unknown) => {
      const files = chosenInExplorer(clicked, selected).filter(isAscFile);
      return files.length > 0 ? makePuzzle(files, folderOf(files[0])) : makePuzzle();
    }),
    vscode.workspace.onDidRenameFiles(followRenames),
    vscode.workspace.onDidSaveTextDocument(followSaveAs),
    offerOldPuzzles(previews),
  );
}
