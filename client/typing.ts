import * as vscode from 'vscode';
import type { TextEdit } from 'vscode-languageclient';
import type { LanguageServer } from './language-server';

/** Each new row costs a reading of the file, so with more cursors than this, Enter is only Enter. */
const MOST_CURSORS = 50;

const LINE_BREAK = /^\r?\n[ \t]*$/;

/** A line that Enter made. Its number follows the edits above it. */
interface NewLine {
  line: number;
}

export function registerTyping(server: LanguageServer): vscode.Disposable {
  const numbering = new RowNumbering(server);
  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => numbering.textChanged(event)),
    vscode.window.onDidChangeTextEditorSelection((event) => numbering.cursorMoved(event)),
    server.onDidStart(suggestForFirstWord),
  );
}

/**
 * Numbers the row that Enter starts. The editor makes the line break itself, so no key waits for us or
 * overtakes another. The id follows, in the same undo step, as soon as the text holds still for long enough.
 */
class RowNumbering {
  /** Lines that the last change made. It was Enter if the cursor moves there, as it does not on saving. */
  private readonly candidates = new WeakMap<vscode.TextDocument, NewLine[]>();
  private readonly unnumbered = new WeakMap<vscode.TextDocument, NewLine[]>();

  constructor(private readonly server: LanguageServer) {}

  textChanged({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    if (document.languageId !== 'jigwin' || contentChanges.length === 0) return;
    const isUndoOrRedo = reason !== undefined;
    let waiting = isUndoOrRedo ? [] : (this.unnumbered.get(document) ?? []);
    let made: NewLine[] = [];
    for (const change of contentChanges) {
      waiting = followChange(change, waiting);
      made = followChange(change, made);
      if (LINE_BREAK.test(change.text) && made.length <= MOST_CURSORS)
        made.push({ line: change.range.start.line + 1 });
    }
    this.unnumbered.set(document, waiting);
    const empty = made.filter(({ line }) => document.lineAt(line).isEmptyOrWhitespace);
    this.candidates.set(document, isUndoOrRedo || made.length > MOST_CURSORS ? [] : empty);
  }

  cursorMoved({ textEditor: editor, selections }: vscode.TextEditorSelectionChangeEvent): void {
    const { document } = editor;
    const entered = (this.candidates.get(document) ?? []).filter(({ line }) =>
      selections.some(({ active }) => active.line === line),
    );
    if (entered.length === 0) return;
    this.candidates.delete(document);
    const isOn = vscode.workspace.getConfiguration('jigwin', document).get('numberRowsOnEnter');
    // A line break that leaves the document clean came from reloading the file.
    if (!isOn || !document.isDirty) return;
    const lines = [...(this.unnumbered.get(document) ?? []), ...entered];
    this.unnumbered.set(
      document,
      lines.sort((a, b) => a.line - b.line),
    );
    // It fails if the editor is closed meanwhile. The row then has a problem that offers its id.
    this.server.enqueue(() => this.numberRows(editor)).catch(() => this.unnumbered.delete(document));
  }

  private async numberRows(editor: vscode.TextEditor): Promise<void> {
    const { document } = editor;
    const waiting = (): NewLine[] => this.unnumbered.get(document) ?? [];
    while (waiting().length > 0) {
      const { version } = document;
      const [first] = waiting();
      const result = await this.server.newRow(
        document,
        waiting().map(({ line }) => line),
      );
      if (document.version !== version) continue;
      if (result.kind === 'refused')
        vscode.window.setStatusBarMessage(`Jigwin: no id was added. ${result.reason}`, 5000);
      const isApplied =
        result.kind === 'edits' &&
        result.edits.length > 0 &&
        (await applyInSameUndoStep(editor, result.edits));
      if (!isApplied && document.version !== version) continue;
      this.unnumbered.set(
        document,
        waiting().filter((other) => other !== first),
      );
    }
  }
}

/** False, with nothing changed, if a key has changed the text since we last heard of it. */
function applyInSameUndoStep(editor: vscode.TextEditor, edits: readonly TextEdit[]): Thenable<boolean> {
  return editor.edit(
    (builder) => {
      for (const { range, newText } of edits) {
        const { start, end } = range;
        const old = new vscode.Range(start.line, start.character, end.line, end.character);
        // Unlike a replacement, an insertion pushes the cursor along and selects nothing.
        if (!old.isEmpty) builder.delete(old);
        builder.insert(old.end, newText);
      }
    },
    { undoStopBefore: false, undoStopAfter: false },
  );
}

/** Moves the lines that lie below the change, and leaves out any whose own line break it removed. */
function followChange({ range, text }: vscode.TextDocumentContentChangeEvent, lines: NewLine[]): NewLine[] {
  if (lines.length === 0) return [];
  const growth = text.split('\n').length - 1 - (range.end.line - range.start.line);
  const kept = lines.filter(({ line }) => line <= range.start.line || line > range.end.line);
  for (const newLine of kept) if (newLine.line > range.end.line) newLine.line += growth;
  return kept;
}

/** `square` may be typed into an empty file before the server is there to offer it. */
function suggestForFirstWord(): void {
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId === 'jigwin' && document.lineCount === 1 && /^[a-z]+$/i.test(document.getText())) {
    void vscode.commands.executeCommand('editor.action.triggerSuggest');
  }
}
