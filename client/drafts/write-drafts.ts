/** A draft is a real file from the start, so that undo, saving and closing treat it as any other. */
import * as vscode from 'vscode';
import { Refusal, messageOf } from '../../core/refusal';
import { encode, safestEncoding } from '../../core/template/encoding';
import { documentsFolder } from '../../system/documents-folder';
import { baseName, displayPath, folderOf, isAscFile } from '../file-names';
import { notify } from '../notify';
import { freeNames } from './free-names';

const removed: vscode.Uri[] = [];

/**
 * The editor keeps the deleting or renaming of a file in the undo history of its name. A draft of that
 * name would inherit the history, and undoing too far would bring the old file back over it.
 */
export function trackRemovedFiles(): vscode.Disposable {
  const note = (uris: readonly vscode.Uri[]): void => void removed.push(...uris.filter(isAscFile));
  return vscode.Disposable.from(
    vscode.workspace.onDidDeleteFiles(({ files }) => note(files)),
    vscode.workspace.onDidRenameFiles(({ files }) => note(files.map(({ oldUri }) => oldUri))),
  );
}

/**
 * Writes each text under a free name, in the first folder that takes them: the one given, the open
 * one, or Jigwin in Documents. Throws a `Refusal` if none does.
 */
export async function writeDrafts(
  stem: string,
  texts: readonly string[],
  wanted?: vscode.Uri,
): Promise<vscode.Uri[]> {
  const expected = [wanted, openFolder()].filter((folder) => folder !== undefined);
  for (const folder of expected) {
    const drafts = await writeInto(folder, stem, texts).catch(() => undefined);
    if (!drafts) continue;
    if (folder !== expected[0]) announce(drafts, expected[0]);
    return drafts;
  }
  try {
    const documents = vscode.Uri.file(await documentsFolder());
    const drafts = await writeInto(vscode.Uri.joinPath(documents, 'Jigwin'), stem, texts);
    announce(drafts, expected.at(0));
    return drafts;
  } catch (error) {
    throw new Refusal(`No folder would take the new file. ${messageOf(error)}`);
  }
}

function openFolder(): vscode.Uri | undefined {
  const active = vscode.window.activeTextEditor?.document.uri;
  const folder = active && vscode.workspace.getWorkspaceFolder(active);
  return (folder ?? vscode.workspace.workspaceFolders?.at(0))?.uri;
}

/** All of the files, or none. */
async function writeInto(folder: vscode.Uri, stem: string, texts: readonly string[]): Promise<vscode.Uri[]> {
  const { fs } = vscode.workspace;
  await fs.createDirectory(folder);
  const names = freeNames(stem, texts.length, await takenNames(folder));
  const drafts = names.map((name) => vscode.Uri.joinPath(folder, name));
  const writes = await Promise.allSettled(
    drafts.map((draft, i) => fs.writeFile(draft, encode(texts[i], safestEncoding(texts[i])))),
  );
  const failed = writes.find((write) => write.status === 'rejected');
  if (!failed) return drafts;
  await Promise.allSettled(
    drafts.filter((_, i) => writes[i].status === 'fulfilled').map((d) => fs.delete(d)),
  );
  throw failed.reason;
}

/** An open document keeps its name even if its file has been deleted. */
async function takenNames(folder: vscode.Uri): Promise<string[]> {
  const stored = await vscode.workspace.fs.readDirectory(folder);
  const known = [...vscode.workspace.textDocuments.map(({ uri }) => uri), ...removed].filter(
    (uri) => folderOf(uri).toString().toLowerCase() === folder.toString().toLowerCase(),
  );
  return [...stored.map(([name]) => name), ...known.map(baseName)];
}

function announce(drafts: readonly vscode.Uri[], refused: vscode.Uri | undefined): void {
  const why = refused ? `${displayPath(refused)} cannot be written` : 'No folder is open';
  const what = drafts.length > 1 ? 'the new files are' : `${baseName(drafts[0])} is`;
  void notify.info(`${why}, so ${what} in ${displayPath(folderOf(drafts[0]))}.`);
}
