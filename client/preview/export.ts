import * as vscode from 'vscode';
import { DEFAULT_WIDTH } from '../../core/puzzle/paint';
import { buildScene, DEFAULT_GRID, DEFAULT_VIEW } from '../../core/puzzle/scene';
import type { Scene } from '../../core/puzzle/scene';
import { messageOf, Refusal } from '../../core/refusal';
import { exporterFor } from '../../pictures/export/exporters';
import { baseName } from '../file-names';
import type { LanguageServer } from '../language-server';
import { notify } from '../notify';
import { readPicture } from './picture-file';
import type { Previews } from './previews';

/** Saves what the preview shows, or the default view if none is open. */
export function registerExportPicture(server: LanguageServer, previews: Previews): vscode.Disposable {
  return vscode.commands.registerCommand('jigwin.exportPicture', async () => {
    try {
      const saved = await exportPicture(server, previews);
      if (saved) void announce(saved);
    } catch (error) {
      void notify.error(`No picture was saved. ${messageOf(error)}`);
    }
  });
}

/** Undefined if the user cancels. */
async function exportPicture(server: LanguageServer, previews: Previews): Promise<vscode.Uri | undefined> {
  const document = previews.focused?.document ?? vscode.window.activeTextEditor?.document;
  const snapshot = document?.languageId === 'jigwin' ? await server.snapshot(document) : null;
  if (!document || !snapshot) throw new Error('Open a piece template first.');
  const { points, corners, obstacle, title, author } = snapshot;
  if (obstacle || !points) {
    throw new Error(obstacle ? `Line ${obstacle.line + 1}: ${obstacle.message}` : 'There is no outline yet.');
  }
  const shown = previews.of(document)?.shown;
  const scene = buildScene(
    { points: Float64Array.from(points), corners, title, author },
    shown?.settings ?? { view: DEFAULT_VIEW },
  );

  const target = await askWhere(document, scene);
  if (!target) return undefined;
  const exporter = exporterFor(target.path);
  if (!exporter) throw new Error('End the file’s name in .png or .svg.');

  const source = scene.view === 'puzzle' ? shown?.picture : undefined;
  const picture = source && (await readBytes(source));
  // A larger grid makes a larger picture, not smaller pieces.
  const width = Math.round(DEFAULT_WIDTH * Math.max(1, scene.width / DEFAULT_GRID.columns));
  const { bytes: content } = await Promise.resolve(exporter.write(scene, { size: width, picture })).catch(
    (error: unknown) => {
      throw source && error instanceof Refusal ? new Error(`${baseName(source)}: ${error.message}`) : error;
    },
  );
  await vscode.workspace.fs.writeFile(target, content);
  return target;
}

function askWhere(
  { uri, isUntitled }: vscode.TextDocument,
  { view }: Scene,
): Thenable<vscode.Uri | undefined> {
  const folder = isUntitled ? vscode.workspace.workspaceFolders?.at(0)?.uri : vscode.Uri.joinPath(uri, '..');
  // Named for the view, so that it is not taken for the drawing that the piece was imported from.
  const name = `${baseName(uri).replace(/\.asc$/i, '')}-${view}.png`;
  return vscode.window.showSaveDialog({
    title: 'Export Picture as PNG or SVG',
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: { PNG: ['png'], SVG: ['svg'] },
  });
}

async function readBytes(uri: vscode.Uri): Promise<Uint8Array> {
  const answer = await readPicture('puzzle', uri);
  if (answer.type === 'pictureRefused') throw new Error(answer.reason);
  return answer.file.bytes;
}

async function announce(saved: vscode.Uri): Promise<void> {
  if (await notify.info(`Saved ${baseName(saved)}.`, 'Open')) {
    await vscode.commands.executeCommand('vscode.open', saved);
  }
}
