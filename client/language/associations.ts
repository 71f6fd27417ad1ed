import * as vscode from 'vscode';

/** Whether the user's `files.associations` gives this file a language. */
export function isAssociated(document: vscode.TextDocument): boolean {
  const setting = vscode.workspace.getConfiguration('files').inspect<Record<string, string>>('associations');
  return Object.keys({ ...setting?.globalValue, ...setting?.workspaceValue }).some((glob) => {
    // As in the editor: letter case is ignored, and a pattern with no slash is held against the name alone.
    const pattern = inAnyCase(glob.includes('/') ? glob : `**/${glob}`);
    return vscode.languages.match({ pattern }, document) > 0;
  });
}

function inAnyCase(glob: string): string {
  return glob.replace(/\[[^\]]*\]|\p{L}/gu, (part) =>
    part.startsWith('[') ? part : `[${part.toLowerCase()}${part.toUpperCase()}]`,
  );
}
