import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { svg } from '../../import/samples';
import { useEditor } from '../harness/editor';
import { ImportDriver, verticesIn } from '../harness/importing';
import { becomes, eventually } from '../harness/until';
import { write } from '../harness/workbench';

const DISC = svg('<circle cx="10" cy="10" r="8" fill="red"/>');

describe('a draft', () => {
  const editor = useEditor({
    files: { 'disc.svg': DISC, 'lost.svg': DISC },
  });
  const preview = new ImportDriver(editor);
  const detail = () => preview.slider('Detail').inputValue();

  async function press(key: string, times = 1) {
    for (let i = 0; i < times; i++) await editor.page.keyboard.press(`ControlOrMeta+${key}`);
  }

  async function setDetail(vertices: number, name: string) {
    await preview.slider('Detail').fill(String(vertices));
    await becomes(() => preview.rowCount(name), vertices);
    await preview.hasFocus();
  }

  async function importBesideText(name: string) {
    await preview.import(name, DISC);
    await editor.execute('workbench.action.moveEditorToRightGroup');
  }

  async function save(name: string) {
    await press('s');
    await becomes(() => preview.stored(name), await editor.text(name));
  }

  function showsDrawing() {
    return eventually(async () => {
      const [red, green] = await preview.pixelAt(await preview.fromMiddle(0, 0));
      assert.ok(red > green + 40 && (await preview.slider('Opacity').isVisible()));
    });
  }

  it('gives an imported picture the whole editor area, with its text in the tab behind', async () => {
    const widthOf = async (selector: string) => (await editor.page.locator(selector).boundingBox())!.width;
    await editor.open('left.txt', '');
    for (const name of ['one-group', 'two-groups', 'maximized']) {
      if (name === 'two-groups') await editor.execute('workbench.action.newGroupRight');
      write(join(editor.folder, `${name}.svg`), DISC);
      await preview.start(`${name}.svg`);
      await editor.page.locator('.tab.active', { hasText: `Preview ${name}.asc` }).waitFor();
      await becomes(() => widthOf('.editor-group-container.active'), await widthOf('.part.editor'));
      await eventually(async () => assert.ok((await editor.tabs()).includes(`${name}.asc`)));
    }
  });

  for (const [side, group] of Object.entries({ text: 'First', preview: 'Second' })) {
    const name = `${side}.asc`;
    it(`stops undoing at its first outline, before and after a save, in the ${side}`, async () => {
      await importBesideText(`${side}.svg`);
      const first = await editor.text(name);
      await setDetail(9, name);
      await editor.execute(`workbench.action.focus${group}EditorGroup`);
      for (const time of ['unsaved', 'saved']) {
        await press('z', 3);
        await becomes(() => editor.text(name), first);
        await becomes(detail, '200');
        await press('Shift+z');
        await becomes(() => preview.rowCount(name), 9);
        await becomes(detail, '9');
        if (time === 'unsaved') await save(name);
      }
      assert.equal(await editor.notification(/./).count(), 0);
    });
  }

  it('stops undoing at the starter that it began as', async () => {
    await editor.execute('jigwin.newTemplate', 'heart');
    const first = preview.stored('heart.asc');
    await editor.type('Mine');
    await preview.describes(/^Mine/);
    await press('z', 5);
    await becomes(() => editor.text('heart.asc'), first);
    await preview.describes(/^Heart/);
    await press('Shift+z', 5);
    await preview.describes(/^Mine/);
  });

  it('inherits no undo history from a deleted draft', async () => {
    await preview.import('again.svg', DISC);
    await editor.deleteFiles(['again.asc']);
    await becomes(() => editor.tabs(), []);
    await preview.import('again.svg');
    await setDetail(9, 'again-2.asc');
    await press('z', 3);
    await becomes(detail, '200');
    await press('y');
    await becomes(detail, '9');
  });

  it('is a file of its own for each import of one drawing', async () => {
    await preview.import('disc.svg');
    await preview.start('disc.svg');
    await becomes(
      () => editor.tabs(),
      ['disc-2.asc', 'disc.asc', 'preview of disc-2.asc', 'preview of disc.asc'],
    );
    const second = new ImportDriver(editor, 1);
    await second.slider('Detail').fill('7');
    await becomes(() => second.rowCount('disc-2.asc'), 7);
    await editor.execute('workbench.action.files.saveAll');
    await second.describes(/^Disc, a piece of 7/);
    assert.ok(verticesIn(preview.stored('disc.asc')).length > 7);
  });

  it('outlasts the closing of its preview, or of its text', async () => {
    await importBesideText('closed.svg');
    const text = await editor.text('closed.asc');
    await editor.execute('workbench.action.closeActiveEditor');
    await becomes(() => editor.tabs(), ['closed.asc']);
    assert.equal(await editor.text(), text);
    await editor.execute('jigwin.showPreviewToSide');
    await preview.slider('Detail').waitFor();
    await editor.execute('workbench.action.focusFirstEditorGroup');
    await editor.execute('workbench.action.closeActiveEditor');
    await becomes(() => editor.tabs(), ['preview of closed.asc']);
    await setDetail(6, 'closed.asc');
  });

  it('takes its preview, drawing and controls along on Save As', async () => {
    await preview.import('moved.svg', DISC);
    await setDetail(9, 'moved.asc');
    await editor.runCommand('File: Save As...');
    await editor.answerFileDialog(join(editor.folder, 'ball.asc'));
    await becomes(() => editor.tabs(), ['ball.asc', 'preview of ball.asc']);
    await becomes(detail, '9');
    await showsDrawing();
    await setDetail(5, 'ball.asc');
    await press('z');
    await becomes(detail, '9');
    const version = () =>
      editor.evaluate(
        ({ workspace }) => workspace.textDocuments.find(({ uri }) => uri.path.endsWith('/ball.asc'))!.version,
      );
    const before = await version();
    await press('z');
    await eventually(async () => assert.ok((await version()) > before));
    await becomes(() => preview.rowCount('ball.asc'), 9);

    await save('ball.asc');
    await editor.execute('workbench.action.closeAllEditors');
    await preview.open('ball.asc');
    const reopened = await version();
    await press('z');
    await eventually(async () => assert.ok((await version()) > reopened));
    await becomes(() => preview.rowCount('ball.asc'), 9);
  });

  it('keeps its drawing, controls and view through saving and a reload', async () => {
    await preview.import('reloaded.svg', DISC);
    await setDetail(9, 'reloaded.asc');
    await save('reloaded.asc');
    await showsDrawing();
    await preview.button('Neighbours').click();
    await preview.describes(/neighbours/);
    await editor.reload();
    await becomes(detail, '9');
    await preview.describes(/neighbours/);
    await preview.button('Piece').click();
    await showsDrawing();
    await setDetail(5, 'reloaded.asc');
  });

  it('lets go of its drawing on request, and says when that is missing', async () => {
    await preview.import('done.svg', DISC);
    await preview.button(/Finish tracing/).click();
    await preview.slider('Detail').waitFor({ state: 'hidden' });
    await preview.slider('Opacity').waitFor({ state: 'hidden' });
    await editor.closeAll();

    await preview.import('lost.svg');
    await editor.closeAll();
    rmSync(join(editor.folder, 'lost.svg'));
    await preview.open('lost.asc');
    await preview.frame.getByText('lost.svg is missing').waitFor();
    await preview.describes(/^Lost, a piece/);
  });
});
