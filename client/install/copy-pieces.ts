import * as vscode from 'vscode';
import { plural } from '../../core/check/words';
import { PROTECTED_FOLDER_ADVICE, namesakeIn } from '../../core/install/installing';
import { messageOf } from '../../core/refusal';
import { baseName, displayPath, isSameUri } from '../file-names';
import { withoutLinks } from '../notify';
import { withProgressIfSlow } from '../progress';
import { writeFile } from '../write-file';
import { listFolder } from './pieces-folder';
import type { ReadyPiece, RefusedPiece } from './prepare';
import { listNames } from './summary';
import type { InstallResult } from './summary';

interface PlannedCopy extends ReadyPiece {
  readonly target: vscode.Uri;
  readonly replaces: boolean;
}

/** Asks once about replacing. Undefined if the user calls it all off. */
export async function copyPieces(
  pieces: readonly ReadyPiece[],
  folder: vscode.Uri,
): Promise<InstallResult[] | undefined> {
  let entries: Map<string, vscode.FileType>;
  try {
    // Listing it also keeps a mistyped folder from being created by the write.
    entries = new Map(await listFolder(folder));
  } catch (error) {
    return pieces.map((piece) => explain(error, piece, folder));
  }
  const plans = pieces.map((piece) => planCopy(piece, pieces, folder, entries));
  const copies = plans.filter((plan) => plan.kind === 'ready');
  const clashing = copies.filter(({ replaces }) => replaces);
  const answer = clashing.length > 0 ? await askToReplace(clashing, pieces.length, folder) : 'replace';
  if (!answer) return undefined;

  const copyAll = async (): Promise<InstallResult[]> => {
    const results: InstallResult[] = [];
    for (const plan of plans) {
      if (plan.kind !== 'ready') results.push(plan);
      else if (plan.replaces && answer === 'keep') results.push({ kind: 'kept', name: plan.name });
      else results.push(await copy(plan, folder));
    }
    return results;
  };
  const what = pieces.length === 1 ? pieces[0].name : plural(pieces.length, 'piece');
  return withProgressIfSlow(`Installing ${what}…`, copyAll());
}

function planCopy(
  piece: ReadyPiece,
  all: readonly ReadyPiece[],
  folder: vscode.Uri,
  entries: ReadonlyMap<string, vscode.FileType>,
): PlannedCopy | InstallResult {
  const { source } = piece;
  const first = all.find(({ name }) => name.toLowerCase() === piece.name.toLowerCase()) ?? piece;
  if (first !== piece) {
    return { kind: 'refused', source, reason: `it has the same name as ${displayPath(first.source)}.` };
  }
  const old = namesakeIn([...entries.keys()], piece.name);
  const name = old ?? piece.name;
  const target = vscode.Uri.joinPath(folder, name);
  if (old && isSameFile(target, source)) return { kind: 'inPlace', name };
  if (old && (entries.get(old) ?? 0) & vscode.FileType.Directory) {
    return { kind: 'refused', source, reason: `a folder in ${displayPath(folder)} is named ${old}.` };
  }
  return { ...piece, name, target, replaces: old !== undefined };
}

function isSameFile(a: vscode.Uri, b: vscode.Uri): boolean {
  return process.platform === 'win32'
    ? a.toString().toLowerCase() === b.toString().toLowerCase()
    : isSameUri(a, b);
}

async function askToReplace(
  clashing: readonly PlannedCopy[],
  total: number,
  folder: vscode.Uri,
): Promise<'replace' | 'keep' | undefined> {
  const names = withoutLinks(listNames(clashing.map(({ name }) => name)));
  const question =
    clashing.length === 1
      ? `The game already has a piece named ${names}. Replace it?`
      : `The game already has ${clashing.length} of these pieces: ${names}. Replace them?`;
  const buttons = total > clashing.length ? ['Replace', 'Install Only the New'] : ['Replace'];
  const options = { modal: true, detail: `In ${displayPath(folder)}` };
  const pressed = await vscode.window.showWarningMessage(question, options, ...buttons);
  if (!pressed) return undefined;
  return pressed === 'Replace' ? 'replace' : 'keep';
}

async function copy(plan: PlannedCopy, folder: vscode.Uri): Promise<InstallResult> {
  const { source, target, bytes, name, warning } = plan;
  try {
    await writeFile(target, bytes);
    return { kind: 'installed', source, name, warning };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EBUSY') return explain(error, plan, folder);
    const reason = `another program has ${baseName(target)} open. Close that program, which may be the game.`;
    return { kind: 'refused', source, reason, remedy: 'Try Again' };
  }
}

function explain(error: unknown, { source }: ReadyPiece, folder: vscode.Uri): RefusedPiece {
  const reason = describeFolderError(error, displayPath(folder));
  return { kind: 'refused', source, reason, remedy: 'Choose Another Folder' };
}

function describeFolderError(error: unknown, folder: string): string {
  switch (error instanceof Error && 'code' in error && error.code) {
    case 'NoPermissions':
    case 'EACCES':
    case 'EPERM':
      return `you may not write to ${folder}. ${PROTECTED_FOLDER_ADVICE}`;
    case 'FileNotFound':
    case 'FileNotADirectory':
      return `there is no folder ${folder}.`;
    default:
      return `${folder} cannot be written. ${messageOf(error)}`;
  }
}
