import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useEditor } from '../harness/editor';
import { becomes, eventually } from '../harness/until';

describe('the main path, from the installed VSIX', () => {
  const editor = useEditor({ files: { 'cat.asc': '' } });
  const line = (text: string) => editor.page.locator('.view-line').filter({ hasText: text });
  const problems = () => editor.page.locator('#status\\.problems a').getAttribute('aria-label');

  const colourOf = (lineText: string, token: string) =>
    line(lineText)
      .locator('span > span')
      .filter({ hasText: token })
      .first()
      .evaluate((span) => getComputedStyle(span).color);

  /** Every fourth pixel of the preview's canvas, and the colour at its middle, which is the piece's. */
  const readCanvas = () =>
    editor
      .preview()
      .locator('#picture')
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data, width, height } = canvas
          .getContext('2d')!
          .getImageData(0, 0, canvas.width, canvas.height);
        const pixels = new Uint32Array(data.buffer);
        const piece = pixels[(height >> 1) * width + (width >> 1)];
        return { piece, pixels: Array.from(pixels.filter((_, index) => index % 4 === 0)) };
      });

  async function replaceOnRow(row: string, from: number, length: number, text: string) {
    await line(row).click();
    await editor.page.keyboard.press('Home');
    for (let step = 0; step < from + length; step++) {
      await editor.page.keyboard.press(step < from ? 'ArrowRight' : 'Shift+ArrowRight');
    }
    await editor.type(text);
  }

  it('goes from an empty file to a piece whose picture follows the text', async () => {
    const { page } = editor;
    await editor.open('cat.asc');
    await editor.type('square');
    await page
      .locator('.suggest-widget .monaco-list-row.focused[data-index="0"]')
      .getByText('square')
      .first()
      .waitFor();
    await page.keyboard.press('Tab');
    await line('Corners').waitFor();
    await editor.type('Cat');
    await page.keyboard.press('Tab');
    await editor.type('Ann');
    await page.keyboard.press('Tab');
    await editor.execute('workbench.action.files.save');
    assert.equal(
      readFileSync(join(editor.folder, 'cat.asc'), 'utf8'),
      'Jigwin piece template version 1.0\r\nTitle: Cat\r\nAuthor: Ann\r\nCorners: 1,2,3,4\r\n' +
        '1, 0.0, 0.0\r\n2, 1.0, 0.0\r\n3, 1.0, 1.0\r\n4, 0.0, 1.0',
    );

    const tokens = [
      ['Jigwin', 'piece'],
      ['Title', 'Title'],
      ['Title', 'Cat'],
      ['Corners', '2'],
      ['4, 0.0', '4'],
      ['4, 0.0', '0.0'],
    ];
    await eventually(async () => {
      const colours = await Promise.all(tokens.map(([lineText, token]) => colourOf(lineText, token)));
      assert.equal(new Set(colours).size, tokens.length, colours.join(' '));
    });

    await page.keyboard.press('Control+K');
    await page.keyboard.press('V');
    await editor.preview().getByText('4 vertices').waitFor();
    const before = await eventually(async () => {
      const canvas = await readCanvas();
      assert.notEqual(canvas.piece, 0);
      return canvas;
    });

    await replaceOnRow('2, 1.0, 0.0', 0, 1, '22');
    await page.locator('.squiggly-error').waitFor();
    await becomes(problems, 'Errors: 1');
    await replaceOnRow('22, 1.0, 0.0', 0, 2, '2');
    await becomes(problems, 'No Problems');

    // The top-right corner comes half-way down, which takes a quarter off the piece.
    await replaceOnRow('2, 1.0, 0.0', 10, 1, '5');
    await eventually(async () => {
      const after = await readCanvas();
      const area = ({ pixels }: typeof after) => pixels.filter((pixel) => pixel === before.piece).length;
      assert.ok(Math.abs(area(after) / area(before) - 0.75) < 0.03, `${area(before)} became ${area(after)}`);
      const recut = after.pixels.filter((pixel, index) => {
        const old = before.pixels[index];
        return pixel !== old && pixel !== before.piece && old !== before.piece;
      });
      assert.ok(recut.length > area(before) / 10, 'The neighbours did not follow.');
    });
  });
});
