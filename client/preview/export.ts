import * as vscode from 'vscode';
import type { Snapshot } from '../../core/check/snapshot';
import { DEFAULT_WIDTH } from '../../core/puzzle/paint';
import { buildScene, DEFAULT_GRID } from '../../core/puzzle/scene';
import type { FunTemplate, Scene, View } from '../../core/puzzle/scene';
import { messageOf } from '../../core/refusal';
import { CUT_LIMITS, DEFAULT_CUT } from '../../export/exporter';
import type { Exporter, ExportPurpose } from '../../export/exporter';
import { describeSuffixes, exporterFor, EXPORTERS } from '../../export/exporters';
import { PictureRefusal } from '../../export/puzzle-picture';
import { currentTemplate } from '../current-template';
import { baseName, folderOf, openDocumentAt } from '../file-names';
import type { LanguageServer } from '../language-server';
import { notify } from '../notify';
import { withProgressIfSlow } from '../progress';
import { replaceFile } from '../replace-file';
import type { ShownView } from './preview';
import type { Previews } from './previews';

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
];

const VIEW_NAMES: Readonly<Record<View, string>> = {
  piece: 'Piece',
  neighbours: 'Neighbours',
  puzzle: 'Puzzle',
};

/** Each saves what the preview shows, or says what it saved instead. */
export function registerExportPicture(server: LanguageServer, previews: Previews): vscode.Disposable {
  const register = (command: ExportCommand): vscode.Disposable =>
    vscode.commands.registerCommand(command.id, async () => {
      try {
        const uri = currentTemplate();
        const document = uri && openDocumentAt(uri);
        const snapshot = document?.languageId === 'jigwin' ? await server.snapshot(document) : null;
        if (!document || !snapshot) throw new Error('Open a piece template first.');
        await exportScene(command, document, snapshot, previews.of(document)?.shown);
      } catch (error) {
        void notify.error(`No ${command.purpose} was saved. ${messageOf(error)}`);
      }
    });
  return vscode.Disposable.from(...COMMANDS.map(register));
}

async function exportScene(
  { title, purpose }: ExportCommand,
  document: vscode.TextDocument,
  snapshot: Snapshot,
  shown: ShownView | undefined,
): Promise<void> {
  const sceneFor = (exporter: Exporter): Scene => {
    const isShown = shown && exporter.views.includes(shown.settings.view);
    const view = isShown ? shown.settings.view : exporter.views[0];
    return buildScene(templateOf(document, snapshot, exporter), { ...shown?.settings, view });
  };
  const offered = EXPORTERS.toSorted((a, b) => Number(b.purpose === purpose) - Number(a.purpose === purpose));
  const target = await askWhere(title, document, sceneFor(offered[0]), offered);
  if (!target) return;
  const exporter = exporterFor(target.path, offered);
  if (!exporter) throw new Error(`End the file’s name in ${describeSuffixes()}.`);
  const scene = sceneFor(exporter);

  const cut = exporter.settings.includes('cut') ? await askWidth(scene) : DEFAULT_CUT;
  if (cut === undefined) return;
  const picture = scene.view === 'puzzle' ? shown?.picture : undefined;
  // A larger grid makes a larger picture, not smaller pieces.
  const size = Math.round(DEFAULT_WIDTH * Math.max(1, scene.width / DEFAULT_GRID.columns));
  const settings = { cut, picture: picture?.bytes, size: exporter.purpose === 'picture' ? size : undefined };
  try {
    const writing = Promise.resolve(exporter.write(scene, settings));
    const { bytes, note } = await withProgressIfSlow(`Saving ${baseName(target)}…`, writing);
    await replaceFile(target, bytes);
    void announce(target, [differenceFromScreen(scene, shown), note]);
  } catch (error) {
    throw picture && error instanceof PictureRefusal ? new Error(`${picture.name}: ${error.message}`) : error;
  }
}

/** A picture may show a template that has errors, as the preview does. Nothing else is made of one. */
function templateOf({ uri }: vscode.TextDocument, snapshot: Snapshot, { purpose }: Exporter): FunTemplate {
  const { points, corners, title, author, obstacle, guess, problems } = snapshot;
  const name = baseName(uri);
  const error = problems.find(({ severity }) => severity === 'error') ?? guess;
  const fault = obstacle ?? (purpose === 'picture' ? null : error);
  if (fault) throw new Error(`Line ${fault.line + 1}: ${fault.message} (${name})`);
  if (!points) throw new Error('There is no outline yet.');
  if (!corners && purpose !== 'picture') throw new Error(`${name} has no corners to cut from.`);
  return { points: Float64Array.from(points), corners, name, title, author };
}

function askWhere(
  title: string,
  { uri, isUntitled }: vscode.TextDocument,
  { view }: Scene,
  offered: readonly Exporter[],
): Thenable<vscode.Uri | undefined> {
  const folder = isUntitled ? vscode.workspace.workspaceFolders?.at(0)?.uri : folderOf(uri);
  const [{ suffix, settings }] = offered;
  // Named for the view, so that it is not taken for the drawing that the piece was imported from.
  const name = `${baseName(uri).replace(/\.asc$/i, '')}-${settings.includes('cut') ? 'cuts' : view}.${suffix}`;
  const reachable = offered.filter((one) => exporterFor(`.${one.suffix}`, offered) === one);
  return vscode.window.showSaveDialog({
    title,
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: Object.fromEntries(reachable.map((one) => [one.label, [one.suffix]])),
  });
}

/** Undefined if the user cancels. */
async function askWidth({ width, height }: Scene): Promise<number | undefined> {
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

function differenceFromScreen({ view }: Scene, shown: ShownView | undefined): string | undefined {
  const saved = `the ${VIEW_NAMES[view]} view`;
  if (!shown) return `No preview is open, so it holds ${saved}.`;
  if (shown.settings.view !== view)
    return `It holds ${saved}, not the ${VIEW_NAMES[shown.settings.view]} view.`;
  if (shown.omitted.length === 0) return undefined;
  return `It holds all of ${saved}, without ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(shown.omitted)}.`;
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
