/** The templates and the picture that a puzzle names by relative paths. */
import { isAbsolute, posix, relative, resolve, sep } from 'node:path';
import * as vscode from 'vscode';
import type { JigsawTemplates } from '../../core/jigsaw/jigsaw';
import { usableTemplate } from '../../core/jigsaw/usable-template';
import { Refusal } from '../../core/refusal';
import type { TemplateOrFault } from '../../pages/puzzle/messages';
import { baseName, folderOf, openDocumentAt } from '../file-names';
import { readPictureBytes } from '../picture-bytes';
import { checkStored, readStored } from '../stored-template';

const MISSING = 'is missing';

export function linkedUri(puzzle: vscode.Uri, path: string): vscode.Uri {
  const folder = folderOf(puzzle);
  return folder.scheme === 'file'
    ? vscode.Uri.file(resolve(folder.fsPath, path))
    : vscode.Uri.joinPath(folder, path);
}

/** Undefined if no relative path leads there, as to another drive. */
export function relativePath(puzzle: vscode.Uri, file: vscode.Uri): string | undefined {
  const folder = folderOf(puzzle);
  if (folder.scheme !== file.scheme || folder.authority !== file.authority) return undefined;
  if (folder.scheme !== 'file') return posix.relative(folder.path, file.path);
  const path = relative(folder.fsPath, file.fsPath);
  return isAbsolute(path) ? undefined : path.replaceAll(sep, '/');
}

/** The path for a puzzle to name a file by. One that no relative path leads to is copied beside the puzzle. */
export async function linkTo(puzzle: vscode.Uri, file: vscode.Uri): Promise<string> {
  const path = relativePath(puzzle, file);
  if (path !== undefined) return path;
  await vscode.workspace.fs.copy(file, linkedUri(puzzle, baseName(file)), { overwrite: false });
  return baseName(file);
}

/** Changes whenever the file or its unsaved text does. Undefined if there is no such file. */
export async function stampOf(uri: vscode.Uri): Promise<string | undefined> {
  const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
  if (!stat || !(stat.type & vscode.FileType.File)) return undefined;
  return `${stat.mtime} ${stat.size} ${unsavedAt(uri)?.version ?? ''}`;
}

/** With its unsaved changes, if it is open. */
export async function readTemplate(uri: vscode.Uri): Promise<TemplateOrFault> {
  if (!(await stampOf(uri))) return MISSING;
  const unsaved = unsavedAt(uri);
  const bytes = unsaved ? Buffer.from(unsaved.getText()) : await readStored(uri).catch(() => undefined);
  return bytes ? usableTemplate(checkStored(uri, bytes), baseName(uri)) : 'cannot be read';
}

/** The usable ones by path, and for each of the others a phrase such as "cat.asc has errors". */
export async function readTemplates(
  puzzle: vscode.Uri,
  paths: readonly string[],
): Promise<{ templates: JigsawTemplates; faults: string[] }> {
  const read = await Promise.all(
    [...new Set(paths)].map(async (path) => [path, await readTemplate(linkedUri(puzzle, path))] as const),
  );
  return {
    templates: new Map(read.flatMap(([path, one]) => (typeof one === 'string' ? [] : [[path, one]]))),
    faults: read.flatMap(([path, one]) => (typeof one === 'string' ? `${path} ${one}` : [])),
  };
}

/** Throws a `Refusal`. */
export async function readPicture(uri: vscode.Uri): Promise<Uint8Array> {
  if (!(await stampOf(uri))) throw new Refusal('The file is missing.');
  return readPictureBytes(uri);
}

function unsavedAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  const document = openDocumentAt(uri);
  return document?.isDirty ? document : undefined;
}
