import assert from 'node:assert/strict';
import { useEditor } from '../harness/editor';
import { PreviewDriver } from '../harness/preview';
import { template } from '../harness/templates';
import { becomes, eventually } from '../harness/until';

/** With extra numbers and uneven spacing, which every edit must leave alone. */
const NOTCHED = template(
  '1,3,4,5',
  '1,0,0,0.000,1 | 2,  2,  1,0.000,1 | 3,4,0,0.000,1 | 4,4,4 | 5, 0.0, 4.0',
);

describe('editing in the picture', () => {
  const editor = useEditor({ settings: { 'files.readonlyInclude': { '**/locked.asc': true } } });
  const preview = new PreviewDriver(editor);
  let files = 0;
  let name: string;
  const text = () => editor.text(name);
  const selectedLines = () =>
    editor.evaluate(({ window }) =>
      window.visibleTextEditors[0].selections.map(({ start, end }) => [start.line, end.line]),
    );

  async function open(content = NOTCHED, as = `piece${++files}.asc`) {
    name = as;
    await preview.open(name, content);
    return preview.ruler(4);
  }

  async function press(...keys: string[]) {
    for (const key of keys) await editor.page.keyboard.press(key);
  }

  async function assertOneUndoStep(edited: string, original = NOTCHED) {
    await becomes(text, edited);
    await preview.hasFocus();
    await press('Control+Z');
    await becomes(text, original);
  }

  it('drags a vertex, re-cutting before the drop', async () => {
    const at = await open();
    const piece = await preview.pixelAt(at(2, 3));
    await preview.pull(at(2, 1), at(3, -1));
    await becomes(() => preview.pixelAt(at(2.8, 0)), piece);
    assert.equal(await text(), NOTCHED);
    await editor.page.mouse.up();
    await assertOneUndoStep(NOTCHED.replace('2,  2,  1,', '2,  3,  -1,'));
  });

  it('undoes each of two drags by itself, with the focus in the text', async () => {
    const at = await open();
    await preview.drag(at(2, 1), at(3, 1));
    await preview.drag(at(3, 1), at(3, 2));
    await becomes(text, NOTCHED.replace('2,  2,  1,', '2,  3,  2,'));
    await editor.page.locator('.view-line', { hasText: 'Sample' }).click();
    await press('Control+Z');
    await becomes(text, NOTCHED.replace('2,  2,  1,', '2,  3,  1,'));
  });

  it('inserts a vertex from a midpoint', async () => {
    const at = await open();
    await preview.drag(at(4, 2), at(5, 2));
    await assertOneUndoStep(
      template('1,3,5,6', '1,0,0,0.000,1 | 2,  2,  1,0.000,1 | 3,4,0,0.000,1 | 4,5,2 | 5,4,4 | 6, 0.0, 4.0'),
    );
  });

  it('deletes a vertex', async () => {
    const at = await open();
    await preview.click(at(2, 1));
    await press('Delete');
    await assertOneUndoStep(template('1,2,3,4', '1,0,0,0.000,1 | 2,4,0,0.000,1 | 3,4,4 | 4, 0.0, 4.0'));
  });

  it('moves a corner by its label', async () => {
    const at = await open();
    const { x, y } = (await preview.frame.getByText('top-right', { exact: true }).boundingBox())!;
    await preview.drag({ x: x + 20, y: y + 8 }, at(2, 1));
    await assertOneUndoStep(NOTCHED.replace('1,3,4,5', '1,2,4,5'));
  });

  it('moves a boxed selection, whose rows the text selects', async () => {
    const at = await open();
    await editor.page.keyboard.down('Shift');
    await preview.drag(at(-1, 3), at(5, 5));
    await editor.page.keyboard.up('Shift');
    await becomes(selectedLines, [[6, 7]]);
    await preview.drag(at(4, 4), at(4, 3));
    await assertOneUndoStep(NOTCHED.replace('4,4,4', '4,4,3').replace('0.0, 4.0', '0.0, 3.0'));
  });

  it('drags the right way in a mirrored view', async () => {
    const mirrored = template('1,3,4,5', '1, 0, 4 | 2, 2, 3 | 3, 4, 4 | 4, 4, 0 | 5, 0, 0');
    const at = await open(mirrored);
    await preview.drag(at(2, 1), at(3, -1));
    await assertOneUndoStep(mirrored.replace('2, 2, 3', '2, 3, 5'), mirrored);
  });

  it('drops a drag on Esc, and when the text changes under it', async () => {
    const at = await open();
    const tooltip = preview.frame.getByRole('tooltip');
    await preview.pull(at(2, 1), at(3, 3));
    await tooltip.getByText('2: 3, 3').waitFor();
    await press('Escape');
    await editor.page.mouse.up();

    await preview.pull(at(2, 1), at(1, 3));
    await tooltip.getByText('2: 1, 3').waitFor();
    await editor.evaluate(({ window, Position }) =>
      window.visibleTextEditors[0].edit((edit) => edit.insert(new Position(1, 7), 'New ')),
    );
    await preview.describes(/^New Sample/);
    await editor.page.mouse.up();
    // Edits are made in turn, so this one would show any that came before it.
    await preview.drag(at(4, 4), at(4, 3));
    await becomes(text, NOTCHED.replace('Sample', 'New Sample').replace('4,4,4', '4,4,3'));
  });

  it('selects both ways, and a click leaves the focus in the picture', async () => {
    const at = await open();
    await editor.page.locator('.view-line', { hasText: '4,4,4' }).click();
    await preview.frame.getByText('Vertex 4: 4, 4 (bottom-right)').waitFor();
    await preview.click(at(2, 1));
    await becomes(selectedLines, [[4, 4]]);
    await preview.hasFocus();
    await preview.frame.getByText('Vertex 2: 2, 1').waitFor();
    await editor.page.locator('.view-line', { hasText: '4,4,4' }).click();
    await preview.frame.getByText('Vertex 4: 4, 4 (bottom-right)').waitFor();
  });

  it('selects the vertex of a problem whose line is clicked', async () => {
    const at = await open(`${NOTCHED}6, 0, 4\n`);
    await preview.click(at(2, 1));
    await becomes(selectedLines, [[4, 4]]);
    await preview.hasFocus();
    await preview.button(/^Line 9/).click();
    await preview.frame.getByText('Vertex 6: 0, 4').waitFor();
  });

  it("keeps the selection that quick keys make, though the text's cursor trails behind", async () => {
    const at = await open();
    await preview.click(at(0, 0));
    for (let round = 0; round < 5; round++) {
      // Eight times round the five vertices, and one step more.
      await press(...Array(41).fill('n'));
      const vertex = (round + 1) % 5;
      await becomes(selectedLines, [[3 + vertex, 3 + vertex]]);
    }
    await press('n', 'Delete');
    await becomes(text, template('1,2,3,4', '1,0,0,0.000,1 | 2,4,0,0.000,1 | 3,4,4 | 4, 0.0, 4.0'));
  });

  it('works by keyboard alone', async () => {
    await open();
    await preview.frame.getByText('No problems').waitFor();
    await editor.execute('workbench.action.focusSecondEditorGroup');
    await preview.frame.locator('.pane:focus').waitFor();
    await press('n', 'n', 'Shift+ArrowUp', 'Shift+ArrowUp', '2', 'p', 'p', 'i');
    await becomes(
      text,
      template(
        '1,2,4,5',
        '1,0,0,0.000,1 | 2,  2,  0.0,0.000,1 | 3,4,0,0.000,1 | 4,4,4 | 5, 0.0, 4.0 | 6, 0.0, 2.0',
      ),
    );
  });

  it('has the refactorings on its context menu, for the vertex under the pointer', async () => {
    const at = await open();
    await preview.click(at(2, 1), 'right');
    const item = editor.page.getByRole('menuitem', { name: 'Delete Selected Vertices' });
    await item.hover();
    await press('Enter');
    await preview.describes(/4 vertices/);
    assert.doesNotMatch(await text(), /2, {2}1/);
  });

  it('says that a file is read-only, and leaves it alone', async () => {
    const at = await open(NOTCHED, 'locked.asc');
    await preview.frame.getByText('Read-only', { exact: true }).waitFor();
    await preview.drag(at(2, 1), at(3, -1));
    await preview.frame.getByRole('alert').getByText('This file is read-only.').waitFor();
    assert.equal(await text(), NOTCHED);
  });

  it('does the same for a file locked in a way that an extension cannot ask about', async () => {
    const at = await open();
    await editor.execute('workbench.action.files.setActiveEditorReadonlyInSession');
    await preview.drag(at(2, 1), at(3, -1));
    await preview.frame.getByRole('alert').getByText('This file is read-only.').waitFor();
    assert.equal(await text(), NOTCHED);
  });

  it('draws a clean template with the pen, anticlockwise, from an empty file', async () => {
    name = 'drawn.asc';
    await preview.open(name, '');
    await preview.button('Draw with the pen').click();
    await preview.describes(/new outline of 0 points/);
    const house = [
      [0, -0.4],
      [-0.3, -0.2],
      [-0.3, 0.3],
      [0.3, 0.3],
      [0.3, -0.2],
      [0, -0.4],
    ];
    for (const [right, down] of house) await preview.click(await preview.fromMiddle(right, down));
    await preview.describes(/5 vertices, among its eight neighbours/);
    await preview.frame.getByText('No problems').waitFor();
    await eventually(async () =>
      assert.match(await text(), /^Jigwin piece template[^]*\n5, +[\d.]+, +[\d.]+\s*$/),
    );
    await assertOneUndoStep(await text(), '');
  });
});
