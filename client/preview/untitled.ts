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
      await refill(uri, text, eol);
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

/** From a document being emptied to its new preview being resolved, on a slow machine. */
const LONGEST_SPLIT_MS = 5000;

/** Splitting an untitled document's preview empties it in the same way, and we hear of that only afterwards. */
export class UntitledTexts implements vscode.Disposable {
  private readonly kept = new WeakMap<vscode.TextDocument, { text: string; lostAt?: number }>();
  private readonly listener = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    const kept = this.kept.get(document);
    if (!kept || contentChanges.length === 0) return;
    const text = document.getText();
    this.kept.set(document, text ? { text } : { text: kept.text, lostAt: performance.now() });
  });

  /** Call for each new preview. */
  async guard(document: vscode.TextDocument): Promise<void> {
    if (!document.isUntitled) return;
    const { text = '', lostAt = -Infinity } = this.kept.get(document) ?? {};
    this.kept.set(document, { text: document.getText() });
    if (performance.now() - lostAt > LONGEST_SPLIT_MS) return;
    await refill(document.uri, text, text.includes('\r\n') ? vscode.EndOfLine.CRLF : vscode.EndOfLine.LF);
  }

  dispose(): void {
    this.listener.dispose();
  }
}

export async function refill(uri: vscode.Uri, text: string, eol: vscode.EndOfLine): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.set(uri, [vscode.TextEdit.insert(new vscode.Position(0, 0), text), vscode.TextEdit.setEndOfLine(eol)]);
  await vscode.workspace.applyEdit(edit);
}
