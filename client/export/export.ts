import { parse } from 'node:path';
import * as vscode from 'vscode';
import { DEFAULT_WIDTH } from '../../core/puzzle/paint';
import { DEFAULT_GRID } from '../../core/puzzle/scene';
import { messageOf, Refusal } from '../../core/refusal';
import { CUT_LIMITS, DEFAULT_CUT } from '../../export/exporter';
import type { Exporter, ExportPurpose } from '../../export/exporter';
import { describeSuffixes, exporterFor, EXPORTERS } from '../../export/exporters';
import { PictureRefusal } from '../../export/puzzle-picture';
import { currentTemplate } from '../current-template';
import { baseName, folderOf, openDocumentAt } from '../file-names';
import type { LanguageServer } from '../language-server';
import { notify } from '../notify';
import type { Previews } from '../preview/previews';
import { withProgressIfSlow } from '../progress';
import { activePuzzle, isPuzzleFile } from '../puzzle/puzzle-documents';
import { writeFile } from '../write-file';
import { puzzleSource, templateSource } from './export-source';
import type { BoardToExport, ExportSource } from './export-source';

interface ExportCommand {
  readonly id: string;
  readonly title: string;
  /** What it offers first. The ending of the name that the user gives may still ask for another. */
  readonly purpose: ExportPurpose;
}

const COMMANDS: readonly ExportCommand[] = [
  { id: 'jigwin.exportPicture', title: 'Export Picture', purpose: 'picture' },
  { id: 'jigwin.exportGame', title: 'Export Puzzle to Give Away', purpose: 'game' },
  { id: 'jigwin.exportCutFile', title: 'Export Cut File', purpose: 'cut file' },
  { id: 'jigwin.exportPrint', title: 'Export Print for a Cut File', purpose: 'print' },
];

export function registerExport(server: LanguageServer, previews: Previews): vscode.Disposable {
  async function run(command: ExportCommand, given: unknown): Promise<void> {
    const puzzle = given instanceof vscode.Uri && isPuzzleFile(given) ? given : activePuzzle();
    if (puzzle) return save(command, puzzle, puzzleSource(await vscode.workspace.openTextDocument(puzzle)));
    if (command.purpose === 'print') throw new Refusal('Open a puzzle first.');
    const uri = currentTemplate();
    const document = uri && openDocumentAt(uri);
    const snapshot = document?.languageId === 'jigwin' ? await server.snapshot(document) : null;
    if (!document || !snapshot) throw new Refusal('Open a piece template or a puzzle first.');
    return save(command, document.uri, templateSource(document.uri, snapshot, previews.of(document)?.shown));
  }

  const register = (command: ExportCommand): vscode.Disposable =>
    vscode.commands.registerCommand(command.id, (given: unknown) =>
      run(command, given).catch(
        (error: unknown) => void notify.error(`No ${command.purpose} was saved. ${messageOf(error)}`),
      ),
    );
  return vscode.Disposable.from(...COMMANDS.map(register));
}

async function save({ title, purpose }: ExportCommand, uri: vscode.Uri, source: ExportSource): Promise<void> {
  const offered = EXPORTERS.toSorted((a, b) => Number(b.purpose === purpose) - Number(a.purpose === purpose));
  const usual = await source(offered[0]);
  const target = await askWhere(title, uri, usual, offered);
  if (!target) return;
  const exporter = exporterFor(target.path, offered);
  if (!exporter) throw new Refusal(`End the file’s name in ${describeSuffixes()}.`);
  const { board, picture, width, keepWidth, remark } =
    exporter === offered[0] ? usual : await source(exporter);

  let cut = width;
  if (cut === undefined && exporter.settings.includes('cut')) {
    cut = await askWidth(board);
    if (cut === undefined) return;
    // A read-only puzzle can still be exported.
    await keepWidth?.(cut).catch(() => undefined);
  }
  // A larger grid makes a larger picture, not smaller pieces.
  const size = Math.round(DEFAULT_WIDTH * Math.max(1, board.width / DEFAULT_GRID.columns));
  const settings = { cut, picture: picture?.bytes, size: exporter.purpose === 'picture' ? size : undefined };
  try {
    const writing = Promise.resolve(exporter.write(board, settings));
    const { bytes, note } = await withProgressIfSlow(`Saving ${baseName(target)}…`, writing);
    await writeFile(target, bytes);
    void announce(target, [remark, note]);
  } catch (error) {
    throw picture && error instanceof PictureRefusal
      ? new Refusal(`${picture.name}: ${error.message}`)
      : error;
  }
}

function askWhere(
  title: string,
  uri: vscode.Uri,
  { board }: BoardToExport,
  offered: readonly Exporter[],
): Thenable<vscode.Uri | undefined> {
  const folder = uri.scheme === 'untitled' ? vscode.workspace.workspaceFolders?.at(0)?.uri : folderOf(uri);
  const [{ suffix, purpose }] = offered;
  // Never the bare name, which may be that of the photo, or of the drawing that a piece was imported from.
  const ending = purpose === 'cut file' ? 'cuts' : purpose === 'print' ? purpose : board.view;
  const name = `${parse(baseName(uri)).name}-${ending}.${suffix}`;
  const reachable = offered.filter((one) => exporterFor(`.${one.suffix}`, offered) === one);
  return vscode.window.showSaveDialog({
    title,
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: Object.fromEntries(reachable.map((one) => [one.label, [one.suffix]])),
  });
}

/** Undefined if the user cancels. */
async function askWidth({ width, height }: BoardToExport['board']): Promise<number | undefined> {
  const { least, most } = CUT_LIMITS;
  // Three digits after a comma may be thousands, so they are no width.
  const read = (text: string): number =>
    Number(/^\s*(\d+(?:[.,]\d\d?)?)\s*(?:mm)?\s*$/i.exec(text)?.[1].replace(',', '.'));
  const answer = await vscode.window.showInputBox({
    title: 'Width of the Board',
    prompt: `In millimetres, for ${width}×${height} pieces`,
    value: String(DEFAULT_CUT),
    validateInput: (text) =>
      read(text) >= least && read(text) <= most ? undefined : `Give a width from ${least} to ${most} mm.`,
  });
  return answer === undefined ? undefined : read(answer);
}

async function announce(saved: vscode.Uri, remarks: readonly (string | undefined)[]): Promise<void> {
  const message = [`Saved ${baseName(saved)}.`, ...remarks].filter(Boolean).join(' ');
  if (!(await notify.info(message, 'Open'))) return;
  // A page is for a browser, which can reach only a file on this machine.
  if (/\.html$/i.test(saved.path) && saved.scheme === 'file' && !vscode.env.remoteName) {
    await vscode.env.openExternal(saved);
  } else {
    await vscode.commands.executeCommand('vscode.open', saved);
  }
}
