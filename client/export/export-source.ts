/** What the export commands can save: a puzzle, or a template as its preview shows it. */
import * as vscode from 'vscode';
import type { Snapshot } from '../../core/check/snapshot';
import { cutJigsaw } from '../../core/jigsaw/jigsaw';
import type { Jigsaw } from '../../core/jigsaw/jigsaw';
import { newPuzzle } from '../../core/jigsaw/layout';
import { readPuzzleFile } from '../../core/jigsaw/puzzle-file';
import { buildScene, DEFAULT_GRID } from '../../core/puzzle/scene';
import type { FunTemplate, Scene, View } from '../../core/puzzle/scene';
import { messageOf, Refusal } from '../../core/refusal';
import type { Exporter } from '../../export/exporter';
import { baseName } from '../file-names';
import type { ShownView } from '../preview/preview';
import { editPuzzle } from '../puzzle/puzzle-documents';
import { linkedUri, readPicture, readTemplates } from '../puzzle/linked-files';

export interface BoardToExport {
  readonly board: Scene | Jigsaw;
  readonly picture?: { readonly name: string; readonly bytes: Uint8Array };
  /** In millimetres, if it is known. */
  readonly width?: number;
  /** Keeps the width that the user gives. */
  readonly keepWidth?: (width: number) => Promise<void>;
  /** How the file differs from what is on screen. */
  readonly remark?: string;
}

/** Rejects with a `Refusal` if that kind of file cannot be made. */
export type ExportSource = (exporter: Exporter) => Promise<BoardToExport> | BoardToExport;

const VIEW_NAMES: Readonly<Record<View, string>> = {
  piece: 'Piece',
  neighbours: 'Neighbours',
  puzzle: 'Puzzle',
};

export function puzzleSource(document: vscode.TextDocument): ExportSource {
  return async ({ settings }) => {
    const puzzle = readPuzzleFile(document.getText());
    const paths = puzzle.pieces.map(({ template }) => template);
    const { templates, faults } = await readTemplates(document.uri, paths);
    if (faults.length > 0) throw new Refusal(`${faults.join('; ')}.`);
    const board = cutJigsaw(puzzle, templates);
    if (board.faults.length > 0) throw new Refusal(board.faults[0].message);
    const name = settings.includes('picture') ? puzzle.picture : undefined;
    return {
      board,
      picture: name === undefined ? undefined : { name, bytes: await pictureOf(document.uri, name) },
      width: puzzle.cut.width,
      // So that the print is sure to match the cut file.
      keepWidth: (width) => editPuzzle(document, (now) => ({ ...now, cut: { ...now.cut, width } })),
    };
  };
}

function pictureOf(puzzle: vscode.Uri, path: string): Promise<Uint8Array> {
  return readPicture(linkedUri(puzzle, path)).catch((error: unknown) => {
    throw new Refusal(`${path}: ${messageOf(error)}`);
  });
}

export function templateSource(
  uri: vscode.Uri,
  snapshot: Snapshot,
  shown: ShownView | undefined,
): ExportSource {
  return (exporter) => {
    const template = templateOf(baseName(uri), snapshot, exporter);
    const view =
      shown && exporter.views.includes(shown.settings.view) ? shown.settings.view : exporter.views[0];
    const grid = shown?.settings.grid ?? DEFAULT_GRID;
    const picture = view === 'puzzle' ? shown?.picture : undefined;
    if (view !== 'puzzle' || exporter.purpose === 'picture') {
      const board = buildScene(template, { view, grid });
      return { board, picture, remark: differenceFromScreen(board.view, shown) };
    }
    const templates = new Map([[baseName(uri), template]]);
    const board = cutJigsaw(newPuzzle({ grid }, [...templates.keys()], templates), templates);
    return { board, picture, remark: 'It has a cut of its own. To arrange that, use Jigwin: New Puzzle.' };
  };
}

/** A picture may show a template that has errors, as the preview does. Nothing else is made of one. */
function templateOf(name: string, snapshot: Snapshot, { purpose }: Exporter): FunTemplate {
  const { points, corners, title, author, obstacle, guess, problems } = snapshot;
  const error = problems.find(({ severity }) => severity === 'error') ?? guess;
  const fault = obstacle ?? (purpose === 'picture' ? null : error);
  if (fault) throw new Refusal(`Line ${fault.line + 1}: ${fault.message} (${name})`);
  if (!points) throw new Refusal('There is no outline yet.');
  if (!corners && purpose !== 'picture') throw new Refusal(`${name} has no corners to cut from.`);
  return { points: Float64Array.from(points), corners, name, title, author };
}

function differenceFromScreen(view: View, shown: ShownView | undefined): string | undefined {
  const saved = `the ${VIEW_NAMES[view]} view`;
  if (!shown) return `No preview is open, so it holds ${saved}.`;
  if (shown.settings.view !== view)
    return `It holds ${saved}, not the ${VIEW_NAMES[shown.settings.view]} view.`;
  if (shown.omitted.length === 0) return undefined;
  return `It holds all of ${saved}, without ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(shown.omitted)}.`;
}
