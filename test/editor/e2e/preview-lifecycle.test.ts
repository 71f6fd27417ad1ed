import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useEditor } from '../harness/editor';
import { PreviewDriver } from '../harness/preview';
import { serversOf } from '../harness/processes';
import { SQUARE } from '../harness/templates';
import { becomes } from '../harness/until';

const DRAGGED = SQUARE.replace('3, 4, 4', '3, 3, 4');

describe("the preview, through a file's life", () => {
  const editor = useEditor();
  const preview = new PreviewDriver(editor);
  const tabs = () => editor.tabs();

  async function retitle(more: string) {
    await editor.page.locator('.view-line', { hasText: 'Title' }).first().click();
    await editor.page.keyboard.press('End');
    await editor.type(more);
  }

  async function assertEditable(name: string, driver = preview) {
    const at = await driver.ruler(4);
    const before = await editor.text(name);
    await driver.drag(at(4, 4), at(3, 4));
    await becomes(() => editor.text(name), before.replace('3, 4, 4', '3, 3, 4'));
  }

  it('has a tab of its own look, and Install and Export on its title', async () => {
    await preview.open('look.asc', SQUARE);
    const tab = editor.page.getByRole('tab', { name: 'look.asc' }).last();
    await tab.click();
    await becomes(() => tab.locator('.label-name').innerText(), 'Preview look.asc');
    const title = editor.page.locator('.editor-group-container.active .editor-actions');
    for (const name of ['Install in Game', 'Export Picture'])
      await title.getByRole('button', { name }).waitFor();
  });

  it('follows a rename', async () => {
    await preview.open('old.asc', SQUARE);
    await retitle(' unsaved');
    await editor.evaluate(({ workspace, Uri, WorkspaceEdit }) => {
      const [from, to] = ['old.asc', 'new.asc'].map((name) =>
        Uri.joinPath(workspace.workspaceFolders![0].uri, name),
      );
      const edit = new WorkspaceEdit();
      edit.renameFile(from, to);
      return workspace.applyEdit(edit);
    });
    await becomes(tabs, ['new.asc', 'preview of new.asc']);
    await retitle(' renamed');
    await preview.describes(/^Sample unsaved renamed/);
    await assertEditable('new.asc');
  });

  it('closes with a deleted file', async () => {
    await preview.open('gone.asc', SQUARE);
    await editor.evaluate(({ workspace, Uri, WorkspaceEdit }) => {
      const edit = new WorkspaceEdit();
      edit.deleteFile(Uri.joinPath(workspace.workspaceFolders![0].uri, 'gone.asc'));
      return workspace.applyEdit(edit);
    });
    await becomes(tabs, []);
  });

  it('follows a revert', async () => {
    await preview.open('revert.asc', SQUARE);
    await preview.pieceBox();
    const saved = await preview.picture();
    await assertEditable('revert.asc');
    await editor.execute('workbench.action.files.revert');
    await becomes(() => editor.text('revert.asc'), SQUARE);
    await becomes(async () => (await preview.picture()) === saved, true);
  });

  it('goes on editing and saving after the text is closed', async () => {
    await preview.open('alone.asc', SQUARE);
    const { width } = (await preview.canvas.boundingBox())!;
    await editor.execute('workbench.action.closeActiveEditor');
    await becomes(async () => (await preview.canvas.boundingBox())!.width > width, true);
    await assertEditable('alone.asc');
    await preview.hasFocus();
    await editor.page.keyboard.press('Control+S');
    await becomes(() => readFileSync(join(editor.folder, 'alone.asc'), 'utf8'), DRAGGED);
  });

  it('loses no unsaved change when it is closed', async () => {
    await preview.open('kept.asc', SQUARE);
    await assertEditable('kept.asc');
    await preview.hasFocus();
    await editor.page.locator('.editor-group-container.active .tab .tab-actions a').click();
    await editor.page
      .locator('.monaco-dialog-box')
      .getByRole('button', { name: 'Save', exact: true })
      .click();
    await becomes(tabs, ['kept.asc']);
    assert.equal(readFileSync(join(editor.folder, 'kept.asc'), 'utf8'), DRAGGED);
  });

  for (const [side, focus] of Object.entries({ text: 'First', preview: 'Second' })) {
    it(`follows Save As from untitled, given in the ${side}`, async () => {
      const name = `from-${side}.asc`;
      await editor.evaluate(async ({ window, workspace }, content) => {
        await window.showTextDocument(await workspace.openTextDocument({ language: 'jigwin', content }));
      }, SQUARE);
      await editor.execute('jigwin.showPreviewToSide');
      await preview.describes(/^Sample/);
      await editor.execute(`workbench.action.focus${focus}EditorGroup`);
      await editor.runCommand('File: Save As...');
      await editor.answerFileDialog(join(editor.folder, name));
      await becomes(() => existsSync(join(editor.folder, name)), true);
      await becomes(tabs, [name, `preview of ${name}`]);
      await preview.describes(/^Sample, a piece of 4/);
      await assertEditable(name);
    });
  }

  it('keeps two previews of one file in step', async () => {
    await preview.open('twice.asc', SQUARE);
    await editor.execute('workbench.action.focusSecondEditorGroup');
    await editor.execute('workbench.action.splitEditorDown');
    const second = new PreviewDriver(editor, 1);
    await second.button('Piece').click();
    await second.describes(/alone/);
    await assertEditable('twice.asc', second);
    await preview.frame.getByText('Vertex 3: 3, 4').waitFor();
    await preview.describes(/neighbours/);
  });

  it('keeps the previews of two files apart', async () => {
    await preview.open('one.asc', SQUARE);
    await editor.open('two.asc', SQUARE.replace('Sample', 'Other'));
    await editor.evaluate(({ commands, window }) =>
      commands.executeCommand('vscode.openWith', window.activeTextEditor!.document.uri, 'jigwin.preview', 3),
    );
    const second = new PreviewDriver(editor, 1);
    await retitle(' piece');
    await second.describes(/^Other piece/);
    await preview.describes(/^Sample,/);
  });

  it('recovers when the server is killed during typing', async () => {
    await preview.open('crash.asc', SQUARE);
    await retitle(' before');
    const [server] = serversOf(await editor.evaluate(() => process.pid));
    const typing = editor.type(' and after');
    process.kill(server, 'SIGKILL');
    await typing;
    await preview.describes(/^Sample before and after,/);
    await assertEditable('crash.asc');
  });
});
