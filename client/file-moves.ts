/** Reports a template's new name after a rename or Save As. */
import * as vscode from 'vscode';
import { isSameUri, openDocumentAt } from './file-names';
import { fileTabs, tabsOf, waitForTabs } from './tabs';
import type { FileTab } from './tabs';

export interface FileMove {
  /** After Save As the old file is still there. */
  readonly kind: 'rename' | 'saveAs';
  /** A rename may be of a folder. */
  readonly from: vscode.Uri;
  readonly to: vscode.Uri;
  readonly tabsBefore: readonly FileTab[];
}

/** Undefined if the move left this file alone. */
export function uriAfter({ from, to }: FileMove, uri: vscode.Uri): vscode.Uri | undefined {
  if (!`${uri.toString()}/`.startsWith(`${from.toString()}/`)) return undefined;
  return to.with({ path: to.path + uri.path.slice(from.path.length) });
}

export class FileMoves implements vscode.Disposable {
  private readonly moved = new vscode.EventEmitter<FileMove>();
  private readonly copies = new WeakMap<vscode.TextDocument, { source: FileTab; tabsBefore: FileTab[] }>();
  private tabsBeforeRename: FileTab[] = [];
  private readonly subscriptions = vscode.Disposable.from(
    this.moved,
    vscode.workspace.onWillRenameFiles(() => (this.tabsBeforeRename = fileTabs())),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri: from, newUri: to } of files) {
        this.moved.fire({ kind: 'rename', from, to, tabsBefore: this.tabsBeforeRename });
      }
    }),
    // Checked before the save too, since formatting on save may change the copy.
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.noteIfCopy(document)),
    vscode.workspace.onDidSaveTextDocument((document) => this.detectSaveAs(document)),
  );

  readonly onDidMove = this.moved.event;

  dispose(): void {
    this.subscriptions.dispose();
  }

  /**
   * No event tells of Save As. The editor copies the focused tab's text into another document, saves
   * that, and shows it in the place of that tab.
   */
  private async detectSaveAs(saved: vscode.TextDocument): Promise<void> {
    this.noteIfCopy(saved);
    const copy = this.copies.get(saved);
    if (!copy) return;
    this.copies.delete(saved);
    const { uri: from, kind, column } = copy.source;
    const isReplaced = (): boolean =>
      !tabsOf(from).some((tab) => tab.column === column && tab.kind === kind) &&
      tabsOf(saved.uri).some((tab) => tab.column === column && tab.isVisible);
    if (await waitForTabs(isReplaced)) {
      this.moved.fire({ kind: 'saveAs', from, to: saved.uri, tabsBefore: copy.tabsBefore });
    }
  }

  private noteIfCopy(document: vscode.TextDocument): void {
    const tabsBefore = fileTabs();
    const source = tabsBefore.find(({ isFocused }) => isFocused);
    if (!source || isSameUri(source.uri, document.uri)) return;
    const original = openDocumentAt(source.uri);
    if (original?.languageId === 'jigwin' && haveSameLines(original, document)) {
      this.copies.set(document, { source, tabsBefore });
    }
  }
}

function haveSameLines(a: vscode.TextDocument, b: vscode.TextDocument): boolean {
  const textOf = (document: vscode.TextDocument): string => document.getText().replaceAll('\r', '');
  return a.lineCount === b.lineCount && textOf(a) === textOf(b);
}
