import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, openFile } from '../harness/documents';
import { becomes } from '../harness/until';

describe('the extension', () => {
  afterEach(closeAll);

  it('wakes for a template, whatever the letter case of its name', async () => {
    const { document } = await openFile('CAT.ASC', 'Corners: 1,2,3,4\n');
    assert.equal(document.languageId, 'jigwin');
    await becomes(() => vscode.extensions.getExtension('jigwin.jigwin')?.isActive, true);
  });

  it('registers every command of its manifest', async () => {
    const extension = vscode.extensions.getExtension('jigwin.jigwin')!;
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    const declared: { command: string }[] = extension.packageJSON.contributes.commands;
    assert.deepEqual(
      declared.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });
});
