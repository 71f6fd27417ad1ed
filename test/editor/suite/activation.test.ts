import assert from 'node:assert/strict';
import * as vscode from 'vscode';

describe('the extension', () => {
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
