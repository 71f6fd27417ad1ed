import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { ROOT } from '../../../scripts/vsix';
import { paint, png } from '../../import/samples';
import { runJigwin } from '../../cli/jigwin';
import { useEditor } from '../harness/editor';
import { PreviewDriver } from '../harness/preview';
import { SQUARE } from '../harness/templates';
import { becomes } from '../harness/until';

const CAT = readFileSync(join(ROOT, 'examples/cat.asc'));
const PHOTO = png(paint(90, 60, (x, y) => [2 * x, 4 * y, 120]));

describe('Export', () => {
  const editor = useEditor({ files: { 'cat.asc': CAT, 'photo.png': PHOTO, 'original.png': PHOTO } });
  const preview = new PreviewDriver(editor);
  const dialog = () => editor.page.locator('.quick-input-box input');

  async function exportAs(name: string, offered: string, command = 'Export Picture') {
    await editor.runCommand(`Jigwin: ${command}`);
    await becomes(() => dialog().inputValue(), join(editor.folder, offered));
    await editor.answer(join(editor.folder, name));
  }

  /** `remarks` is all else that the notification says. */
  async function assertSavedAsRendered(name: string, remarks: RegExp, ...flags: string[]) {
    const said = await editor
      .notification(`Saved ${name}.`)
      .locator('.notification-list-item-message')
      .textContent();
    assert.match(said!.slice(`Saved ${name}.`.length).trim(), remarks);
    const { status } = await runJigwin(['render', 'cat.asc', '-o', `rendered-${name}`, ...flags], {
      cwd: editor.folder,
    });
    assert.equal(status, 0);
    const [saved, rendered] = [name, `rendered-${name}`].map((file) =>
      readFileSync(join(editor.folder, file)),
    );
    // The editor's Node may compress otherwise than ours.
    const content = (bytes) => (name.endsWith('.png') ? Buffer.from(decode(bytes).data) : bytes);
    assert.ok(content(saved).equals(content(rendered)));
    await editor.execute('notifications.clearAll');
  }

  it('saves the default view from the text, as the command line does', async () => {
    await editor.open('cat.asc');
    await exportAs('plain.svg', 'cat-neighbours.png');
    await assertSavedAsRendered('plain.svg', /^No preview is open, so it holds the Neighbours view\.$/);
  });

  it('saves the view, grid and picture on screen, though the picture’s file changes or goes', async () => {
    await preview.open('cat.asc');
    await preview.button('Puzzle').click();
    await preview.button('Picture…').click();
    await editor.answerFileDialog(join(editor.folder, 'photo.png'));
    await preview.button('photo.png').waitFor();
    await preview.frame.getByLabel('Columns').fill('6');
    await preview.frame.getByLabel('Rows', { exact: true }).fill('5');
    const asShown = ['--grid', '6x5', '--picture', 'original.png'];

    writeFileSync(join(editor.folder, 'photo.png'), png(paint(9, 9, () => [0, 0, 0])));
    await exportAs('cut.png', 'cat-puzzle.png');
    await assertSavedAsRendered('cut.png', /^$/, ...asShown);

    rmSync(join(editor.folder, 'photo.png'));
    await preview.button('Play').click();
    await preview.frame.getByRole('timer').waitFor();
    await exportAs('gift.html', 'cat-puzzle.html', 'Export Puzzle to Give Away');
    await assertSavedAsRendered('gift.html', /^It has a cut of its own/, ...asShown);
  });

  it('saves a cut file of the width that it asks for, whatever the view', async () => {
    await preview.open('cat.asc');
    await preview.button('Piece').click();
    await exportAs('board.dxf', 'cat-cuts.svg', 'Export Cut File');
    await editor.page.getByText('In millimetres, for 6×6 pieces').waitFor();
    await dialog().fill('3');
    await editor.page.getByText('Give a width from 10 to 5000 mm.').waitFor();
    await editor.answer('297,5 mm');
    const remarks = /^It has a cut of its own\..* The narrowest part is [\d.]+ mm/;
    await assertSavedAsRendered('board.dxf', remarks, '--cut', '297.5');
  });

  it('says why a text that cannot be drawn is not saved', async () => {
    await editor.open('broken.asc', SQUARE.replace('2, 4, 0', '2, four, 0'));
    await editor.runCommand('Jigwin: Export Picture');
    await editor.notification('No picture was saved. Line 5:').waitFor();
    await editor.runCommand('Jigwin: Export Puzzle to Give Away');
    await editor.notification(/No game was saved\. Line 5:.*broken\.asc/).waitFor();
  });
});
