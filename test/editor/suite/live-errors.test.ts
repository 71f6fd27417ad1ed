import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, openFile, problemsOf } from '../harness/documents';
import { serversOf } from '../harness/processes';
import { MISNUMBERED, SQUARE } from '../harness/templates';
import { becomes, eventually } from '../harness/until';

const ID_OF_ROW_2 = new vscode.Position(4, 0);

describe('live errors', () => {
  afterEach(closeAll);

  it('follow each edit, at the token at fault', async () => {
    const editor = await openFile('typing.asc', SQUARE);
    await editor.edit((edit) => edit.insert(ID_OF_ROW_2, '2'));
    await becomes(() => problemsOf(editor.document), ['id-sequence']);
    const [{ range }] = vscode.languages.getDiagnostics(editor.document.uri);
    assert.equal(editor.document.getText(range), '22');
    await editor.edit((edit) => edit.replace(range, '2'));
    await becomes(() => problemsOf(editor.document), []);
  });

  it('take a new level at once', async () => {
    const { document } = await openFile('levels.asc', MISNUMBERED);
    const severities = () => vscode.languages.getDiagnostics(document.uri).map(({ severity }) => severity);
    const { Error, Warning, Information } = vscode.DiagnosticSeverity;
    await becomes(severities, [Error]);
    const steps = [
      ['warning', [Warning]],
      ['off', []],
      ['info', [Information]],
      [undefined, [Error]],
    ] as const;
    for (const [level, expected] of steps) {
      await vscode.workspace.getConfiguration('jigwin.rules').update('id-sequence', level, true);
      await becomes(severities, [...expected]);
    }
  });

  it('go when the file is closed, and return with it', async () => {
    const { document } = await openFile('closing.asc', MISNUMBERED);
    await becomes(() => problemsOf(document), ['id-sequence']);
    await closeAll();
    await becomes(() => problemsOf(document), []);
    await vscode.window.showTextDocument(document.uri);
    await becomes(() => problemsOf(document), ['id-sequence']);
  });

  it('are found in an untitled file', async () => {
    const document = await vscode.workspace.openTextDocument({ language: 'jigwin', content: MISNUMBERED });
    await vscode.window.showTextDocument(document);
    await becomes(() => problemsOf(document), ['id-sequence']);
  });

  it('are found in a file that is on no disk', async () => {
    const provider = vscode.workspace.registerTextDocumentContentProvider('virtual', {
      provideTextDocumentContent: () => MISNUMBERED,
    });
    const { document } = await vscode.window.showTextDocument(vscode.Uri.parse('virtual:/a%20b.asc'));
    await becomes(() => problemsOf(document), ['id-sequence']);
    assert.equal(await vscode.commands.executeCommand('jigwin.reverse'), 'This file is read-only.');
    provider.dispose();
  });

  it('are logged once jigwin.trace.server says so', async () => {
    const editor = await openFile('traced.asc', MISNUMBERED);
    await becomes(() => problemsOf(editor.document), ['id-sequence']);
    await vscode.workspace.getConfiguration('jigwin').update('trace.server', 'verbose', true);
    await editor.edit((edit) => edit.insert(ID_OF_ROW_2, '987'));
    const commands = await vscode.commands.getCommands();
    await vscode.commands.executeCommand(commands.find((id) => /output\.show\..*jigwin/.test(id))!);
    const log = () => vscode.workspace.textDocuments.find(({ uri }) => uri.scheme === 'output')!.getText();
    await eventually(() => assert.match(log(), /98722/));
    await vscode.workspace.getConfiguration('jigwin').update('trace.server', undefined, true);
    await vscode.commands.executeCommand('workbench.action.closePanel');
  });

  describe('when the server is killed', () => {
    const kill = () =>
      eventually(() => {
        const servers = serversOf(process.pid);
        assert.equal(servers.length, 1);
        process.kill(servers[0], 'SIGKILL');
        return servers[0];
      });

    it('come back every time', async () => {
      const editor = await openFile('killed.asc', MISNUMBERED);
      await becomes(() => problemsOf(editor.document), ['id-sequence']);
      // The client library would give up after the fifth.
      for (let round = 0; round < 8; round++) {
        await kill();
        const [id, problem] = round % 2 === 0 ? ['xx', 'bad-id'] : ['22', 'id-sequence'];
        await editor.edit((edit) => edit.replace(new vscode.Range(4, 0, 4, 2), id));
        await becomes(() => problemsOf(editor.document), [problem]);
      }
    });

    it('come back though it is killed again as it starts, and a waiting command is carried out', async () => {
      const editor = await openFile('killed-twice.asc', MISNUMBERED);
      await becomes(() => problemsOf(editor.document), ['id-sequence']);
      await editor.edit((edit) => edit.delete(new vscode.Range(4, 0, 4, 1)));
      const first = await kill();
      await eventually(() => assert.ok(serversOf(process.pid).some((id) => id !== first)));
      await kill();
      editor.selection = new vscode.Selection(ID_OF_ROW_2, ID_OF_ROW_2);
      assert.equal(await vscode.commands.executeCommand('jigwin.insertVertex'), undefined);
      assert.equal(editor.document.lineAt(2).text, 'Corners: 1,2,4,5');
    });
  });
});
