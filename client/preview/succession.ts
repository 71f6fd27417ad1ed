/** VS Code moves only text editors to a file's new name. These bring the previews along. */
import * as vscode from 'vscode';

/** How long the editor may take to put a file's new tab in place of the old. */
const PATIENCE_MS = 10_000;

interface Displaced {
  readonly uri: vscode.Uri;
  readonly column: vscode.ViewColumn;
  readonly wasInFront: boolean;
  /** The text had a tab of its own in the same group. */
  readonly sharedGroup: boolean;
}

/** A rename turns a preview's tab into a second text editor, which this turns back. */
export function followRenames(viewType: string): vscode.Disposable {
  let displaced: Displaced[] = [];
  return vscode.Disposable.from(
    vscode.workspace.onWillRenameFiles(({ files }) => {
      displaced = allTabs().flatMap(({ input, group, isActive }) => {
        if (!(input instanceof vscode.TabInputCustom) || input.viewType !== viewType) return [];
        const move = files.find(({ oldUri }) =>
          `${input.uri.toString()}/`.startsWith(`${oldUri.toString()}/`),
        );
        if (!move) return [];
        const uri = move.newUri.with({
          path: move.newUri.path + input.uri.path.slice(move.oldUri.path.length),
        });
        const sharedGroup = textTabs(input.uri, group.viewColumn).length > 0;
        return { uri, column: group.viewColumn, wasInFront: isActive, sharedGroup };
      });
    }),
    vscode.workspace.onDidRenameFiles(async () => {
      for (const preview of displaced.splice(0)) await reopen(preview, viewType);
    }),
  );
}

async function reopen({ uri, column, wasInFront, sharedGroup }: Displaced, viewType: string): Promise<void> {
  if (!(await eventually(() => textTabs(uri, column).length > 0))) return;
  const options = { viewColumn: column, preserveFocus: true, preview: false, background: !wasInFront };
  await vscode.commands.executeCommand('vscode.openWith', uri, viewType, options);
  const [standIn] = textTabs(uri, column);
  // Closing the last text editor of a changed file would ask whether to save it.
  const closesQuietly = textTabs(uri).length > 1 || textTabs(uri).some(({ isDirty }) => !isDirty);
  if (!sharedGroup && closesQuietly) await vscode.window.tabGroups.close(standIn, true);
}

/**
 * No event says that an untitled document was saved as a file. The editor copies its text into the
 * file's document, saves that, empties or closes the untitled one, and shows the file.
 */
export function followSaveAs(
  untitled: () => vscode.TextDocument[],
  onSaved: (source: vscode.TextDocument, file: vscode.TextDocument) => Promise<unknown>,
): vscode.Disposable {
  const sources = new WeakMap<vscode.TextDocument, vscode.TextDocument>();
  // Asked before the save too, since formatting on save may change the copy.
  const noteIfCopy = (file: vscode.TextDocument): void => {
    const source = file.isUntitled ? undefined : untitled().find((document) => isCopy(file, document));
    if (source) sources.set(file, source);
  };
  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document }) => noteIfCopy(document)),
    vscode.workspace.onDidSaveTextDocument(async (file) => {
      noteIfCopy(file);
      const source = sources.get(file);
      sources.delete(file);
      if (!source) return;
      const hasMoved = (): boolean =>
        (source.isClosed || source.getText() === '') && textTabs(file.uri).length > 0;
      if (await eventually(hasMoved)) await onSaved(source, file);
    }),
  );
}

function isCopy(file: vscode.TextDocument, source: vscode.TextDocument): boolean {
  const textOf = (document: vscode.TextDocument): string => document.getText().replaceAll('\r', '');
  return file.lineCount === source.lineCount && textOf(source) !== '' && textOf(file) === textOf(source);
}

function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
}

function textTabs(uri: vscode.Uri, column?: vscode.ViewColumn): vscode.Tab[] {
  return allTabs().filter(
    ({ input, group }) =>
      input instanceof vscode.TabInputText &&
      input.uri.toString() === uri.toString() &&
      (column === undefined || group.viewColumn === column),
  );
}

/** True once a change to tabs or documents makes the condition hold; false if none does in time. */
function eventually(holds: () => boolean): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (held: boolean): void => {
      clearTimeout(timer);
      listeners.dispose();
      resolve(held);
    };
    const check = (): void => {
      if (holds()) finish(true);
    };
    const timer = setTimeout(finish, PATIENCE_MS, false);
    const listeners = vscode.Disposable.from(
      vscode.window.tabGroups.onDidChangeTabs(check),
      vscode.window.tabGroups.onDidChangeTabGroups(check),
      vscode.workspace.onDidChangeTextDocument(check),
      vscode.workspace.onDidCloseTextDocument(check),
    );
    check();
  });
}
