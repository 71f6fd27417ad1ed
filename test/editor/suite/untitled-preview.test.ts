import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, openFile } from '../harness/documents';
import { SQUARE } from '../harness/templates';
import { becomes } from '../harness/until';

const layout = () =>
  vscode.window.tabGroups.all
    .toSorted((a, b) => a.viewColumn - b.viewColumn)
    .map(({ tabs }) =>
      tabs.map(({ input }) => (input instanceof vscode.TabInputCustom ? 'preview' : 'text')),
    );

describe('opening the preview of an untitled template', () => {
  afterEach(closeAll);

  async function check(expectedLayout: string[][]) {
    const content = SQUARE.replaceAll('\n', '\r\n');
    await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ language: 'jigwin', content }),
    );
    for (const time of ['first', 'second']) {
      await vscode.commands.executeCommand('jigwin.showPreviewToSide');
      await becomes(layout, expectedLayout);
      const { document } = vscode.window.activeTextEditor!;
      assert.deepEqual(
        [document.getText(), document.languageId, String(await vscode.workspace.fs.readFile(document.uri))],
        [content, 'jigwin', content],
        time,
      );
    }
  }

  it('keeps its text, as a file in the editor on the left', () => check([['text'], ['preview']]));

  it('does so among other tabs', async () => {
    await openFile('other.txt', '');
    await check([['text', 'text'], ['preview']]);
  });

  it('keeps it when the preview is split', async () => {
    await check([['text'], ['preview']]);
    const { document } = vscode.window.activeTextEditor!;
    const text = document.getText();
    await vscode.commands.executeCommand('workbench.action.focusSecondEditorGroup');
    await vscode.commands.executeCommand('workbench.action.splitEditor');
    await becomes(() => layout().flat().sort(), ['preview', 'preview', 'text']);
    await becomes(() => document.getText(), text);
  });
});
