/** The changes to a puzzle that need files or dialogs. Each is one undo step, or throws a `Refusal`. */
import * as vscode from 'vscode';
import type { Point } from '../../core/geometry/polygon';
import { WHOLE_PICTURE } from '../../core/jigsaw/crop';
import { gridFor, spreadPieces } from '../../core/jigsaw/layout';
import { readPuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { PlacedPiece, PuzzleFile } from '../../core/jigsaw/puzzle-file';
import { withGrid } from '../../core/jigsaw/regrid';
import { thickened } from '../../core/jigsaw/strengthen';
import { Refusal } from '../../core/refusal';
import { writeTemplate } from '../../core/template/write';
import { STARTERS } from '../../examples/starters';
import { writeDrafts } from '../drafts/write-drafts';
import { baseName, folderOf } from '../file-names';
import { notify } from '../notify';
import { browseForPicture, browseForTemplates, proportionsOf } from './choose-files';
import { editPuzzle } from './puzzle-documents';
import { linkedUri, linkTo, readTemplate, readTemplates, stampOf } from './linked-files';

/** Gives the index of the last piece added. `source` is a thumbnail's. */
export async function addPieces(
  document: vscode.TextDocument,
  source: string | undefined,
  at: Point | undefined,
): Promise<number | undefined> {
  const { uri } = document;
  const files = await filesToAdd(source, folderOf(uri));
  const paths = await Promise.all(files.map((file) => linkTo(uri, file)));
  const present = readPuzzleFile(document.getText()).pieces.map(({ template }) => template);
  const { templates } = await readTemplates(uri, present);
  const added = await readTemplates(uri, paths);
  warnOfLeftOut(added.faults);
  if (added.templates.size === 0) return undefined;
  await editPuzzle(document, (puzzle) => {
    // A piece that is dropped somewhere has its usual size, however full the board is.
    const around = at ? { ...puzzle, pieces: [] } : puzzle;
    const pieces = spreadPieces(
      around,
      [...added.templates.keys()],
      new Map([...templates, ...added.templates]),
    );
    return { ...puzzle, pieces: [...puzzle.pieces, ...pieces.map((piece) => ({ ...piece, ...at }))] };
  });
  return readPuzzleFile(document.getText()).pieces.length - 1;
}

export function warnOfLeftOut(faults: readonly string[]): void {
  if (faults.length > 0) void notify.warning(`Left out of the puzzle: ${faults.join('; ')}.`);
}

/** A starter becomes a file beside the puzzle. */
async function filesToAdd(source: string | undefined, folder: vscode.Uri): Promise<vscode.Uri[]> {
  if (source === undefined) return browseForTemplates('Fun Pieces to Add', folder, true);
  const starter = STARTERS.get(source);
  return starter ? writeDrafts(source, [starter], folder) : [vscode.Uri.parse(source)];
}

/** The grid takes the new picture's proportions, unless it only stands in for a missing file. */
export async function choosePicture(document: vscode.TextDocument): Promise<void> {
  const { uri } = document;
  const old = readPuzzleFile(document.getText()).picture;
  const file = await browseForPicture(folderOf(uri));
  if (!file) return;
  const proportions = await proportionsOf(file);
  const picture = await linkTo(uri, file);
  const wasMissing = old !== undefined && !(await stampOf(linkedUri(uri, old)));
  await editPuzzle(document, (puzzle) => {
    if (wasMissing || picture === old) return { ...puzzle, picture };
    const grid = gridFor(proportions, puzzle.grid.columns * puzzle.grid.rows);
    return { ...withGrid(puzzle, grid), picture, crop: WHOLE_PICTURE };
  });
}

export async function locateTemplate(document: vscode.TextDocument, path: string): Promise<void> {
  const file = (await browseForTemplates(`Template in Place of ${path}`, folderOf(document.uri), false)).at(
    0,
  );
  if (!file) return;
  const template = await linkTo(document.uri, file);
  await editPuzzle(document, (puzzle) =>
    withChange(puzzle, { template }, (piece) => piece.template === path),
  );
}

/** Gives a piece a thickened copy of its template. The original may serve the game or other puzzles. */
export async function thickenPiece(document: vscode.TextDocument, index: number): Promise<void> {
  const before = readPuzzleFile(document.getText());
  const path = before.pieces[index].template;
  const file = linkedUri(document.uri, path);
  const original = await readTemplate(file);
  if (typeof original === 'string') throw new Refusal(`${path} ${original}.`);
  const thick = thickened(before, before.pieces[index], original.points);
  if (!thick) throw new Refusal(`${path} cannot be thickened enough. Make it larger, or the board wider.`);
  const stem = `${baseName(file).replace(/(-thick(-\d+)?)?\.asc$/i, '')}-thick`;
  const [copy] = await writeDrafts(stem, [writeTemplate({ ...original, ...thick })], folderOf(file));
  const template = await linkTo(document.uri, copy);
  await editPuzzle(document, (puzzle) =>
    withChange(
      puzzle,
      { template, size: thick.size },
      (piece, other) => other === index && piece.template === path,
    ),
  );
  void notify.info(`The piece now comes from ${baseName(copy)}. ${baseName(file)} is unchanged.`);
}

function withChange(
  puzzle: PuzzleFile,
  change: Partial<PlacedPiece>,
  isMeant: (piece: PlacedPiece, index: number) => boolean,
): PuzzleFile {
  const pieces = puzzle.pieces.map((piece, index) =>
    isMeant(piece, index) ? { ...piece, ...change } : piece,
  );
  return { ...puzzle, pieces };
}
