import * as vscode from 'vscode';
import { TOO_LARGE, installedName, unfitReason } from '../../core/install/installing';
import { plural } from '../../core/check/words';
import { encode, safestEncoding } from '../../core/template/encoding';
import { baseName, chosenInExplorer, isAscFile } from '../file-names';
import { notify } from '../notify';
import type { Previews } from '../preview/previews';
import { checkStored, readStored } from '../stored-template';
import { copyToGame } from './copy-to-game';

export function registerInstall(previews: Previews): vscode.Disposable {
  return vscode.commands.registerCommand('jigwin.install', async (clicked: unknown, selected: unknown) => {
    const given = chosenInExplorer(clicked, selected);
    for (const uri of given.length > 0 ? given : await findTemplates(previews)) {
      if ((await install(uri)) === 'stop') break;
    }
  });
}

async function findTemplates(previews: Previews): Promise<vscode.Uri[]> {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const document =
    previews.focused?.document ??
    [activeTextEditor, ...visibleTextEditors].find((editor) => editor?.document.languageId === 'jigwin')
      ?.document;
  if (document) return [document.uri];
  const dialog = {
    openLabel: 'Install',
    canSelectMany: true,
    filters: { 'Piece templates': ['asc', 'ASC'] },
  };
  return (await vscode.window.showOpenDialog(dialog)) ?? [];
}

/** 'stop' if there is no folder that further files could go to. */
async function install(uri: vscode.Uri): Promise<'next' | 'stop'> {
  const refuse = (reason: string, ...buttons: string[]): 'next' => {
    void notify
      .error(`${baseName(uri)} was not installed: ${reason}`, ...buttons)
      .then((pressed) => (pressed ? showProblems(uri) : undefined));
    return 'next';
  };
  const bytes = await currentBytes(uri).catch(() => null);
  if (!bytes) return refuse(bytes === null ? 'it cannot be read.' : `${TOO_LARGE}.`);
  const report = checkStored(uri, bytes);
  const unfit = unfitReason(report);
  if (unfit) return refuse(`${unfit}.`);
  const errors = report.problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0)
    return refuse(`it has ${plural(errors.length, 'error')}. ${errors[0].message}`, 'Show Problems');

  const warning = report.problems.find(({ severity }) => severity === 'warning');
  const name =
    uri.scheme === 'untitled' && !isAscFile(uri)
      ? (report.template.keys.Title?.text ?? '').slice(0, 60)
      : baseName(uri);
  return copyToGame({ source: uri, name: installedName(name), bytes, warning: warning?.message });
}

/** What the user sees: the unsaved text if there is any, else the file byte for byte. */
async function currentBytes(uri: vscode.Uri): Promise<Uint8Array | undefined> {
  const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri.toString());
  if (!document?.isDirty && !document?.isUntitled) return readStored(uri);
  const text = document.getText();
  return encode(text, safestEncoding(text));
}

async function showProblems(uri: vscode.Uri): Promise<void> {
  await vscode.window.showTextDocument(uri);
  await vscode.commands.executeCommand('workbench.actions.view.problems');
}
