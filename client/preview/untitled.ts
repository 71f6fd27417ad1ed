import * as vscode from 'vscode';

/**
 * When a custom editor opens on an untitled document, VS Code 1.114 closes the document and gives the
 * custom editor an empty one of the same name. This runs `open`, puts back the text and its editor if they
 * were taken, and gives the document that now holds the text.
 */
export async function keepingUntitledText(
  document: vscode.TextDocument,
  open: () => Thenable<unknown>,
): Promise<vscode.TextDocument> {
  const { uri, eol, languageId } = document;
  const text = document.getText();
  const shown = vscode.window.visibleTextEditors.find((editor) => editor.document === document);
  const { viewColumn = vscode.ViewColumn.One, selection } = shown ?? {};

  let successor = document;
  try {
    await open();
  } finally {
    if (document.isClosed) {
      successor = await vscode.workspace.openTextDocument(uri);
      await vscode.languages.setTextDocumentLanguage(successor, languageId);
      const edit = new vscode.WorkspaceEdit();
      edit.set(uri, [
        vscode.TextEdit.insert(new vscode.Position(0, 0), text),
        vscode.TextEdit.setEndOfLine(eol),
      ]);
      await vscode.workspace.applyEdit(edit);
      await showBesidePreview(successor, { viewColumn, selection });
    }
  }
  return successor;
}

async function showBesidePreview(
  document: vscode.TextDocument,
  options: vscode.TextDocumentShowOptions,
): Promise<void> {
  await vscode.window.showTextDocument(document, options);
  // If the text's group went with its last tab, the preview's has moved up into its place.
  const coversPreview = vscode.window.tabGroups.activeTabGroup.tabs.some(
    ({ input }) => input instanceof vscode.TabInputCustom && input.uri.toString() === document.uri.toString(),
  );
  if (coversPreview) await vscode.commands.executeCommand('workbench.action.moveEditorToLeftGroup');
}
