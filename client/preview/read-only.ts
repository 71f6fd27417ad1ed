import * as vscode from 'vscode';

/** The API has no flag for this, and applies edits regardless, so we ask what the editor itself asks. */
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
