import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/vsix';
import { paint, png } from '../../pictures/samples';
import { jigwin } from '../../cli/jigwin';
import { useEditor } from '../harness/editor';
import { PreviewDriver } from '../harness/preview';
import { SQUARE } from '../harness/templates';
import { becomes } from '../harness/until';

const CAT = readFileSync(join(ROOT, 'examples/cat.asc'));
const PHOTO = png(paint(90, 60, (x, y) => [2 * x, 4 * y, 120]));

describe('Export Picture', () => {
  const editor = useEditor({ files: { 'cat.asc': CAT, 'photo.png': PHOTO } });
  const preview = new PreviewDriver(editor);
  const dialog = () => editor.page.locator('.quick-input-box input');

  async function exportAs(name: string, offered: string) {
    await editor.runCommand('Jigwin: Export Picture');
    await becomes(() => dialog().inputValue(), join(editor.folder, offered));
    await editor.answer(join(editor.folder, name));
  }

  async function assertSavedAsRendered(name: string, ...flags: string[]) {
    await editor.notification(`Saved ${name}.`).waitFor();
    const { status } = jigwin(['render', 'cat.asc', '-o', `rendered-${name}`, ...flags], {
      cwd: editor.folder,
    });
    assert.equal(status, 0);
    const [saved, rendered] = [name, `rendered-${name}`].map((file) =>
      readFileSync(join(editor.folder, file)),
    );
    assert.ok(saved.equals(rendered));
  }

  it('saves the default view from the text, as the command line does', async () => {
    await editor.open('cat.asc');
    await exportAs('plain.svg', 'cat-neighbours.png');
    await assertSavedAsRendered('plain.svg');
  });

  it('saves the preview’s view, grid and picture, and says if that picture is gone', async () => {
    await preview.open('cat.asc');
    await preview.button('Puzzle').click();
    await preview.frame.getByLabel('Rows').fill('4');
    await preview.button('Picture…').click();
    await becomes(async () => (await dialog().inputValue()).startsWith(editor.folder), true);
    await editor.answer(join(editor.folder, 'photo.png'));
    await preview.button('photo.png').waitFor();
    await exportAs('cut.png', 'cat-puzzle.png');
    await assertSavedAsRendered('cut.png', '--grid', '6x4', '--picture', 'photo.png');

    rmSync(join(editor.folder, 'photo.png'));
    await exportAs('lost.png', 'cat-puzzle.png');
    await editor.notification('No picture was saved. photo.png: The file cannot be read').waitFor();
    assert.ok(!existsSync(join(editor.folder, 'lost.png')));
  });

  it('says why a text that cannot be drawn is not saved', async () => {
    await editor.open('broken.asc', SQUARE.replace('2, 4, 0', '2, four, 0'));
    await editor.runCommand('Jigwin: Export Picture');
    await editor.notification('No picture was saved. Line 5:').waitFor();
  });
});
