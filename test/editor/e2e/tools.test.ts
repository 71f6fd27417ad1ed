import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import type { Point } from '../../../core/geometry/polygon';
import { verticesOf, isMirrored } from '../../pages/preview/outlines';
import { paint, png } from '../../import/samples';
import { useEditor } from '../harness/editor';
import { PreviewDriver } from '../harness/preview';
import { SQUARE, template } from '../harness/templates';
import { becomes, eventually } from '../harness/until';

const HOUSE = template('1,3,4,5', '1, 0, 1 | 2, 2, 0 | 3, 4, 1 | 4, 4, 4 | 5, 0, 4');
const RIDGE = template('1,5,6,7', '1, 0, 0 | 2, 1.5, 0 | 3, 2, 0 | 4, 2.5, 0 | 5, 4, 0 | 6, 4, 4 | 7, 0, 4');
const SLIT = template(
  '1,6,7,8',
  '1, 0, 0 | 2, 1.98, 0 | 3, 1.98, 2 | 4, 2.02, 2 | 5, 2.02, 0 | 6, 4, 0 | 7, 4, 4 | 8, 0, 4',
);

describe("the preview's tools", () => {
  const editor = useEditor({
    settings: { 'files.readonlyInclude': { '**/locked.asc': true } },
    files: {
      'disc.png': png(
        paint(200, 200, (x, y) =>
          Math.hypot(x - 100, y - 100) < 80 ? [90, 60, 30, 255] : [170, 200, 150, 255],
        ),
      ),
    },
  });
  const preview = new PreviewDriver(editor);
  let files = 0;
  let name: string;
  const text = () => editor.text(name);
  const alert = (words: string | RegExp) => preview.frame.getByRole('alert').getByText(words).waitFor();

  async function open(content: string, as = `piece${++files}.asc`) {
    name = as;
    await preview.open(name, content);
  }

  async function openWith(content: string, tool: string) {
    await open(content);
    await preview.pickTool(tool);
    return preview.ruler(4);
  }

  async function startPen(...buttons: string[]) {
    await open('');
    await preview.button('Draw with the pen').click();
    await preview.describes(/new outline of 0 points/);
    for (const button of buttons) await preview.pickTool(button);
    return preview.places();
  }

  async function press(...keys: string[]) {
    for (const key of keys) await editor.page.keyboard.press(key);
  }

  /** The vertices, once the text is another than `before`. It must have no error or warning. */
  async function edited(before: string): Promise<Point[]> {
    await eventually(async () => assert.notEqual(await text(), before));
    const now = await text();
    assert.deepEqual(
      checkText(now).problems.filter(({ severity }) => severity !== 'info'),
      [],
    );
    return verticesOf(now);
  }

  async function assertOneUndoStep(original: string) {
    await preview.hasFocus();
    await press('Control+Z');
    await becomes(text, original);
  }

  describe('draw', () => {
    it('a heart from one half, smooth but for two points', async () => {
      const at = await startPen('Smooth', 'Mirror left and right');
      await preview.doubleClick(at(0, -0.2));
      for (const place of [at(0.2, -0.36), at(0.42, -0.15), at(0.25, 0.17)]) await preview.click(place);
      await preview.doubleClick(at(0.005, 0.4));
      await preview.button('Close').click();
      const heart = await edited('');
      assert.ok(heart.length > 30 && heart.length < 90, `${heart.length} vertices`);
      assert.ok(isMirrored(heart, 50));
      await preview.frame.getByText(/^\d+% of a cell$/).waitFor();
      await assertOneUndoStep('');
    });

    it('a loop freehand, which closes by itself', async () => {
      const at = await startPen('Freehand');
      const turns = Array.from({ length: 34 }, (_, step) => (step * Math.PI) / 16);
      await preview.stroke(turns.map((turn) => at(0.4 * Math.cos(turn), 0.25 * Math.sin(turn))));
      assert.ok((await edited('')).length < 80);
      await preview.hasProportions(1.6);
    });

    it('what was clicked: a circle without dents, close points, and a click that slips', async () => {
      const at = await startPen();
      const places = Array.from({ length: 48 }, (_, step) => (step * Math.PI) / 24).map((turn) =>
        at(0.4 * Math.cos(turn), 0.4 * Math.sin(turn)),
      );
      for (const place of places.slice(0, 12)) await preview.click(place);
      await preview.drag(places[12], { x: places[12].x - 4, y: places[12].y });
      await preview.click({ x: places[12].x - 7, y: places[12].y });
      await preview.describes(/new outline of 14 points/);
      for (const place of places.slice(13)) await preview.click(place);
      await press('Enter');
      const radii = (await edited('')).map(({ x, y }) => Math.hypot(x - 50, y - 50));
      assert.equal(radii.length, 49);
      assert.ok(Math.max(...radii) - Math.min(...radii) < 0.8, `The radii are ${radii.join(', ')}.`);
    });

    it("with undo and redo of the pen's own, and keep a drawing through Esc and a reload", async () => {
      const at = await openWith(HOUSE, 'Select and move vertices');
      await preview.drag(at(2, 0), at(2, -1));
      const raised = HOUSE.replace('2, 2, 0', '2, 2, -1');
      await becomes(text, raised);
      await editor.execute('workbench.action.files.saveAll');
      await preview.pickTool('Draw a new outline');
      const place = await preview.places();
      for (const point of [place(-0.3, 0.3), place(0, -0.3), place(0.3, 0.3)]) await preview.click(point);
      await preview.hasFocus();
      await press('Control+Z', 'Control+Z', 'Control+Z', 'Control+Z');
      await preview.describes(/new outline of 0 points/);
      await press('Control+Y', 'Control+Shift+Z');
      await preview.describes(/new outline of 2 points/);
      await press('Escape');
      await alert('Your drawing is kept');
      await editor.execute('workbench.action.focusFirstEditorGroup');
      await editor.reload();
      await preview.describes(/a piece of 5 vertices/);
      await preview.pickTool('Draw a new outline');
      await preview.describes(/new outline of 2 points/);
      assert.equal(await text(), raised);
    });

    it('along the edges of a picture, and carry on after the preview was closed', async () => {
      await open('');
      await preview.button('Trace a picture…').click();
      await editor.answerFileDialog(`${editor.folder}/disc.png`);
      await preview.pickTool('Magnetic');
      const onRim = async (turn: number) =>
        preview.click(await preview.fromMiddle(0.35 * Math.cos(turn), 0.35 * Math.sin(turn)));
      for (const turn of [0, 2]) await onRim(turn);
      await preview.describes(/new outline of 2 points/);
      await preview.hasFocus();
      await editor.execute('workbench.action.closeActiveEditor');
      await editor
        .notification('unfinished drawing is kept')
        .getByRole('button', { name: 'Carry On' })
        .click();
      await preview.describes(/new outline of 2 points/);
      await preview.frame.locator('canvas.backdrop').waitFor();
      await preview.pickTool('Magnetic');
      await onRim(4);
      await press('Enter');
      const radii = (await edited('')).map(({ x, y }) => Math.hypot(x - 50, y - 50));
      assert.ok(radii.length > 15 && radii.every((radius) => Math.abs(radius - 40) < 1.5), radii.join());
    });

    it('nothing in a read-only file, and say so first', async () => {
      await open(SQUARE, 'locked.asc');
      await preview.frame.getByText('Read-only', { exact: true }).waitFor();
      await preview.button('Draw a new outline').click();
      await alert('This file is read-only.');
      await preview.describes(/a piece of 4 vertices/);
    });
  });

  describe('reshape', () => {
    it('a stretch that is drawn anew', async () => {
      const at = await openWith(SQUARE, 'Redraw a stretch');
      const turns = Array.from({ length: 15 }, (_, step) => ((step - 1) * Math.PI) / 12);
      await preview.stroke(turns.map((turn) => at(2 - Math.cos(turn), -Math.sin(turn))));
      const vertices = await edited(SQUARE);
      assert.deepEqual([vertices[0], ...vertices.slice(-3)], verticesOf(SQUARE));
      assert.ok(vertices.slice(1, -3).every(({ x, y }) => Math.abs(Math.hypot(x - 2, y) - 1) < 0.1));
      await assertOneUndoStep(SQUARE);
    });

    it('softly, as far as the radius reaches', async () => {
      const at = await openWith(RIDGE, 'Soft drag');
      await preview.frame.getByLabel('Radius').fill(String(Math.round(at(1, 0).x - at(0, 0).x)));
      await preview.drag(at(2, 0), at(2, -1));
      const rises = (await edited(RIDGE)).map(({ y }) => Math.round(-10 * y) + 0);
      assert.deepEqual(rises, [0, 6, 10, 6, 0, -40, -40]);
      await assertOneUndoStep(RIDGE);
    });

    it('by a box that stretches a part and turns the whole', async () => {
      const at = await openWith(HOUSE, 'Move, scale and turn');
      await preview.drag(at(-1, -1), at(5, 2));
      await preview.frame.getByText('3 vertices selected').waitFor();
      const [top, taller] = [at(2, 0), at(2, -1)].map(({ x, y }) => ({ x, y: y - 8 }));
      await preview.drag(top, taller);
      const stretched = await edited(HOUSE);
      assert.deepEqual(stretched.toSpliced(1, 1), verticesOf(HOUSE).toSpliced(1, 1));
      assert.ok(Math.abs(stretched[1].y + 1) < 0.05);
      await assertOneUndoStep(HOUSE);

      await preview.hasProportions(1);
      await press('Escape');
      await preview.pull({ x: top.x, y: top.y - 22 }, at(6, 2));
      await preview.frame.getByText('90°').waitFor();
      await editor.page.mouse.up();
      assert.deepEqual((await edited(HOUSE))[1], { x: 4, y: 2 });
      await preview.describes(/top-left 5, top-right 1, bottom-right 3, bottom-left 4\.$/);
    });

    it('both halves with Mirror on, and without snapping while Ctrl is held', async () => {
      const at = await openWith(HOUSE, 'Mirror left and right');
      await preview.drag(at(4, 4), at(5, 4));
      await becomes(text, HOUSE.replace('4, 4, 4', '4, 5, 4').replace('5, 0, 4', '5, -1, 4'));
      await assertOneUndoStep(HOUSE);
      await preview.hasProportions(1);
      await editor.page.keyboard.down('Control');
      await preview.drag(at(4, 4), at(5.06, 4));
      await editor.page.keyboard.up('Control');
      const vertices = await edited(HOUSE);
      assert.ok(vertices[3].x > 5 && isMirrored(vertices, 2));
    });

    it('by the mirror that is on, from a command too, after its card is dismissed', async () => {
      await openWith(HOUSE, 'Mirror top and bottom');
      const card = preview.frame.getByText('Only where the halves match');
      await card.waitFor();
      await preview.button('Dismiss').click();
      await card.waitFor({ state: 'hidden' });
      await editor.runCommand('Jigwin: Make Symmetric…');
      await editor.page.locator('.quick-input-list').getByText('top', { exact: true }).waitFor();
      assert.equal(
        await editor.page.locator('.quick-input-list').getByText('left', { exact: true }).count(),
        0,
      );
      await editor.pick('top');
      const upright = (vertices: Point[]) => vertices.map(({ x, y }) => ({ x: y, y: x }));
      const symmetric = upright(await edited(HOUSE));
      const axis = Math.max(...symmetric.map(({ x }) => x)) / 2;
      assert.ok(isMirrored(symmetric, axis));
      const before = await text();
      await preview.click(await preview.fromMiddle(0, 0));
      await press('n');
      await preview.frame.getByText(/^Vertex 1:/).waitFor();
      await editor.execute('jigwin.insertVertex');
      const longer = upright(await edited(before));
      assert.ok(longer.length === symmetric.length + 2 && isMirrored(longer, axis));
    });

    it("from the toolbox's menu, which asks what an action needs", async () => {
      const at = await openWith(SQUARE, 'Select and move vertices');
      const choose = async (item: string) => {
        await preview.button('Smooth, add a tab and more').click();
        await preview.frame.getByRole('menuitem', { name: item }).click();
      };
      await choose('Add Tab');
      await alert(/^Select the vertices first/);
      await preview.click(at(0, 0));
      await press('Shift+N');
      await choose('Add Tab');
      assert.ok((await edited(SQUARE)).some(({ y }) => y < -0.5));
      const withTab = await text();
      await press('Escape');
      await choose('Simplify the Outline…');
      await editor.answer('10');
      assert.equal((await edited(withTab)).length, 10);
    });

    it('a thin part, which is marked and measured until it is thickened', async () => {
      await open(SLIT);
      await preview.frame.getByText('narrowest 0.9 px').waitFor();
      await becomes(() => preview.overlayShows('thin'), true);
      await preview.button('True size').click();
      const { width } = (await preview.frame.getByRole('figure').boundingBox())!;
      assert.ok(width > 147 && width < 160, 'The widest piece spans 1.7 cells of 86.7 pixels.');
      await preview.button('Thicken').click();
      await preview.frame.getByText('No problems').waitFor();
      await becomes(() => preview.overlayShows('thin'), false);
    });
  });

  describe('own their keys', () => {
    it('so that Ctrl+Z in a text box undoes the typing', async () => {
      const at = await openWith(HOUSE, 'Select and move vertices');
      await preview.drag(at(2, 0), at(2, -1));
      await edited(HOUSE);
      await preview.button('Puzzle').click();
      const rows = preview.frame.getByLabel('Rows', { exact: true });
      await rows.click({ position: { x: 8, y: 8 } });
      await press('Control+A', '9', 'Control+Z');
      await becomes(() => rows.inputValue(), '6');
      // Edits are made in turn, so an undo of the text would show by now.
      await editor.execute('jigwin.flipVertically');
      await becomes(
        async () =>
          verticesOf(await text())
            .map(({ y }) => y)
            .toSorted(),
        [-1, -1, 2, 2, 4],
      );
    });

    it('so that no command edits a selection that cannot be seen', async () => {
      const at = await openWith(HOUSE, 'Select and move vertices');
      await preview.click(at(2, 0));
      await preview.pickTool('Draw a new outline');
      await preview.hasFocus();
      await editor.execute('jigwin.deleteVertices');
      await editor.notification(/Select the vertices first/).waitFor();
      assert.equal(await text(), HOUSE);
    });

    it('while a slider has the focus, and where brackets need AltGr', async () => {
      await openWith(HOUSE, 'Soft drag');
      const radius = preview.frame.getByLabel('Radius');
      await radius.focus();
      await press('ArrowRight');
      await preview.pressOnLayout(']', 'Digit9', true);
      await becomes(() => radius.inputValue(), '61');
      await radius.focus();
      await press('b');
      await preview.describes(/new outline/);
    });

    it('so that Alt, held for a drag, does not go to the menu bar', async () => {
      const at = await openWith(HOUSE, 'Select and move vertices');
      // The workbench focuses its menu bar when it hears of Alt's release.
      const released = await editor.page.evaluateHandle(() => {
        const keys: string[] = [];
        addEventListener('keyup', ({ key }) => keys.push(key), true);
        return keys;
      });
      await editor.page.keyboard.down('Alt');
      await preview.drag(at(4, 4), at(5.06, 4));
      await editor.page.keyboard.up('Alt');
      assert.ok((await edited(HOUSE))[3].x > 5);
      await press('Shift', 'Alt');
      await becomes(() => released.jsonValue(), ['Shift', 'Alt']);
    });

    it('so that Backspace and Ctrl+Z in Redraw stay with its line', async () => {
      const at = await openWith(HOUSE, 'Redraw a stretch');
      await press('1', 'n', 'n', 'Space');
      await preview.frame.getByText('Vertex 2: 2, 0').waitFor();
      await preview.click(at(2, 2));
      await press('Backspace', 'Backspace', 'Backspace', 'n', 'Space', 'Escape', 'Control+Z');
      await preview.frame.getByText('Vertex 3: 4, 1').waitFor();
      await preview.frame.getByText('Click from the outline back to it.').waitFor();
      await press('i');
      assert.deepEqual((await edited(HOUSE)).toSpliced(3, 1), verticesOf(HOUSE));
    });

    it('on a Russian layout too, and list them in the help', async () => {
      await openWith(HOUSE, 'Select and move vertices');
      await preview.pressOnLayout('т', 'KeyN');
      await preview.frame.getByText('Vertex 1: 0, 1').waitFor();
      await preview.pressOnLayout('и', 'KeyB');
      await preview.describes(/new outline/);
      await preview.button('Gestures and keys').click();
      await preview.frame.getByText('Close the outline', { exact: true }).waitFor();
      assert.equal(await preview.frame.locator('.keys').getByText('Delete Selected Vertices').count(), 0);
    });
  });

  it('say why a corner cannot go to a vertex, and select nothing by a right-click on a midpoint', async () => {
    const at = await openWith(HOUSE, 'Select and move vertices');
    const { x, y } = (await preview.frame.getByText('top-left', { exact: true }).boundingBox())!;
    await preview.drag({ x: x + 20, y: y + 8 }, at(4, 4));
    await alert(/corner/);
    await preview.click(at(2, 4), 'right');
    await editor.page.getByRole('menuitem', { name: 'Delete Selected Vertices' }).hover();
    await press('Enter');
    await editor.notification(/Select the vertices first/).waitFor();
    assert.equal(await text(), HOUSE);
  });

  it('keep to one row each at 350 px, and the vertex and the problem in sight at 240 px', async () => {
    await open(SLIT.replace('Sample', 'A piece with a rather long title\nAuthor: A. Hobbyist'));
    await preview.setWidth(350);
    for (const tool of ['Soft drag', 'Draw a new outline', 'Redraw a stretch', 'Select and move vertices']) {
      await preview.pickTool(tool);
      assert.ok((await preview.frame.locator('header').boundingBox())!.height < 70, tool);
    }
    await preview.setWidth(240);
    await press('p', 'p', 'p');
    const vertex = preview.frame.getByText('Vertex 7: 4, 4 (bottom-right)');
    assert.ok(
      await vertex.evaluate(
        ({ scrollWidth, clientWidth }) => clientWidth > 100 && scrollWidth <= clientWidth,
      ),
    );
    assert.ok((await preview.button(/^Line \d+ /).boundingBox())!.width > 130);
  });

  it('put text over a picture on an opaque ground that it can be read on, in each kind of theme', async () => {
    await open('');
    const setTheme = (theme?: string) =>
      editor.evaluate(
        ({ workspace }, theme) => workspace.getConfiguration().update('workbench.colorTheme', theme),
        theme,
      );
    const themes = {
      'Default Light Modern': 'light',
      'Default High Contrast': 'high-contrast',
      'Default High Contrast Light': 'high-contrast-light',
      'Default Dark Modern': 'dark',
    };
    for (const [theme, kind] of Object.entries(themes)) {
      await setTheme(theme);
      await preview.frame.locator(`body[data-vscode-theme-kind="vscode-${kind}"]`).waitFor();
      const contrasts = await preview.frame
        .locator('.offer, .remark, .corner, .tooltip, .card')
        .evaluateAll((all) =>
          all.map((element) => {
            const { color, backgroundColor } = getComputedStyle(element);
            const [text, ground] = [color, backgroundColor].map((fillStyle) => {
              const context = Object.assign(new OffscreenCanvas(1, 1).getContext('2d')!, { fillStyle });
              context.fillRect(0, 0, 1, 1);
              const [red, green, blue, alpha] = [...context.getImageData(0, 0, 1, 1).data].map(
                (byte) => (byte / 255) ** 2.2,
              );
              return { light: 0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue, alpha };
            });
            return ground.alpha < 1 ? 0 : Math.max(text.light / ground.light, ground.light / text.light);
          }),
        );
      assert.ok(contrasts.length > 6 && Math.min(...contrasts) >= 4.5, `${theme}: ${contrasts.join(', ')}`);
    }
  });
});
