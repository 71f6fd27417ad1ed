import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useEditor, type Editor } from '../harness/editor';
import { PreviewDriver } from '../harness/preview';
import { SQUARE } from '../harness/templates';
import { becomes, eventually } from '../harness/until';

const stored = (editor: Editor, name: string) => readFileSync(join(editor.folder, name), 'latin1');

async function saveAs(editor: Editor, name: string) {
  await editor.runCommand('File: Save As...');
  await editor.answerFileDialog(join(editor.folder, name));
  await eventually(async () =>
    assert.ok((await editor.tabs()).every((tab) => tab.split(' ').at(-1) === name)),
  );
}

describe('undo, with Auto Save on', () => {
  const editor = useEditor({ settings: { 'files.autoSave': 'afterDelay', 'explorer.confirmUndo': 'light' } });
  const press = (key: string) => editor.page.keyboard.press(`ControlOrMeta+${key}`);
  const version = () => editor.evaluate(({ window }) => window.activeTextEditor!.document.version);

  async function openCopy(name: string) {
    await editor.open(`source-of-${name}.asc`, SQUARE);
    await saveAs(editor, `${name}.asc`);
  }

  /** Undoes once too often, and then shows by a saved edit that the text is whole. */
  async function assertStops(name: string) {
    await editor.open(name);
    const before = await version();
    await press('z');
    await eventually(async () => assert.ok((await version()) > before));
    await becomes(() => editor.text(name), SQUARE);
    await press('End');
    await editor.type(' ');
    await becomes(() => stored(editor, name), `${SQUARE} `);
    // The editor loses track of an undo that comes while it is still saving.
    await becomes(() => editor.evaluate(({ window }) => window.activeTextEditor!.document.isDirty), false);
    await press('z');
    await becomes(() => stored(editor, name), SQUARE);
  }

  it('stops at the text that Save As wrote, also once the file is closed and reopened', async () => {
    await openCopy('reopened');
    await assertStops('reopened.asc');
    await editor.execute('workbench.action.closeAllEditors');
    await assertStops('reopened.asc');
  });

  it('stops there after a rename is undone', async () => {
    await openCopy('named');
    await editor.page.getByRole('treeitem', { name: 'named.asc', exact: true }).click();
    await editor.page.keyboard.press('F2');
    await editor.page.locator('.explorer-item input').fill('renamed.asc');
    await editor.page.keyboard.press('Enter');
    await becomes(() => editor.tabs(), ['renamed.asc']);
    await editor.page.locator('.explorer-item input').waitFor({ state: 'detached' });
    await editor.execute('workbench.files.action.focusFilesExplorer');
    await press('z');
    await becomes(() => editor.tabs(), ['named.asc']);
    await assertStops('named.asc');
  });

  it('stops there after Save As from plain text', async () => {
    await editor.open('notes.txt', SQUARE);
    await saveAs(editor, 'noted.asc');
    await assertStops('noted.asc');
  });

  it('stops there in a puzzle', async () => {
    const puzzle = '{ "version": 1 }';
    await editor.open('gift.txt', puzzle);
    await saveAs(editor, 'gift.jigsaw');
    // The puzzle's page takes the focus as it loads, even from behind the text.
    await editor.preview().locator('body[data-mode]').waitFor();
    await becomes(() => editor.page.evaluate(() => document.activeElement?.tagName), 'IFRAME');
    await editor.open('gift.jigsaw');
    const before = await version();
    await press('z');
    await eventually(async () => assert.ok((await version()) > before));
    await becomes(() => editor.text('gift.jigsaw'), puzzle);
  });

  it('stops there when the focus moves away at that moment', async () => {
    await openCopy('unfocused');
    await editor.open('unfocused.asc');
    const before = await version();
    await editor.evaluate(async ({ commands }) => {
      await Promise.all(['undo', 'workbench.action.quickOpen'].map((id) => commands.executeCommand(id)));
    });
    await eventually(async () => assert.ok((await version()) > before));
    await becomes(() => editor.text(), SQUARE);
  });

  it('passes an empty text that the user made, and still stops', async () => {
    await openCopy('emptied');
    await press('a');
    await editor.page.keyboard.press('Delete');
    await editor.type('#');
    await becomes(() => editor.text(), '#');
    await press('z');
    await becomes(() => editor.text(), '');
    await press('z');
    await becomes(() => editor.text(), SQUARE);
    await assertStops('emptied.asc');
  });

  it('empties a file that was empty when the user began', async () => {
    await editor.open('begun.asc', '');
    await editor.type('#');
    for (const key of ['z', 'Shift+z', 'z']) await press(key);
    await editor.type('!');
    await becomes(() => stored(editor, 'begun.asc'), '!');
  });
});

describe('a Windows-1252 template with unsaved changes and only its preview open, after a reload', () => {
  const editor = useEditor();
  const preview = new PreviewDriver(editor);
  const titled = (title: string) => SQUARE.replace('Sample', title);

  async function reloadWith(name: string, more: string) {
    await editor.open(name, Buffer.from(titled('Café'), 'latin1'));
    await editor.evaluate(async ({ commands, window }) => {
      await commands.executeCommand(
        'vscode.openWith',
        window.activeTextEditor!.document.uri,
        'jigwin.preview',
      );
      await commands.executeCommand('workbench.action.closeOtherEditors');
    });
    await becomes(() => editor.tabs(), [`preview of ${name}`]);
    await editor.evaluate(
      ({ workspace, WorkspaceEdit }, { name, more }) => {
        const document = workspace.textDocuments.find(({ uri }) => uri.path.endsWith(name))!;
        const edit = new WorkspaceEdit();
        edit.insert(document.uri, document.lineAt(1).range.end, more);
        return workspace.applyEdit(edit);
      },
      { name, more },
    );
    await editor.reload();
    await preview.describes(new RegExp(`^Café${more}`));
  }

  it('is saved as Windows-1252, then and later', async () => {
    await reloadWith('kept.asc', ' crème');
    await editor.execute('workbench.action.files.saveAll');
    await becomes(() => stored(editor, 'kept.asc'), titled('Café crème'));
    await editor.open('kept.asc');
    await editor.page.locator('.statusbar').getByText('Windows 1252').waitFor();
    // The editor names the encoding before it has read the converted file, and a key then would be a conflict.
    await editor.execute('workbench.action.files.revert');
    await editor.page.keyboard.press('ControlOrMeta+End');
    await editor.type(' ');
    await editor.execute('workbench.action.files.save');
    await becomes(() => stored(editor, 'kept.asc'), `${titled('Café crème')} `);
  });

  it('is copied as Windows-1252 by Save As', async () => {
    await reloadWith('original.asc', ' crème');
    await editor.execute('workbench.action.focusFirstEditorGroup');
    await saveAs(editor, 'copy.asc');
    await becomes(() => stored(editor, 'copy.asc'), titled('Café crème'));
    assert.equal(stored(editor, 'original.asc'), titled('Café'));
  });

  it('becomes UTF-8 only if its letters need that, and says so', async () => {
    await reloadWith('wider.asc', ' Łódź');
    await editor.execute('workbench.action.files.saveAll');
    await editor.notification('wider.asc was saved as UTF-8').waitFor();
    assert.equal(readFileSync(join(editor.folder, 'wider.asc'), 'utf8'), titled('Café Łódź'));
  });
});
