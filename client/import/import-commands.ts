import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import type { TraceSettings } from '../../import/settings';
import { stemOf } from '../../import/title';
import { DRAWING_SUFFIXES, IMPORTERS } from '../../import/importers';
import type { ImportResult } from '../../import/jobs';
import { writeDrafts } from '../drafts/write-drafts';
import { baseName, chosenInExplorer, folderOf } from '../file-names';
import { notify } from '../notify';
import { dialogSuffixes } from '../picture-bytes';
import { DrawingWorker } from './drawing-worker';
import { pointInside } from './point-inside';
import type { Retracers } from './retracers';
import { stepOf } from './retracer';
import type { ImportOrigin, TraceStore } from './trace-store';

const SPLIT = 'One Piece for Each Drawing';

export function registerImportCommands(retracers: Retracers, store: TraceStore): vscode.Disposable {
  async function importFiles(given: vscode.Uri[], title: string, settings: TraceSettings): Promise<void> {
    for (const file of given.length > 0 ? given : await askForDrawings(title)) {
      await importOrigin({ file: file.toString() }, settings);
    }
  }

  async function importOrigin(origin: ImportOrigin, settings: TraceSettings): Promise<void> {
    const drawing = new DrawingWorker(origin);
    const { file, name } = drawing;
    try {
      const defaultAuthor = vscode.workspace.getConfiguration('jigwin', file).get('author', '');
      const result = await drawing.traceWithProgress({ ...settings, defaultAuthor });
      if (!result) {
        drawing.dispose();
        return;
      }
      const texts = result.pieces.map(({ text }) => text);
      const drafts = await writeDrafts(file ? stemOf(name) : name, texts, file && folderOf(file));
      drafts.forEach((draft, index) => {
        const own = drafts.length > 1 ? settingsOfPart(result, index) : result.defaults;
        const template = draft.toString();
        if (own)
          store.set({ template, origin, history: { steps: [stepOf(result, own, index)], current: 0 } });
        else store.delete(draft);
      });
      await retracers.showImported(drafts[0], drawing);
      if (settings.split) void announceSplit(name, drafts);
      void announceNotes(drawing, result);
    } catch (error) {
      drawing.dispose();
      void notify.error(`Cannot import ${name}. ${messageOf(error)}`);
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

/** The settings that trace one drawing of a sheet by itself. Undefined where none can, as in a point list. */
function settingsOfPart({ pieces, offered }: ImportResult, index: number): TraceSettings | undefined {
  return offered.includes('keep') ? { keep: [pointInside(pieces[index].shape.points)] } : undefined;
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

async function announceNotes(drawing: DrawingWorker, result: ImportResult): Promise<void> {
  const notes = drawing.takeNewNotes(result);
  if (!notes) return;
  const buttons = result.notes.some(({ remedies }) => remedies.includes('split')) ? [SPLIT] : [];
  if (await notify.warning(`${drawing.name}: ${notes}`, ...buttons)) {
    await vscode.commands.executeCommand('jigwin.splitDrawing', drawing.file);
  }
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
