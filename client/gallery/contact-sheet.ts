import * as vscode from 'vscode';
import { contactSheetSvg } from '../../core/puzzle/contact-sheet';
import { messageOf } from '../../core/refusal';
import type { Card } from '../../pages/gallery/messages';
import { baseName } from '../file-names';
import { notify } from '../notify';
import { writeFile } from '../write-file';

export async function saveContactSheet(folder: vscode.Uri, cards: readonly Card[]): Promise<void> {
  const target = await vscode.window.showSaveDialog({
    title: 'Save Contact Sheet',
    defaultUri: vscode.Uri.joinPath(folder, 'contact-sheet.svg'),
    filters: { 'SVG drawing': ['svg'] },
  });
  if (!target) return;
  const entries = cards.map((card) => ({ ...card, fault: card.errors > 0 ? 'Has errors' : null }));
  try {
    if (!/\.svg$/i.test(target.path)) throw new Error('End the file’s name in .svg.');
    await writeFile(target, Buffer.from(contactSheetSvg(baseName(folder), entries)));
  } catch (error) {
    return void notify.error(`No contact sheet was saved. ${messageOf(error)}`);
  }
  if (await notify.info(`Saved ${baseName(target)}.`, 'Open'))
    await vscode.commands.executeCommand('vscode.open', target);
}
