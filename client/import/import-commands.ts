import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import { DRAWING_SUFFIXES, IMPORTERS } from '../../import/importers';
import type { ImportResult } from '../../import/jobs';
import { PictureWorker } from '../../import/picture-worker';
import { remediesOf } from '../../import/refusal-with-remedy';
import type { SettingName, TraceSettings } from '../../import/settings';
import { stemOf } from '../../import/title';
import { writeDrafts } from '../drafts/write-drafts';
import { baseName, chosenInExplorer, folderOf } from '../file-names';
import { notify } from '../notify';
import { dialogSuffixes } from '../picture-bytes';
import { withProgressIfSlow } from '../progress';
import { chooseFont } from './choose-font';
import { DrawingWorker } from './drawing-worker';
import { pointInside } from './point-inside';
import type { Retracers } from './retracers';
import type { ImportOrigin, TraceRecord } from './stored-traces';
import type { TraceStore } from './trace-store';
import { WaitingPicture } from './waiting-picture';

const SPLIT = 'One Piece for Each Drawing';

/** A button on a notification, which imports again with other settings. */
interface RemedyButton {
  readonly label: string;
  settings(name: string): Promise<TraceSettings | undefined> | TraceSettings;
}

const BUTTONS: Partial<Record<SettingName, RemedyButton>> = {
  split: { label: SPLIT, settings: () => ({ split: true }) },
  font: { label: 'Choose a Font…', settings: chooseFont },
};

export function registerImportCommands(retracers: Retracers, store: TraceStore): vscode.Disposable {
  async function importFiles(given: vscode.Uri[], title: string, settings: TraceSettings): Promise<void> {
    const worker = given.length > 0 ? undefined : new PictureWorker().warmUp();
    const files = worker ? await askForDrawings(title) : given;
    if (files.length === 0) worker?.dispose();
    for (const [index, file] of files.entries())
      await importOrigin({ file: file.toString() }, settings, index === 0 ? worker : undefined);
  }

  async function importOrigin(
    origin: ImportOrigin,
    settings: TraceSettings,
    worker?: PictureWorker,
  ): Promise<void> {
    const drawing = new DrawingWorker(origin, worker);
    const { file, name } = drawing;
    const cancel = (): void => drawing.dispose();
    const waiting = new WaitingPicture(name, cancel);
    const tell = async (
      show: typeof notify.error,
      message: string,
      remedies: readonly SettingName[],
    ): Promise<void> => {
      const button = remedies.map((remedy) => BUTTONS[remedy]).find(Boolean);
      const pressed = await show(message, ...(button ? [button.label] : []));
      const change = pressed && (await button?.settings(name));
      if (change) await importOrigin(origin, { ...settings, ...change });
    };
    try {
      const defaultAuthor = vscode.workspace.getConfiguration('jigwin', file).get('author', '');
      const tracing = drawing.picture().then((picture) => {
        waiting.showSoon(picture);
        return drawing.trace({ ...settings, defaultAuthor });
      });
      const result = await withProgressIfSlow(`Importing ${name}…`, tracing, cancel).finally(() =>
        waiting.dispose(),
      );
      const texts = result.pieces.map(({ text }) => text);
      const drafts = await writeDrafts(file ? stemOf(name) : name, texts, file && folderOf(file));
      store.set(...drafts.map((draft, index) => recordOf(draft, drawing, result, settings, index)));
      const notes = drawing.takeNewNotes(result);
      await retracers.showImported(drafts[0], drawing);
      if (settings.split) void announceSplit(name, drafts);
      if (notes)
        void tell(
          notify.warning,
          `${name}: ${notes}`,
          result.notes.flatMap(({ remedies }) => remedies),
        );
    } catch (error) {
      drawing.dispose();
      const isCancelled = error instanceof Error && error.name === 'AbortError';
      if (!isCancelled)
        void tell(notify.error, `Cannot import ${name}. ${messageOf(error)}`, remediesOf(error));
    }
  }

  const { registerCommand } = vscode.commands;
  return vscode.Disposable.from(
    registerCommand('jigwin.importDrawing', (clicked: unknown, selected: unknown) =>
      importFiles(chosenInExplorer(clicked, selected), 'Import Drawing', {}),
    ),
    registerCommand('jigwin.splitDrawing', (clicked: unknown, selected: unknown) =>
      importFiles(chosenInExplorer(clicked, selected), SPLIT, { split: true }),
    ),
    registerCommand('jigwin.newPieceFromText', async (given: unknown) => {
      const text = (typeof given === 'string' ? given : await askForText())?.trim();
      if (text) await importOrigin({ text }, {});
    }),
  );
}

/** One drawing of a sheet is traced again by a point inside it, and one ring of a list by its number. */
function recordOf(
  draft: vscode.Uri,
  drawing: DrawingWorker,
  result: ImportResult,
  settings: TraceSettings,
  index: number,
): TraceRecord {
  const { pieces, offered } = result;
  const isOfSheet = settings.split && offered.includes('keep');
  const own: TraceSettings = isOfSheet ? { keep: [pointInside(pieces[index].shape.points)] } : settings;
  return {
    template: draft.toString(),
    origin: drawing.origin,
    part: own.split ? index : undefined,
    history: { steps: [drawing.stepOf(result, own, index)], current: 0 },
  };
}

async function askForDrawings(title: string): Promise<vscode.Uri[]> {
  const kinds = IMPORTERS.filter(({ suffixes }) => suffixes.length > 0);
  const filters = {
    'All that can be imported': dialogSuffixes(DRAWING_SUFFIXES),
    ...Object.fromEntries(kinds.map(({ label, suffixes }) => [label, dialogSuffixes(suffixes)])),
    'All files': ['*'],
  };
  return (await vscode.window.showOpenDialog({ title, openLabel: 'Import', filters })) ?? [];
}

function askForText(): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title: 'New Piece from Text',
    prompt: 'Its letters are joined into one piece. The shorter it is, the larger they come out.',
    placeHolder: 'A name, a short word or a number',
  });
}

async function announceSplit(name: string, drafts: readonly vscode.Uri[]): Promise<void> {
  const [first, last] = [drafts[0], drafts[drafts.length - 1]];
  if (drafts.length === 1)
    return void notify.info(`${name} holds one drawing, which is now ${baseName(first)}.`);
  const message = `${name} gave ${drafts.length} pieces, ${baseName(first)} to ${baseName(last)}.`;
  if (await notify.info(message, 'Show Gallery')) {
    await vscode.commands.executeCommand('jigwin.showGallery', folderOf(first));
  }
}
