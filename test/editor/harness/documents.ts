/** For tests that run inside the editor. */
import * as vscode from 'vscode';

export function fileInFolder(name: string): vscode.Uri {
  return vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);
}

/** Writes a file in the test folder and opens it. The editor caches files, so use a name only once. */
export async function openFile(name: string, content: string | Uint8Array): Promise<vscode.TextEditor> {
  await vscode.workspace.fs.writeFile(fileInFolder(name), Buffer.from(content));
  return vscode.window.showTextDocument(fileInFolder(name));
}

/** The codes of a document's problems. */
export function problemsOf({ uri }: { uri: vscode.Uri }): string[] {
  return vscode.languages
    .getDiagnostics(uri)
    .map(({ code }) => String(typeof code === 'object' ? code.value : code));
}

/** Closes every editor, dropping unsaved changes. */
export async function closeAll() {
  const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  for (let left = 2 * tabs().length; left > 0 && tabs().some((tab) => tab.isDirty); left--) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}
