import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkText } from '../../../core/check/check';
import { buildScene } from '../../../core/puzzle/scene';
import { FITTED } from '../../../pages/canvas/viewport';
import { Game } from '../../../pages/game/game';
import { Player } from '../../../pages/game/player';
import { ROOT } from '../../../scripts/vsix';
import { dragsHome, keysToSolve } from '../../pages/game/solver';
import { useEditor } from '../harness/editor';
import { PreviewDriver } from '../harness/preview';
import { becomes } from '../harness/until';

const CAT = readFileSync(join(ROOT, 'examples/cat.asc'), 'utf8');
const SEED = 12;

describe('Play', () => {
  const editor = useEditor({ files: { 'cat.asc': CAT } });
  const preview = new PreviewDriver(editor);
  const progress = () => preview.frame.locator('.progress').textContent();

  async function enterSeed(seed: number) {
    await preview.frame.getByLabel('Seed').fill(String(seed));
    await preview.frame.getByLabel('Seed').press('Enter');
  }

  /** Starts a 3×3 game, and gives its twin, which tells where the pieces lie. */
  async function startGame() {
    await preview.open('cat.asc');
    await preview.button('Puzzle').click();
    for (const side of ['Columns', 'Rows']) await preview.frame.getByLabel(side, { exact: true }).fill('3');
    await preview.button('Play').click();
    await enterSeed(SEED);
    await becomes(progress, '0 of 8 joins');

    const table = preview.frame.getByRole('application', { name: 'Jigsaw puzzle' });
    const box = (await table.boundingBox())!;
    const scene = buildScene(checkText(CAT).outline!, { view: 'puzzle', grid: { columns: 3, rows: 3 } });
    return { table, box, twin: new Player(new Game(scene, SEED, box), { size: box, camera: FITTED }) };
  }

  /** The twin makes the same moves. */
  async function dragPieces(box, twin, count = Infinity) {
    const { mouse } = editor.page;
    for (const { from, to } of dragsHome(twin)) {
      if (count-- === 0) break;
      await mouse.move(box.x + from.x, box.y + from.y);
      await mouse.down();
      await mouse.move(box.x + to.x, box.y + to.y, { steps: 3 });
      await mouse.up();
      twin.press(from);
      twin.move(to);
      twin.release();
      await becomes(progress, twin.progress);
    }
  }

  it('is solved with the pointer, says so, and never edits the file', async () => {
    const { box, twin } = await startGame();
    const middleOfBoard = () =>
      preview.frame.locator('canvas.resting').evaluate((canvas: HTMLCanvasElement) => {
        return canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
      });
    assert.ok((await middleOfBoard()) < 255);

    await dragPieces(box, twin);
    await preview.frame.getByText('Finished! Every piece is in its place.').waitFor();
    assert.equal(await middleOfBoard(), 255);
    assert.equal(await editor.text('cat.asc'), CAT);

    await preview.button('Play again').click();
    await becomes(progress, '0 of 8 joins');
  });

  it('is solved with the keys, and gives the editor back on Stop', async () => {
    const { table, twin } = await startGame();
    await table.focus();
    const press = async (name: string, shift = false) => {
      twin.keyDown({ name, shift });
      await editor.page.keyboard.press(shift ? `Shift+${name}` : name);
    };
    await press('n');
    await press('Delete');
    for (const key of keysToSolve(twin)) await press(key.name, key.shift);
    await becomes(progress, 'Finished!');
    assert.equal(await editor.text('cat.asc'), CAT);

    await preview.button('Stop').click();
    await preview.frame.getByRole('application', { name: 'Piece editor' }).waitFor();
  });

  it('undoes a move and not the text, and goes on after another view and a reload', async () => {
    const { box, twin } = await startGame();
    await editor.evaluate(async ({ workspace, WorkspaceEdit, Position }) => {
      const edit = new WorkspaceEdit();
      const { uri } = workspace.textDocuments.find(({ fileName }) => fileName.endsWith('cat.asc'))!;
      edit.insert(uri, new Position(1, 'Title: '.length), 'Tom');
      await workspace.applyEdit(edit);
    });
    await dragPieces(box, twin, 4);
    await editor.page.keyboard.press('Control+z');
    await becomes(progress, '2 of 8 joins');
    await preview.button('Border first').click();
    await editor.page.keyboard.press('Control+z');
    await becomes(progress, '1 of 8 joins');
    await editor.page.keyboard.press('Control+y');
    await becomes(progress, '2 of 8 joins');
    await preview.frame.getByRole('timer').filter({ hasNotText: '0:00' }).waitFor();

    await preview.button('Piece').click();
    await preview.frame.getByRole('application', { name: 'Piece editor' }).waitFor();
    await preview.button('Puzzle').click();
    await becomes(progress, '2 of 8 joins');
    assert.equal(await editor.text('cat.asc'), CAT.replace('Title: ', 'Title: Tom'));

    await editor.execute('workbench.action.files.saveAll');
    await editor.reload();
    await becomes(progress, '2 of 8 joins');
    assert.notEqual(await preview.frame.getByRole('timer').textContent(), '0:00');
    assert.equal(await preview.button('Border first').getAttribute('aria-pressed'), 'true');
  });

  it('repeats its first scattering for the same seed, and follows the grid', async () => {
    await preview.open('cat.asc');
    await preview.button('Puzzle').click();
    await preview.button('Play').click();
    await becomes(progress, '0 of 35 joins');
    const table = () =>
      preview.frame.locator('canvas.resting').evaluate(async (canvas: HTMLCanvasElement) => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        while (canvas.ariaBusy) await new Promise(requestAnimationFrame);
        return canvas.toDataURL();
      });
    const first = await table();
    const seed = Number(await preview.frame.getByLabel('Seed').inputValue());
    await enterSeed((seed + 1) % 100);
    assert.ok((await table()) !== first);
    await enterSeed(seed);
    assert.ok((await table()) === first);

    await preview.frame.getByLabel('Rows', { exact: true }).fill('30');
    await becomes(progress, '0 of 179 joins');
  });
});
