import * as vscode from 'vscode';
import { PUZZLE_SUFFIX } from '../../core/jigsaw/puzzle-file';
import { messageOf } from '../../core/refusal';
import { uriAfter } from '../file-moves';
import { baseName, isSameUri, openDocumentAt } from '../file-names';
import { notify } from '../notify';
import { linkedUri, relativePath, stampOf } from './linked-files';
import { activePuzzle, editPuzzle, isPuzzleFile, puzzleIn } from './puzzle-documents';

type Renames = readonly (readonly [from: vscode.Uri, to: vscode.Uri])[];

/** Keeps the paths in every puzzle right when it, a file that it names or a folder is renamed in the editor. */
export async function followRenames({ files }: vscode.FileRenameEvent): Promise<void> {
  const renames: Renames = files.map(({ oldUri, newUri }) => [oldUri, newUri]);
  const known = [
    ...vscode.workspace.textDocuments.map(({ uri }) => moved(uri, renames)),
    ...renames.map(([, to]) => to),
  ];
  const puzzles = [
    ...known.filter(isPuzzleFile),
    ...(await vscode.workspace.findFiles(`**/*${PUZZLE_SUFFIX}`)),
  ];
  for (const uri of new Map(puzzles.map((one) => [one.toString(), one])).values()) {
    const document = await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
    const oldUri = moved(
      uri,
      renames.map(([from, to]) => [to, from]),
    );
    if (document) await relink(document, (path) => moved(linkedUri(oldUri, path), renames));
  }
}

/**
 * After Save As into another folder, the copy's paths still lead to the same files. No event tells of
 * Save As, but it saves the text of the tab that has the focus under another name.
 */
export async function followSaveAs(saved: vscode.TextDocument): Promise<void> {
  const source = activePuzzle();
  if (!source || !isPuzzleFile(saved.uri) || isSameUri(source, saved.uri)) return;
  if (openDocumentAt(source)?.getText() !== saved.getText()) return;
  const lost = new Set<string>();
  for (const path of pathsIn(saved)) if (!(await stampOf(linkedUri(saved.uri, path)))) lost.add(path);
  await relink(saved, (path) => linkedUri(lost.has(path) ? source : saved.uri, path));
}

/** Makes each path lead to the file given for it. A puzzle that had no unsaved changes is saved. */
async function relink(document: vscode.TextDocument, fileFor: (path: string) => vscode.Uri): Promise<void> {
  const { uri, isDirty } = document;
  const newPath = (path: string): string =>
    isSameUri(fileFor(path), linkedUri(uri, path)) ? path : (relativePath(uri, fileFor(path)) ?? path);
  if (pathsIn(document).every((path) => newPath(path) === path)) return;
  try {
    await editPuzzle(document, (puzzle) => ({
      ...puzzle,
      picture: puzzle.picture && newPath(puzzle.picture),
      pieces: puzzle.pieces.map((piece) => ({ ...piece, template: newPath(piece.template) })),
    }));
    if (!isDirty) await document.save();
  } catch (error) {
    void notify.warning(`${baseName(uri)} still has the old paths. ${messageOf(error)}`);
  }
}

function pathsIn(document: vscode.TextDocument): string[] {
  const { picture, pieces = [] } = puzzleIn(document.getText()) ?? {};
  return [...(picture ? [picture] : []), ...pieces.map(({ template }) => template)];
}

function moved(uri: vscode.Uri, renames: Renames): vscode.Uri {
  return (
    renames.map(([from, to]) => uriAfter({ kind: 'rename', from, to, tabsBefore: [] }, uri)).find(Boolean) ??
    uri
  );
}
