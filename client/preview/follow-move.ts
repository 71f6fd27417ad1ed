import * as vscode from 'vscode';
import { isSameUri } from '../file-names';
import { uriAfter } from '../file-moves';
import type { FileMove } from '../file-moves';
import { openTab, tabsOf, waitForTabs } from '../tabs';
import type { FileTab } from '../tabs';

/**
 * A rename turns a preview's tab into a text editor. Save As does that to the focused tab,
 * and leaves the others on the old file. This gives the new file the tabs that the old one had.
 */
export async function followMove(move: FileMove): Promise<void> {
  const previewed = move.tabsBefore.filter(({ kind }) => kind === 'preview');
  for (const from of new Map(previewed.map(({ uri }) => [uri.toString(), uri])).values()) {
    const to = uriAfter(move, from);
    if (!to) continue;
    const wanted = move.tabsBefore.filter(({ uri }) => isSameUri(uri, from));
    const isRenamed = (): boolean => tabsOf(from).length === 0 && tabsOf(to).length > 0;
    if (move.kind === 'saveAs' || (await waitForTabs(isRenamed))) await restoreTabs(wanted, from, to);
  }
}

async function restoreTabs(wanted: readonly FileTab[], from: vscode.Uri, to: vscode.Uri): Promise<void> {
  for (const tab of wanted) {
    if (!tabsOf(to).some((open) => isInSamePlace(open, tab))) await openTab({ ...tab, uri: to });
  }
  const texts = tabsOf(to).filter(({ kind }) => kind === 'text');
  const standIns = texts.filter(
    (text) =>
      wanted.some(({ column }) => column === text.column) && !wanted.some((tab) => isInSamePlace(text, tab)),
  );
  // Closing the last text editor of a changed file would ask whether to save it.
  if (standIns.length === texts.length && texts.some(({ tab }) => tab.isDirty)) standIns.pop();
  const surplus = [...standIns, ...tabsOf(from)].map(({ tab }) => tab);
  await vscode.window.tabGroups.close(surplus, true);
}

function isInSamePlace(a: FileTab, b: FileTab): boolean {
  return a.column === b.column && a.kind === b.kind;
}
