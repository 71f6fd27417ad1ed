import * as vscode from 'vscode';

export const READ_ONLY = 'This file is read-only.';

/** The API has no flag for this, and applies edits regardless, so this repeats the editor's own checks. */
export async function isReadOnly(document: vscode.TextDocument): Promise<boolean> {
  if (document.isUntitled) return false;
  // Undefined for a scheme with no file system, whose documents come from a content provider.
  if (vscode.workspace.fs.isWritableFileSystem(document.uri.scheme) !== true) return true;
  if (matches(document, 'readonlyInclude')) return !matches(document, 'readonlyExclude');
  try {
    const { permissions = 0 } = await vscode.workspace.fs.stat(document.uri);
    return (permissions & vscode.FilePermission.Readonly) !== 0;
  } catch {
    // A deleted file's text can still be edited, and saved anew.
    return false;
  }
}

/**
 * `isReadOnly` cannot see that a file is locked by its permissions or for the session. Such a document
 * takes an edit without becoming dirty, in which case its text is put back.
 */
export async function applyUnlessLocked(
  document: vscode.TextDocument,
  edit: vscode.WorkspaceEdit,
): Promise<'applied' | 'failed' | 'locked'> {
  const saved = document.isDirty || document.isUntitled ? undefined : document.getText();
  if (!(await vscode.workspace.applyEdit(edit))) return 'failed';
  if (saved === undefined || document.isDirty || document.getText() === saved) return 'applied';
  const restoring = new vscode.WorkspaceEdit();
  restoring.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), saved);
  await vscode.workspace.applyEdit(restoring);
  return 'locked';
}

function matches(document: vscode.TextDocument, setting: string): boolean {
  const globs = vscode.workspace
    .getConfiguration('files', document)
    .get<Record<string, boolean>>(setting, {});
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  const patterns = Object.keys(globs)
    .filter((glob) => globs[glob])
    .flatMap((glob) => (folder ? [glob, new vscode.RelativePattern(folder, glob)] : [glob]));
  return patterns.some((pattern) => vscode.languages.match({ pattern }, document) > 0);
}
