import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { readPuzzleFile } from '../../../core/jigsaw/puzzle-file';
import { ROOT } from '../../../scripts/vsix';
import { runJigwin } from '../../cli/jigwin';
import { paint, png } from '../../import/samples';
import { useEditor } from '../harness/editor';
import { PreviewDriver } from '../harness/preview';
import { PuzzleEditorDriver } from '../harness/puzzle';
import { MISNUMBERED } from '../harness/templates';
import { becomes, eventually } from '../harness/until';
import { write } from '../harness/workbench';

const example = (name: string) => readFileSync(join(ROOT, 'examples', `${name}.asc`), 'utf8');
const PHOTO = png(paint(600, 400, (x, y) => [x / 3, y / 2, 160]));
const STARTERS = ['butterfly', 'cat', 'fish', 'heart'];
const SMALL = {
  version: 1,
  picture: 'photo.png',
  grid: { columns: 9, rows: 6 },
  pieces: [{ template: 'pieces/cat.asc', x: 2.5, y: 2.5, size: 2 }],
};

describe('the puzzle editor', () => {
  const editor = useEditor({
    files: {
      'photo.png': PHOTO,
      ...Object.fromEntries(STARTERS.map((name) => [`pieces/${name}.asc`, example(name)])),
    },
  });
  const page = new PuzzleEditorDriver(editor);
  const inFolder = (name: string) => join(editor.folder, name);
  const stored = (name: string) => readPuzzleFile(readFileSync(inFolder(name), 'utf8'));
  const pieces = async () => (await page.puzzle()).pieces;
  const paths = async () => (await pieces()).map(({ template }) => template);
  const problems = () => page.problems();

  async function jigwin(...args: string[]) {
    const { status, stderr } = await runJigwin(args, { cwd: editor.folder });
    assert.equal(status, 0, stderr);
  }

  async function rename(...pairs: [string, string][]) {
    await editor.evaluate(({ workspace, Uri, WorkspaceEdit }, pairs) => {
      const edit = new WorkspaceEdit();
      const at = (name) => Uri.joinPath(workspace.workspaceFolders![0].uri, name);
      for (const [from, to] of pairs) edit.renameFile(at(from), at(to));
      return workspace.applyEdit(edit);
    }, pairs);
  }

  it('makes a gift with a name in it, which reopens as it was and exports as the command renders it', async () => {
    await jigwin('import', '--text', 'Oma', '-o', 'pieces/oma.asc');
    await editor.runCommand('Jigwin: New Puzzle');
    await editor.pick('photo.png');
    await editor.page.getByText('pieces/oma.asc').waitFor();
    await editor.page.locator('.quick-input-header').getByRole('checkbox').click();
    await editor.page.getByRole('button', { name: 'OK' }).click();
    await page.loaded();
    page.name = 'photo.jigsaw';
    const { grid } = await page.puzzle();
    assert.deepEqual([grid, (await pieces()).length, await problems()], [{ columns: 12, rows: 8 }, 5, []]);

    await page.fill('Title', 'For Oma');
    await page.fill('Message', 'Happy <80th> birthday!');
    await page.frame.getByLabel('Corners').fill('0.3');
    await page.button('Crop').click();
    await page.press('+', 'ArrowLeft');
    await eventually(async () => assert.ok((await page.puzzle()).crop.x > 0.5));
    await page.button('Cut File…').click();
    await editor.answerFileDialog(inFolder('gift.svg'));
    await editor.page.getByText('In millimetres, for 12×8 pieces').waitFor();
    await editor.answer('150');
    await editor.notification('Saved gift.svg').waitFor();
    await editor.execute('workbench.action.files.save');
    await editor.closeAll();

    await page.open('photo.jigsaw');
    const shown = ['Title', 'Message', 'Corners', 'Board width'].map((label) =>
      page.frame.getByLabel(label).inputValue(),
    );
    assert.deepEqual(await Promise.all(shown), ['For Oma', 'Happy <80th> birthday!', '0.3', '150']);
    for (const [label, name] of [
      ['Export Web Page…', 'gift.html'],
      ['Print…', 'gift.png'],
    ]) {
      await page.button(label).click();
      await editor.answerFileDialog(inFolder(name));
      await editor.notification(`Saved ${name}`).waitFor();
      await editor.execute('notifications.clearAll');
    }
    for (const name of ['gift.svg', 'gift.html', 'gift.png']) {
      await jigwin(
        'render',
        'photo.jigsaw',
        '-o',
        `rendered-${name}`,
        ...(name === 'gift.html' ? [] : ['--cut', '150']),
      );
      const [saved, rendered] = [name, `rendered-${name}`].map((file) => readFileSync(inFolder(file)));
      // The editor's Node may compress otherwise than ours.
      const content = (bytes) => (name === 'gift.png' ? Buffer.from(decode(bytes).data) : bytes);
      assert.ok(content(saved).equals(content(rendered)), name);
      assert.ok(!saved.includes(editor.home), name);
    }
  });

  it('makes one undo step of each gesture, and stops at the file as it was', async () => {
    await page.open('undo.jigsaw', SMALL);
    const original = await editor.text('undo.jigsaw');
    const at = await page.projection();
    await page.drag(at({ x: 2.4, y: 3 }), at({ x: 5.4, y: 3 }));
    await page.press('m');
    await page.frame.getByLabel('Pieces', { exact: true }).selectOption('About 24');
    await page.button('Shuffle the Cut').click();
    const summary = async () => {
      const { seed, grid, pieces } = await page.puzzle();
      return [seed !== 1, grid.columns, pieces[0].mirror, Math.round(10 * pieces[0].x)];
    };
    for (const step of [
      [true, 6, true, 37],
      [false, 6, true, 37],
      [false, 9, true, 55],
      [false, 9, false, 55],
      [false, 9, false, 25],
    ]) {
      await becomes(summary, step);
      await page.press('Control+Z');
    }
    assert.equal(await editor.text('undo.jigsaw'), original);
    await becomes(() => page.frame.getByLabel('Columns').inputValue(), '9');
  });

  it('adds pieces from thumbnails by a click or a drag, and a starter becomes a file', async () => {
    await page.open('add.jigsaw', SMALL);
    await page.button('Add Fish').click();
    await page.frame.getByRole('status').getByText('Fish').waitFor();
    const { x, y } = (await page.button('Add Apple').boundingBox())!;
    await page.drag({ x: x + 20, y: y + 20 }, (await page.projection())({ x: 2.5, y: 2.5 }));
    await becomes(paths, ['pieces/cat.asc', 'pieces/fish.asc', 'apple.asc']);
    assert.ok(existsSync(inFolder('apple.asc')));
    await becomes(problems, ['Cat and Apple overlap.']);
    await editor.runCommand('Jigwin: Export Cut File');
    await editor.notification(/No cut file was saved.*overlap/).waitFor();
    await page.button('Remove (Delete)').click();
    await becomes(problems, []);
    await becomes(paths, ['pieces/cat.asc', 'pieces/fish.asc']);
  });

  it('marks thin parts in millimetres, and enlarges or thickens the piece', async () => {
    write(inFolder('thin/apple.asc'), example('apple'));
    await page.open('thin.jigsaw', {
      ...SMALL,
      pieces: [{ template: 'thin/apple.asc', x: 4.5, y: 3, size: 1.7 }],
    });
    await page.fill('Board width', '270');
    await eventually(async () => assert.match((await problems())[0], /^Apple .* 1\.\d mm\.$/));
    await page.button('Enlarge').click();
    await eventually(async () => assert.ok((await pieces())[0].size > 2));
    await becomes(problems, []);
    await page.press('Control+Z');
    await page.button('Thicken').click();
    await becomes(paths, ['thin/apple-thick.asc']);
    await becomes(problems, []);
    assert.equal(readFileSync(inFolder('thin/apple.asc'), 'utf8'), example('apple'));
  });

  it('follows a template and the picture as they break, go missing and come back', async () => {
    write(inFolder('live/a.asc'), example('cat'));
    write(inFolder('live/a.png'), PHOTO);
    const puzzle = { ...SMALL, picture: 'live/a.png', pieces: [{ template: 'live/a.asc', x: 3, y: 3 }] };
    await page.open('live.jigsaw', puzzle);
    write(inFolder('live/a.asc'), MISNUMBERED);
    await becomes(problems, ['live/a.asc has errors.']);
    rmSync(inFolder('live'), { recursive: true });
    await becomes(problems, ['live/a.png: The file is missing.', 'live/a.asc is missing.']);
    assert.deepEqual(await paths(), ['live/a.asc']);
    write(inFolder('live/a.png'), PHOTO);
    await becomes(problems, ['live/a.asc is missing.']);
    await page.button('Replace…').click();
    await editor.answerFileDialog(inFolder('pieces/heart.asc'));
    await becomes(paths, ['pieces/heart.asc']);
    await becomes(problems, []);
  });

  it('keeps its paths right through renames, open or closed, and through Save As', async () => {
    write(inFolder('old/a.asc'), example('cat'));
    write(inFolder('b.png'), PHOTO);
    const puzzle = { ...SMALL, picture: 'b.png', pieces: [{ template: 'old/a.asc', x: 3, y: 3 }] };
    write(inFolder('closed.jigsaw'), JSON.stringify(puzzle));
    await page.open('open.jigsaw', puzzle);
    const links = (name: string) => () => [stored(name).picture, stored(name).pieces[0].template];
    await rename(['old', 'new']);
    await becomes(links('open.jigsaw'), ['b.png', 'new/a.asc']);
    await becomes(links('closed.jigsaw'), ['b.png', 'new/a.asc']);
    await rename(['open.jigsaw', 'new/open.jigsaw'], ['b.png', 'new/c.png']);
    await becomes(links('new/open.jigsaw'), ['c.png', 'a.asc']);
    await becomes(links('closed.jigsaw'), ['new/c.png', 'new/a.asc']);
    await page.loaded();
    await becomes(problems, []);
    await editor.runCommand('File: Save As...');
    await editor.answerFileDialog(inFolder('copy.jigsaw'));
    await becomes(links('copy.jigsaw'), ['new/c.png', 'new/a.asc']);
  });

  it('says what is wrong with its text, and leaves that alone', async () => {
    const broken = '{\n  "version": 1\n  "grid": { "columns": 4, "rows": 3 }\n}\n';
    await page.open('broken.jigsaw', broken);
    await page.frame.getByText('Line 3 is not valid JSON').waitFor();
    await page.button('Open as Text').click();
    await becomes(() => editor.evaluate(({ window }) => window.activeTextEditor?.document.getText()), broken);
    await editor.execute('cursorDown');
    await editor.execute('cursorEnd');
    await editor.type(',');
    await page.frame.getByText('Cut into 12 pieces').waitFor();
    await page.frame.getByRole('alert').waitFor({ state: 'hidden' });
  });

  it('starts a puzzle in an empty file, and gives it a grid that suits a picture', async () => {
    write(inFolder('tall.png'), png(paint(200, 400, () => [9, 99, 199])));
    await page.open('empty.jigsaw', '');
    await page.button('Start a Puzzle').click();
    await page.button('Picture').click();
    await editor.answerFileDialog(inFolder('tall.png'));
    await becomes(async () => (await page.puzzle()).grid, { columns: 7, rows: 14 });
  });

  it('keeps a game when the tab is closed, and unsaved changes through a reload', async () => {
    const picture = () =>
      page.frame.locator('.resting').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const play = async () => {
      await page.button('Play').click();
      await page.frame.getByRole('timer').waitFor();
    };
    await page.open('game.jigsaw', SMALL);
    await play();
    const scattered = await picture();
    await page.press('n', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Enter', 'Escape');
    await page.button('Faint picture').click();
    await page.frame.getByRole('button', { name: 'Faint picture', pressed: false }).waitFor();
    const played = await picture();
    assert.notEqual(played, scattered);
    await editor.closeAll();
    await page.open('game.jigsaw');
    await play();
    assert.ok((await picture()) === played);

    await page.button('Arrange').click();
    await page.fill('Title', 'Unsaved');
    await becomes(async () => (await page.puzzle()).title, 'Unsaved');
    await play();
    await editor.reload();
    await page.frame.getByRole('button', { name: 'Faint picture', pressed: false }).waitFor();
    assert.equal((await page.puzzle()).title, 'Unsaved');
  });

  it('offers the puzzle that release 0.2.0 left in a preview as a file', async () => {
    const state = readFileSync(join(ROOT, 'test/released/0.2.0/preview-puzzle.json'), 'utf8');
    await new PreviewDriver(editor).open('pieces/cat.asc');
    // What the page's own `setState` calls.
    await editor.page
      .locator('iframe.webview')
      .contentFrame()
      .locator('body')
      .evaluate(
        (_, state) => globalThis.__vscode_post_message__('do-update-state', state),
        state.replaceAll('/home/ann/pieces', editor.folder),
      );
    await editor.reload();
    await editor
      .notification('Puzzles are now files')
      .getByRole('button', { name: 'Save as a Puzzle' })
      .click();
    const { grid, picture, pieces } = await eventually(() => stored('pieces/cat.jigsaw'));
    assert.deepEqual([grid, picture], [{ columns: 7, rows: 7 }, '../photo.png']);
    // The heart's file is gone, so it is written from the outline that the preview held.
    assert.deepEqual(
      pieces.map(({ template, x, y }) => [template, Math.floor(x), Math.floor(y)]),
      [
        ['cat.asc', 5, 2],
        ['heart-2.asc', 2, 3],
      ],
    );
    await jigwin('render', 'pieces/cat.jigsaw', '-o', 'old.json');
  });
});
