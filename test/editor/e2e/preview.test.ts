import assert from 'node:assert/strict';
import { useEditor } from '../harness/editor';
import { PreviewDriver } from '../harness/preview';
import { HEADER, PGP, SQUARE, template } from '../harness/templates';
import { becomes, eventually } from '../harness/until';
import { jpeg, paint, png, withOrientation } from '../../import/samples';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const halves = paint(400, 200, (x) => (x < 200 ? RED : BLUE));

function garbled(bytes: Buffer) {
  const start = bytes.indexOf('IDAT') + 4;
  return Buffer.from(bytes).fill(7, start, start + 40);
}

function enlarged(bytes: Buffer) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32BE(1_000_000, 16);
  return copy;
}

describe('the preview', () => {
  const editor = useEditor({
    deviceScaleFactor: 2,
    viewport: { width: 1000, height: 620 },
    files: {
      'halves.png': png(halves),
      'phone.jpg': withOrientation(jpeg(halves), 6),
      'damaged.png': garbled(png(halves)),
      'huge.png': enlarged(png(halves)),
      'words.png': 'Not a picture.',
    },
  });
  const preview = new PreviewDriver(editor);
  const cursorLine = () => editor.evaluate(({ window }) => window.activeTextEditor?.selection.active.line);

  async function choosePicture(button: string | RegExp, name: string) {
    await preview.button(button).click();
    await editor.page.locator('.quick-input-list').getByText(name).waitFor();
    await editor.answer(`${editor.folder}/${name}`);
  }

  /** A new picture gives the 6×6 grid its own proportions, and this then sets six columns again. */
  async function cutPicture(button: string, name: string, rows: number) {
    await choosePicture(button, name);
    await preview.describes(/in a puzzle of (?!6 by 6)/);
    await preview.frame.getByLabel('Columns').fill('6');
    await preview.frame.getByLabel('Rows', { exact: true }).fill(String(rows));
    await preview.describes(new RegExp(`in a puzzle of 6 by ${rows}`));
  }

  const showsWarningMark = () => preview.overlayShows('warning');

  /** Which of red and blue a place shows. */
  async function hueAt(right: number, down: number) {
    const [red, , blue] = await preview.pixelAt(await preview.fromMiddle(right, down));
    return red > 200 && blue < 50 ? 'red' : blue > 200 && red < 50 ? 'blue' : 'other';
  }

  it("opens from the title bar, and shows the piece's facts as text, whatever they hold", async () => {
    const title = '<img src=x onerror="document.body.remove()"> &amp; [a](command:b)';
    await editor.open('facts.asc', SQUARE.replace('Sample', `${title}\nAuthor: <b>Ann</b>`));
    await editor.page.getByRole('button', { name: /^Open Preview to the Side/ }).click();
    for (const text of [
      title,
      'by <b>Ann</b>',
      '4 vertices',
      'top-left',
      'top-right',
      'bottom-right',
      'bottom-left',
    ]) {
      await preview.frame.getByText(text, { exact: true }).waitFor();
    }
    assert.equal(await preview.frame.locator('img, b').count(), 0);

    const { x, y } = (await preview.ruler(4))(4, 0);
    await editor.page.mouse.move(x, y);
    await becomes(() => preview.frame.getByRole('tooltip').textContent(), '2: 4, 0');
  });

  it("draws three views at the screen's resolution, and zooms, pans and fits", async () => {
    await preview.open('views.asc', SQUARE);
    const fitted = await preview.pieceBox();
    const { width } = (await preview.canvas.boundingBox())!;
    assert.equal(await preview.canvas.getAttribute('width'), String(2 * width));

    const middle = await preview.fromMiddle(0, 0);
    await preview.drag(middle, { x: middle.x + 30, y: middle.y });
    await becomes(async () => Math.round((await preview.pieceBox()).x - fitted.x), 30);
    await editor.page.mouse.wheel(0, -200);
    await eventually(async () => assert.ok((await preview.pieceBox()).width > 1.1 * fitted.width));
    await preview.button('Zoom to fit').click();
    await becomes(() => preview.pieceBox(), fitted);

    await preview.button('Piece').click();
    await preview.describes(/4 vertices, alone/);
    assert.equal((await preview.pixelAt(await preview.fromMiddle(0.4, 0)))[3], 0);
    await preview.button('Puzzle').click();
    await preview.describes(/in a puzzle of 6 by 6/);
    await preview.frame.getByLabel('Columns').fill('99');
    await preview.frame.getByLabel('Rows', { exact: true }).fill('3');
    await preview.describes(/in a puzzle of 30 by 3/);
  });

  it('keeps the last picture, dimmed, under an error that leads to its line', async () => {
    await preview.open('broken.asc', SQUARE);
    await preview.pieceBox();
    const before = await preview.picture();
    await editor.page.keyboard.press('Control+End');
    await editor.type('5, 1');
    await editor.page.keyboard.press('Control+Home');
    await preview.describes(/last outline/);
    assert.equal(await preview.picture(), before);
    assert.ok(Number(await preview.canvas.evaluate((canvas) => getComputedStyle(canvas).opacity)) < 0.5);
    await preview.button(/^Line 8 /).click();
    await becomes(cursorLine, 7);
  });

  it('draws an outline without corners alone, and offers to pick them', async () => {
    await preview.open('bare.asc', SQUARE.replace(/Corners.*\n/, ''));
    await preview.describes(/alone, for want of four valid corners/);
    await preview.button('Pick corners').click();
    await becomes(() => editor.text('bare.asc'), SQUARE);
    await preview.describes(/eight neighbours/);
  });

  it('says that it mirrored a piece, and where an outline crosses itself', async () => {
    await preview.open('odd.asc', template('1,2,3,4', '1, 0, 4 | 2, 4, 4 | 3, 4, 0 | 4, 0, 0 | 5, 5, 2'));
    await preview.frame.getByText('Shown mirrored top to bottom').waitFor();
    await preview.describes(/meets itself in 2 places/);
    await becomes(showsWarningMark, true);
  });

  it('marks a tucked corner, until better corners are picked', async () => {
    const rows = '1, 0, 3 | 2, -2, -2 | 3, 3, -2 | 4, 1, 1 | 5, 6, 0 | 6, 6, 6 | 7, 0, 6';
    await preview.open('tucked.asc', template('4,5,6,7', rows));
    await becomes(showsWarningMark, true);
    await preview.button('Pick corners').click();
    await becomes(showsWarningMark, false);
  });

  it('offers the square for an empty file', async () => {
    await preview.open('empty.asc', '');
    await preview.button('Start with a square').click();
    await preview.describes(/4 vertices, among its eight neighbours/);
    assert.ok((await editor.text('empty.asc')).startsWith(HEADER[0]));
  });

  it('says why it shows nothing of another kind of file', async () => {
    await preview.open('key.asc', PGP);
    await preview.frame.getByText(/PGP/).first().waitFor();
    assert.ok(await preview.button('Draw a new outline').isDisabled());
  });

  it("cuts the user's picture, and stands a phone's JPEG upright", async () => {
    await preview.open('cut.asc', SQUARE);
    await preview.button('Puzzle').click();
    const quarters = async () => [await hueAt(0.23, -0.23), await hueAt(-0.23, 0.23)];
    await cutPicture('Picture…', 'halves.png', 6);
    await becomes(quarters, ['blue', 'red']);
    await cutPicture('halves.png', 'phone.jpg', 6);
    await becomes(quarters, ['red', 'blue']);
  });

  it('refuses an unknown, oversize or damaged picture by name, and keeps the one it has', async () => {
    await preview.open('refuse.asc', SQUARE);
    await preview.button('Puzzle').click();
    await preview.describes(/in a puzzle/);
    for (const [name, cause] of Object.entries({
      words: 'unknown kind',
      huge: '50 megapixels',
      damaged: 'damaged',
    })) {
      await choosePicture('Picture…', `${name}.png`);
      await preview.frame
        .getByRole('alert')
        .getByText(new RegExp(`^${name}\\.png: .*${cause}`))
        .waitFor();
      assert.equal((await preview.pixelAt(await preview.fromMiddle(0.23, 0.23)))[3], 255);
    }
  });

  it('puts a picture behind the piece, to move and fade', async () => {
    await preview.open('behind.asc', SQUARE);
    await choosePicture('Put a picture behind the piece', 'halves.png');
    const backdrop = preview.frame.locator('canvas.backdrop');
    await preview.button('Move and scale').click();
    const place = await preview.fromMiddle(0.05, 0);
    await becomes(() => preview.pixelAt(place, backdrop), BLUE);
    await preview.drag(place, await preview.fromMiddle(0.2, 0));
    await becomes(() => preview.pixelAt(place, backdrop), RED);
    await preview.frame.getByLabel('Opacity').fill('0.2');
    await becomes(() => backdrop.evaluate(({ style }) => style.opacity), '0.2');
    assert.equal(await editor.text('behind.asc'), SQUARE);
  });

  it('comes back after a reload, with its view and picture', async () => {
    await preview.open('reload.asc', SQUARE);
    await preview.button('Puzzle').click();
    await cutPicture('Picture…', 'halves.png', 4);
    await becomes(() => hueAt(0.23, 0.08), 'blue');
    await editor.execute('workbench.action.focusFirstEditorGroup');
    await editor.reload();
    await preview.describes(/^Sample, a piece of 4 vertices, in a puzzle of 6 by 4/);
    await becomes(() => hueAt(0.23, 0.08), 'blue');
  });
});
