/** The tabs that show a file, as text or as its preview. */
import * as vscode from 'vscode';
import { isSameUri } from './file-names';
import { waitFor } from './wait-for';

export const PREVIEW_VIEW_TYPE = 'jigwin.preview';

/** What a tab showed at one moment. The editor's own tab objects go on changing. */
export interface FileTab {
  readonly uri: vscode.Uri;
  readonly kind: 'text' | 'preview';
  readonly column: vscode.ViewColumn;
  /** It is the foremost of its group. */
  readonly isVisible: boolean;
  readonly isFocused: boolean;
  readonly tab: vscode.Tab;
}

export function fileTabs(): FileTab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs, viewColumn: column, isActive }) =>
    tabs.flatMap((tab): FileTab[] => {
      const { input, isActive: isVisible } = tab;
      const place = { column, isVisible, isFocused: isVisible && isActive, tab };
      if (input instanceof vscode.TabInputText) return [{ uri: input.uri, kind: 'text', ...place }];
      const isPreview = input instanceof vscode.TabInputCustom && input.viewType === PREVIEW_VIEW_TYPE;
      return isPreview ? [{ uri: input.uri, kind: 'preview', ...place }] : [];
    }),
  );
}

export function tabsOf(uri: vscode.Uri): FileTab[] {
  return fileTabs().filter((tab) => isSameUri(tab.uri, uri));
}

/** Whether the tab is any editor of the file, the puzzle's included. */
export function shows({ input }: vscode.Tab, uri: vscode.Uri): boolean {
  const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
  return isFile && isSameUri(input.uri, uri);
}

/** Leaves the focus in the group that has it. */
export async function openTab({
  uri,
  kind,
  column,
  isVisible,
}: Pick<FileTab, 'uri' | 'kind' | 'column' | 'isVisible'>): Promise<void> {
  const options = { viewColumn: column, preserveFocus: true, preview: false, background: !isVisible };
  const editor = kind === 'preview' ? PREVIEW_VIEW_TYPE : 'default';
  await vscode.commands.executeCommand('vscode.openWith', uri, editor, options);
}

export function waitForTabs(holds: () => boolean): Promise<boolean> {
  const { onDidChangeTabs, onDidChangeTabGroups } = vscode.window.tabGroups;
  return waitFor(holds, onDidChangeTabs, onDidChangeTabGroups);
}
