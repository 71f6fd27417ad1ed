import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { PROTECTED_FOLDER_ADVICE, namesakeIn } from '../../core/install/installing';
import { messageOf } from '../../core/refusal';
import { notify, withoutLinks } from '../notify';
import {
  askForPiecesFolder,
  configuredPiecesFolder,
  displayPath,
  rememberPiecesFolder,
} from './pieces-folder';

export interface Delivery {
  readonly source: vscode.Uri;
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly warning?: string;
}

/** 'stop' if the user chose no folder, or it cannot be written. */
export async function copyToGame(
  delivery: Delivery,
  known = configuredPiecesFolder(),
): Promise<'next' | 'stop'> {
  const folder = known ?? (await chooseFolder());
  if (!folder) return 'stop';
  try {
    await copyInto(folder, delivery);
    return 'next';
  } catch (error) {
    const message = `${delivery.name} was not installed: ${explain(error, displayPath(folder))}`;
    void notify.error(message, 'Choose Another Folder').then(async (pressed) => {
      const other = pressed && (await chooseFolder());
      if (other) await copyToGame(delivery, other);
    });
    return 'stop';
  }
}

async function chooseFolder(): Promise<vscode.Uri | undefined> {
  const folder = await askForPiecesFolder();
  // The editor itself tells of settings that it cannot save, and the folder still serves this once.
  if (folder) await rememberPiecesFolder(folder).catch(() => undefined);
  return folder;
}

async function copyInto(folder: vscode.Uri, { source, name, bytes, warning }: Delivery): Promise<void> {
  // Listing it also keeps a mistyped folder from being created by the write.
  const entries = new Map(await vscode.workspace.fs.readDirectory(folder));
  const old = namesakeIn([...entries.keys()], name);
  const target = vscode.Uri.joinPath(folder, old ?? name);
  if (target.toString() === source.toString()) {
    void notify.info(`${name} is in the game's Pieces folder already. Saving it is all that it takes.`);
    return;
  }
  if (old && (entries.get(old) ?? 0) & vscode.FileType.Directory)
    throw new Error(`A folder there is named ${old}.`);
  if (old && !(await mayReplace(old, folder))) return;
  await replace(target, bytes);
  const done = `Installed ${name} in ${displayPath(folder)}.`;
  void (warning ? notify.warning(`${done} It has a warning: ${warning}`) : notify.info(done));
}

async function mayReplace(name: string, folder: vscode.Uri): Promise<boolean> {
  const options = { modal: true, detail: `In ${displayPath(folder)}` };
  const question = `The game already has a piece named ${withoutLinks(name)}. Replace it?`;
  return (await vscode.window.showWarningMessage(question, options, 'Replace')) !== undefined;
}

/** A write that fails half-way leaves the old piece whole. */
async function replace(target: vscode.Uri, bytes: Uint8Array): Promise<void> {
  const { fs } = vscode.workspace;
  const draft = vscode.Uri.joinPath(target, '..', `.${randomUUID()}.tmp`);
  try {
    await fs.writeFile(draft, bytes);
    await fs.rename(draft, target, { overwrite: true });
  } catch (error) {
    await fs.delete(draft).then(undefined, () => undefined);
    throw error;
  }
}

function explain(error: unknown, folder: string): string {
  switch (error instanceof vscode.FileSystemError && error.code) {
    case 'NoPermissions':
      return `you may not write to ${folder}. ${PROTECTED_FOLDER_ADVICE}`;
    case 'FileNotFound':
    case 'FileNotADirectory':
      return `there is no folder ${folder}.`;
    default:
      return `${folder} cannot be written. ${messageOf(error)}`;
  }
}
