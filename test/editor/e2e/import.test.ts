import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENDLESS_SVG, jpeg, paint, svg } from '../../pictures/samples';
import { useEditor } from '../harness/editor';
import { becomes, eventually } from '../harness/until';

const RED_DISC = '<circle cx="10" cy="10" r="8" fill="red"/>';

describe('Import Drawing', () => {
  const editor = useEditor({
    settings: { 'jigwin.author': 'Ann' },
    files: {
      'red_disc.svg': svg(RED_DISC),
      'kept.svg': svg(RED_DISC),
      'kept.asc': 'mine',
      'bars.svg': svg('<path d="M2 2h16v6H2zM2 11h16v7H2z"/>'),
      'photo.jpg': jpeg(
        paint(200, 150, (x, y) => (Math.hypot(x - 100, y - 75) < 50 ? [0, 0, 0] : [230, 230, 220])),
      ),
      'points.csv': 'x;y\n0;0\n4,5;0\n4,5;3\n0;3\n',
      'endless.svg': ENDLESS_SVG,
      'words.svg': svg('<text>Tom</text>'),
    },
  });
  const slider = (name) => editor.preview().getByRole('slider', { name });
  const rowCount = async (name) => (await editor.text(name)).match(/^\d+,/gm).length;
  const undo = () => editor.page.keyboard.press('ControlOrMeta+z');
  const dialogButton = (name) => editor.page.locator('.monaco-dialog-box').getByRole('button', { name });

  async function importFromExplorer(name) {
    await editor.page.getByRole('treeitem', { name }).click({ button: 'right' });
    // The menu ignores a click that comes at once, but not a key.
    await editor.page.getByRole('menuitem', { name: 'Import Drawing' }).hover();
    await editor.page.keyboard.press('Enter');
  }

  async function importAndWait(name) {
    await importFromExplorer(name);
    await slider('Detail').waitFor();
  }

  it('opens a clean, unsaved template with the drawing behind it', async () => {
    await importAndWait('red_disc.svg');
    assert.match(
      await editor.text('red_disc.asc'),
      /^Jigwin piece.*\r\nTitle: Red Disc\r\nAuthor: Ann\r\nCorners: 1,/,
    );
    assert.equal(existsSync(join(editor.folder, 'red_disc.asc')), false);
    await eventually(async () => {
      const [red, green] = await editor
        .preview()
        .locator('canvas')
        .first()
        .evaluate((canvas) => [
          ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
        ]);
      assert.ok(red > green + 40, `red ${red}, green ${green}`);
    });
  });

  it('makes each change of a control one undo step, which the controls follow', async () => {
    await importAndWait('red_disc.svg');
    const original = await editor.text('red_disc.asc');
    for (const vertices of [12, 6]) {
      await slider('Detail').fill(String(vertices));
      await becomes(() => rowCount('red_disc.asc'), vertices);
    }
    await undo();
    await becomes(() => rowCount('red_disc.asc'), 12);
    await becomes(() => slider('Detail').inputValue(), '12');
    await undo();
    await becomes(() => editor.text('red_disc.asc'), original);
    await becomes(() => slider('Detail').inputValue(), '200');
  });

  it('says what was left out, and joins it on request', async () => {
    await importAndWait('bars.svg');
    await editor.notification(/Left out 1 part/).waitFor();
    await slider('Joining').fill('25');
    await eventually(async () => assert.match(await editor.text('bars.asc'), /^1, +2\.0+, +2\.0+\r$/m));
  });

  it('asks before it replaces an outline edited by hand, and keeps the metadata', async () => {
    await importAndWait('red_disc.svg');
    await editor.evaluate(async (vscode) => {
      await vscode.window.visibleTextEditors[0].edit((edit) => {
        edit.insert(new vscode.Position(1, 7), 'Big ');
        edit.insert(new vscode.Position(4, 0), 'A note under the corners\r\n');
        edit.insert(new vscode.Position(5, 999), '1');
      });
    });
    const edited = await editor.text('red_disc.asc');
    await slider('Detail').fill('8');
    await dialogButton('Cancel').click();
    await becomes(() => slider('Detail').inputValue(), '200');
    assert.equal(await editor.text('red_disc.asc'), edited);

    await slider('Detail').fill('8');
    await dialogButton('Trace Again').click();
    await becomes(() => rowCount('red_disc.asc'), 8);
    assert.match(await editor.text('red_disc.asc'), /Title: Big Red Disc.*A note under the corners/s);
  });

  it('saves beside the drawing under a free name, and keeps its controls', async () => {
    await importAndWait('kept.svg');
    const text = await editor.text('kept-2.asc');
    await editor.runCommand('File: Save As...');
    await becomes(
      () => editor.page.locator('.quick-input-box input').inputValue(),
      join(editor.folder, 'kept-2.asc'),
    );
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await becomes(() => readFileSync(join(editor.folder, 'kept-2.asc'), 'utf8'), text);
    assert.equal(readFileSync(join(editor.folder, 'kept.asc'), 'utf8'), 'mine');
    const unsavedTabs = (vscode) =>
      vscode.window.tabGroups.all
        .flatMap(({ tabs }) => tabs)
        .filter(({ input }) => input.uri.scheme === 'untitled').length;
    await becomes(() => editor.evaluate(unsavedTabs), 0);
    await slider('Detail').fill('8');
    await editor.open('kept-2.asc');
    await becomes(() => rowCount(), 8);
  });

  it('keeps the outline when a threshold leaves no ink', async () => {
    await importAndWait('photo.jpg');
    const [text, threshold] = [await editor.text('photo.asc'), await slider('Threshold').inputValue()];
    await slider('Threshold').fill('99');
    await editor.notification(/threshold of 99%/).waitFor();
    await becomes(() => slider('Threshold').inputValue(), threshold);
    assert.equal(await editor.text('photo.asc'), text);
  });

  it('imports a point list from the palette', async () => {
    await editor.runCommand('Jigwin: Import Drawing');
    await editor.pick('points.csv');
    await eventually(async () => assert.match(await editor.text('points.asc'), /^3, +4\.5, +3\.0\r$/m));
    await editor.preview().locator('canvas').first().waitFor();
  });

  it('names the cause of a refusal', async () => {
    await importFromExplorer('words.svg');
    await editor.notification(/Cannot import words\.svg.*Live text/).waitFor();
  });

  it('shows progress for long work, which can be cancelled', async () => {
    await importFromExplorer('endless.svg');
    const progress = editor.notification('Importing endless.svg');
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await progress.waitFor({ state: 'hidden' });
    await assert.rejects(editor.text('endless.asc'), /not an open document/);
  });
});
