import { randomInt } from 'node:crypto';
import { parse } from 'node:path';
import * as vscode from 'vscode';
import { gridFor, roomFor, spreadPieces } from '../../core/jigsaw/layout';
import { PUZZLE_SUFFIX, writePuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { WrittenPuzzle } from '../../core/jigsaw/puzzle-file';
import { messageOf } from '../../core/refusal';
import { BITMAP_SUFFIXES } from '../../import/importers';
import { documentsFolder } from '../../system/documents-folder';
import { baseName, folderOf, openDocumentAt } from '../file-names';
import { notify } from '../notify';
import { dialogSuffixes } from '../picture-bytes';
import { browseForPicture, proportionsOf } from './choose-files';
import { linkTo, readTemplates, stampOf } from './linked-files';
import { warnOfLeftOut } from './puzzle-actions';

export const PUZZLE_VIEW_TYPE = 'jigwin.puzzle';

const USUAL = { pieces: 100, proportions: { width: 4, height: 3 } };
const MOST_PIECES = 3000;
/** The most files of a kind to offer. */
const MOST_LISTED = 200;

export function emptyPuzzleText(): string {
  return writePuzzleFile({ version: 1, grid: gridFor(USUAL.proportions, USUAL.pieces), seed: newSeed() });
}

/** Asks for the picture, and for the templates unless they are given. The file goes into `folder` if there is one. */
export async function makePuzzle(given?: readonly vscode.Uri[], folder?: vscode.Uri): Promise<void> {
  try {
    const picture = await askForPicture(folder);
    const files = picture === undefined ? undefined : (given ?? (await askForTemplates()));
    if (picture === undefined || !files) return;
    const proportions = picture ? await proportionsOf(picture) : USUAL.proportions;
    const uri = await freePuzzleUri(
      picture ? parse(baseName(picture)).name : 'puzzle',
      folder ?? vscode.workspace.workspaceFolders?.at(0)?.uri ?? (picture && folderOf(picture)),
    );
    const { templates, faults } = await readTemplates(
      uri,
      await Promise.all(files.map((file) => linkTo(uri, file))),
    );
    warnOfLeftOut(faults);
    let grid = gridFor(proportions, USUAL.pieces);
    for (let count = USUAL.pieces; roomFor(grid) < 2 * templates.size && count < MOST_PIECES; count *= 1.2)
      grid = gridFor(proportions, count);
    const seed = newSeed();
    const pieces = spreadPieces({ grid, seed, pieces: [] }, [...templates.keys()], templates);
    const path = picture ? await linkTo(uri, picture) : undefined;
    await createPuzzle(uri, { version: 1, picture: path, grid, seed, pieces });
  } catch (error) {
    void notify.error(`No puzzle was made. ${messageOf(error)}`);
  }
}

/** A name that no file has, in the folder given or else in Documents. */
export async function freePuzzleUri(
  stem: string,
  wanted: vscode.Uri | null | undefined,
): Promise<vscode.Uri> {
  const folder = wanted ?? vscode.Uri.joinPath(vscode.Uri.file(await documentsFolder()), 'Jigwin');
  for (let copy = 1; ; copy++) {
    const uri = vscode.Uri.joinPath(folder, `${stem}${copy > 1 ? `-${copy}` : ''}${PUZZLE_SUFFIX}`);
    if (!openDocumentAt(uri) && !(await stampOf(uri))) return uri;
  }
}

export async function createPuzzle(uri: vscode.Uri, puzzle: WrittenPuzzle): Promise<void> {
  await vscode.workspace.fs.writeFile(uri, Buffer.from(writePuzzleFile(puzzle)));
  await vscode.commands.executeCommand('vscode.openWith', uri, PUZZLE_VIEW_TYPE, { preview: false });
}

function newSeed(): number {
  return randomInt(1, 10_000);
}

/** Null for no picture, and undefined if the user cancels. */
async function askForPicture(folder: vscode.Uri | undefined): Promise<vscode.Uri | null | undefined> {
  const browse = { label: 'Browse…', uri: undefined };
  const none = {
    label: 'No picture yet',
    description: 'Start with the one that comes with Jigwin',
    uri: null,
  };
  const picked = await vscode.window.showQuickPick(
    [browse, ...(await workspaceFiles(BITMAP_SUFFIXES)), none],
    {
      title: 'New Puzzle',
      placeHolder: 'Which picture is the puzzle of?',
    },
  );
  return picked === browse ? browseForPicture(folder) : picked?.uri;
}

/** Undefined if the user cancels. */
async function askForTemplates(): Promise<vscode.Uri[] | undefined> {
  const items = await workspaceFiles(['asc']);
  if (items.length === 0) return [];
  const placeHolder = 'Which fun pieces does it have? You can add more later.';
  const picked = await vscode.window.showQuickPick(items, {
    title: 'New Puzzle',
    placeHolder,
    canPickMany: true,
  });
  return picked?.map(({ uri }) => uri);
}

async function workspaceFiles(suffixes: readonly string[]): Promise<{ label: string; uri: vscode.Uri }[]> {
  const found = await vscode.workspace.findFiles(
    `**/*.{${dialogSuffixes(suffixes).join()}}`,
    undefined,
    MOST_LISTED,
  );
  return found
    .map((uri) => ({ label: vscode.workspace.asRelativePath(uri), uri }))
    .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }));
}
