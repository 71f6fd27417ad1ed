import * as vscode from 'vscode';
import { PUZZLE_SUFFIX } from '../../core/jigsaw/puzzle-file';
import type { PuzzleFile } from '../../core/jigsaw/puzzle-file';
import { messageOf } from '../../core/refusal';
import { uriAfter } from '../file-moves';
import { baseName, isSameUri } from '../file-names';
import { notify } from '../notify';
import { editPuzzle } from './edit-puzzle';
import { linkedUri, relativePath } from './linked-files';
import { puzzleIn } from './page-sync';

type Renames = readonly (readonly [from: vscode.Uri, to: vscode.Uri])[];

export function isPuzzleFile({ path }: vscode.Uri): boolean {
  return path.toLowerCase().endsWith(PUZZLE_SUFFIX);
}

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
    const puzzle = document && puzzleIn(document.getText());
    if (!puzzle || JSON.stringify(relinked(puzzle, uri, renames)) === JSON.stringify(puzzle)) continue;
    try {
      const wasSaved = !document.isDirty;
      await editPuzzle(document, (current) => relinked(current, uri, renames));
      if (wasSaved) await document.save();
    } catch (error) {
      void notify.warning(`${baseName(uri)} still has the old paths. ${messageOf(error)}`);
    }
  }
}

function relinked(puzzle: PuzzleFile, uri: vscode.Uri, renames: Renames): PuzzleFile {
  const oldUri = moved(
    uri,
    renames.map(([from, to]) => [to, from]),
  );
  const relink = (path: string): string => {
    const file = moved(linkedUri(oldUri, path), renames);
    return isSameUri(file, linkedUri(uri, path)) ? path : (relativePath(uri, file) ?? path);
  };
  return {
    ...puzzle,
    picture: puzzle.picture && relink(puzzle.picture),
    pieces: puzzle.pieces.map((piece) => ({ ...piece, template: relink(piece.template) })),
  };
}

function moved(uri: vscode.Uri, renames: Renames): vscode.Uri {
  return (
    renames.map(([from, to]) => uriAfter({ kind: 'rename', from, to, tabsBefore: [] }, uri)).find(Boolean) ??
    uri
  );
}
