import assert from 'node:assert/strict';
import { bitmap, clutter, house, line, paper, photo, rect, vector } from '../../import/trace/scenes';
import { useEditor } from '../harness/editor';
import { ImportDriver } from '../harness/importing';
import { becomes, eventually } from '../harness/until';

const HINT = 'or drag a box round the subject';
const BLUE_BALL = '<circle cx="60" cy="60" r="42" fill="#12e"/>';
const DOME = '<circle cx="292" cy="122" r="40" fill="#fd0"/>';

describe('pointing at the subject', () => {
  const editor = useEditor();
  const preview = new ImportDriver(editor);
  const press = async (...keys) => {
    for (const key of keys) await editor.page.keyboard.press(key);
  };

  /** Where a place in a picture of 400 by 400 is on the screen, while the tool shows all of it. */
  async function at(x, y) {
    const side = await preview.frame.locator('canvas.backdrop').evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext('2d')!.getImageData(0, height >> 1, width, 1);
      return data.filter((alpha, i) => i % 4 === 3 && alpha > 0).length / devicePixelRatio;
    });
    const middle = await preview.fromMiddle(0, 0);
    return { x: middle.x + ((x - 200) * side) / 400, y: middle.y + ((y - 200) * side) / 400 };
  }

  const spans = (name, expected) =>
    eventually(async () => {
      const vertices = await preview.vertices(name);
      const found = [Math.min, Math.max].flatMap((end) =>
        ['x', 'y'].map((axis) => end(...vertices.map((vertex) => vertex[axis]))),
      );
      assert.ok(
        found.every((side, i) => Math.abs(side - expected[i]) < 5),
        `${found}`,
      );
    });

  it('asks for a box on a cluttered photo, follows it and a brush, and undoes each', async () => {
    await preview.import('garden.jpg', await photo(clutter(700, 16) + BLUE_BALL + DOME + house()));
    await preview.frame.getByText('only a guess').waitFor();
    await preview.frame.getByText(HINT).waitFor();
    const guess = await editor.text('garden.asc');

    await preview.drag(await at(68, 66), await at(345, 375));
    await preview.frame.getByText('only a guess').waitFor({ state: 'hidden' });
    await preview.button('Keep').click();
    await preview.click(await at(300, 110));
    await spans('garden.asc', [80, 80, 332, 360]);
    const withDome = await editor.text('garden.asc');

    await preview.button('Drop').click();
    const before = await preview.picture();
    await preview.pull(await at(275, 105), await at(315, 125));
    await eventually(async () => assert.notEqual(await preview.picture(), before));
    assert.equal(await editor.text('garden.asc'), withDome);
    await editor.page.mouse.up();
    await spans('garden.asc', [80, 80, 320, 360]);

    await preview.hasFocus();
    await press('ControlOrMeta+z');
    await eventually(async () => assert.equal(await editor.text('garden.asc'), withDome));
    await preview.button('Clear').click();
    await eventually(async () => assert.equal(await editor.text('garden.asc'), guess));
  });

  it('offers candidates, shows what a click would change, and makes each click one undo step', async () => {
    const horizon = `<path d="M0 250H80M320 250H400" ${line(4)}/>`;
    const shed = rect(320, 290, 50, 70, line(4));
    await preview.import('page.png', await bitmap(paper() + house(line(4)) + shed + horizon));
    const thumbnails = preview.frame.getByRole('group', { name: 'Outlines to choose from' });
    await thumbnails.getByRole('button', { name: 'With the scenery' }).click();
    await spans('page.asc', [0, 78, 400, 362]);
    await thumbnails.getByRole('button', { name: 'Without the scenery' }).click();
    await spans('page.asc', [78, 78, 372, 362]);
    const withShed = await editor.text('page.asc');

    const inShed = await at(350, 310);
    await editor.page.mouse.move(inShed.x, inShed.y);
    await eventually(async () => {
      const [red, green] = await preview.pixelAt(await at(345, 345), preview.frame.locator('canvas.overlay'));
      assert.ok(red > 2 * green, `red ${red}, green ${green}`);
    });
    assert.equal(await editor.text('page.asc'), withShed);
    await preview.click(inShed);
    await spans('page.asc', [78, 78, 322, 362]);
    await preview.click(inShed);
    await spans('page.asc', [78, 78, 372, 362]);

    await preview.hasFocus();
    await press('ControlOrMeta+z');
    await spans('page.asc', [78, 78, 322, 362]);
    await press('ControlOrMeta+z');
    await becomes(() => editor.text('page.asc'), withShed);
    await press('ControlOrMeta+z');
    await thumbnails.getByRole('button', { name: 'With the scenery', pressed: true }).waitFor();
  });

  it('chooses among the drawings of a sheet by keyboard', async () => {
    await preview.import(
      'sheet.svg',
      vector(rect(10, 10, 130, 130, '') + rect(170, 170, 60, 60, '') + rect(280, 280, 110, 110, '')),
    );
    await preview.button('Subject').press('Enter');
    await preview.frame.getByText(HINT).waitFor();
    await press('2', 'Space');
    await spans('sheet.asc', [170, 170, 230, 230]);

    await press('Delete', '1', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Space');
    for (let step = 0; step < 8; step++) await press('Shift+ArrowRight', 'Shift+ArrowDown');
    await press('Space');
    await spans('sheet.asc', [280, 280, 390, 390]);
  });
});
