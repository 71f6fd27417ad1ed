import * as vscode from 'vscode';
import type { LineSpan } from './rows';

/** A box on a dense outline can hold more runs of rows than the editor allows cursors. */
const MOST_CURSORS = 1000;

/** The cursors of the text editors that show a document. */
export class TextCursor implements vscode.Disposable {
  private readonly listener: vscode.Disposable;
  /** The editor reports each move that `show` makes, in order, but often after the next was made. */
  private readonly unreported: (readonly vscode.Selection[])[] = [];

  /** `onMove` is told whether the user moved the cursor, or an edit pushed it along. */
  constructor(
    private readonly document: vscode.TextDocument,
    onMove: (cause: 'user' | 'edit') => void,
  ) {
    this.listener = vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections, kind }) => {
      if (textEditor.document !== document) return;
      const own = this.unreported.findIndex((made) => areEqual(made, selections));
      if (own < 0) onMove(kind === undefined ? 'edit' : 'user');
      else this.unreported.splice(0, own + 1);
    });
  }

  /** The lines that the cursors touch; undefined while the text is not in sight. */
  get spans(): LineSpan[] | undefined {
    return this.editor?.selections.map(({ start, end }) => ({
      first: start.line,
      // A selection of whole lines ends at the start of the next.
      last: end.character === 0 && end.line > start.line ? end.line - 1 : end.line,
    }));
  }

  /** Selects the lines and scrolls to them, leaving the focus where it is. */
  show(spans: readonly LineSpan[]): void {
    const { editor } = this;
    if (!editor || spans.length === 0) return;
    const selections = spans
      .slice(0, MOST_CURSORS)
      .map(({ first, last }) => new vscode.Selection(first, 0, last, this.document.lineAt(last).text.length));
    if (!areEqual(selections, this.unreported.at(-1) ?? editor.selections)) this.unreported.push(selections);
    editor.selections = selections;
    editor.revealRange(selections[0], vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  /** Moves the cursor and the focus, opening the text if need be. */
  async goTo(position: vscode.Position): Promise<void> {
    await vscode.window.showTextDocument(this.document, {
      viewColumn: this.editor?.viewColumn ?? vscode.ViewColumn.Beside,
      selection: new vscode.Range(position, position),
    });
  }

  dispose(): void {
    this.listener.dispose();
  }

  private get editor(): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    return [activeTextEditor, ...visibleTextEditors].find((editor) => editor?.document === this.document);
  }
}

function areEqual(a: readonly vscode.Selection[], b: readonly vscode.Selection[]): boolean {
  return a.length === b.length && a.every((selection, index) => selection.isEqual(b[index]));
}
