import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import { askForTemplates, currentTemplate } from '../current-template';
import { baseName, chosenInExplorer, displayPath } from '../file-names';
import { notify } from '../notify';
import { copyPieces } from './copy-pieces';
import { choosePiecesFolder, configuredPiecesFolder, piecesFolderAt } from './pieces-folder';
import { preparePiece, saveInSafestEncoding } from './prepare';
import type { InstallRemedy } from './prepare';
import { summarize } from './summary';

export function registerInstall(): vscode.Disposable {
  return vscode.commands.registerCommand('jigwin.install', async (clicked: unknown, selected: unknown) => {
    const given = chosenInExplorer(clicked, selected);
    if (given.length > 0) return installTemplates(given);
    const current = currentTemplate();
    return installTemplates(current ? [current] : await askForTemplates('Install'));
  });
}

/** Checks the templates and copies them to the game. It asks once about replacing, and ends with one summary. */
export async function installTemplates(
  sources: readonly vscode.Uri[],
  knownFolder = configuredPiecesFolder(),
): Promise<void> {
  if (sources.length === 0) return;
  let folder = knownFolder;
  let pieces = await Promise.all(sources.map(preparePiece));
  if (!folder && pieces.some(({ kind }) => kind === 'ready')) {
    folder = await choosePiecesFolder();
    if (!folder) return;
    // The text may have changed while the dialog was open.
    pieces = await Promise.all(sources.map(preparePiece));
  }
  folder &&= await piecesFolderAt(folder);
  const ready = pieces.filter((piece) => piece.kind === 'ready');
  const copied = folder && ready.length > 0 ? await copyPieces(ready, folder) : [];
  if (!copied) return;

  const results = [...copied, ...pieces.filter((piece) => piece.kind === 'refused')];
  const offers = results.flatMap((result): [InstallRemedy, vscode.Uri][] => {
    if (result.kind === 'installed') return [['Choose Another Folder', result.source]];
    return result.kind === 'refused' && result.remedy ? [[result.remedy, result.source]] : [];
  });
  const { level, message } = summarize(results, folder ? displayPath(folder) : '');
  void notify[level](message, ...new Set(offers.map(([remedy]) => remedy))).then((pressed) => {
    const concerned = offers.filter(([remedy]) => remedy === pressed).map(([, source]) => source);
    return pressed && applyRemedy(pressed, concerned, folder);
  });
}

async function applyRemedy(
  remedy: InstallRemedy,
  sources: readonly vscode.Uri[],
  folder: vscode.Uri | undefined,
): Promise<void> {
  switch (remedy) {
    case 'Show Problems':
      for (const source of sources.toReversed())
        await vscode.window.showTextDocument(source, { preview: false });
      return vscode.commands.executeCommand('workbench.actions.view.problems');
    case 'Convert and Install':
      for (const source of sources) {
        try {
          await saveInSafestEncoding(source);
        } catch (error) {
          return void notify.error(`${baseName(source)} cannot be saved. ${messageOf(error)}`);
        }
      }
      return installTemplates(sources, folder);
    case 'Choose Another Folder': {
      const other = await choosePiecesFolder();
      return other && installTemplates(sources, other);
    }
    case 'Try Again':
      return installTemplates(sources, folder);
  }
}
