import assert from 'node:assert/strict';
import { useEditor } from '../harness/editor';
import { SQUARE, template } from '../harness/templates';
import { becomes } from '../harness/until';

const HOUSE = template('1,3,4,5', '1, 0, 2 | 2, 2.26, 0 | 3, 4, 2 | 4, 4, 6 | 5, 0, 6');

describe('refactorings from the palette', () => {
  const editor = useEditor();

  it('ask for a number until it will do', async () => {
    await editor.open('round.asc', HOUSE);
    await editor.runCommand('Jigwin: Round the Coordinates…');
    await editor.page.getByText('How many decimals').first().waitFor();
    await editor.answer('1.5');
    await editor.page.getByText('Type a whole number, from 0 to 15.').first().waitFor();
    await editor.answer('1');
    await becomes(() => editor.text(), HOUSE.replace('2.26', '2.3'));
  });

  it("act on the focused preview's selection", async () => {
    await editor.open('corner.asc', HOUSE);
    await editor.runCommand('Jigwin: Open Preview to the Side');
    await editor.preview().getByText('5 vertices').waitFor();
    await editor
      .preview()
      .getByRole('application')
      .click({ position: { x: 5, y: 100 } });
    await editor.type('nn');
    await editor.preview().locator('.selection').getByText(/2\.26/).waitFor();
    await editor.runCommand('Jigwin: Make This a Corner…');
    await editor.pick('top-right');
    await becomes(() => editor.text('corner.asc'), HOUSE.replace('1,3,4,5', '1,2,4,5'));
  });

  it('show a refusal', async () => {
    await editor.open('refused.asc', SQUARE);
    await editor.runCommand('Jigwin: Delete Selected Vertices');
    await editor.notification('Select the vertices first').waitFor();
    assert.equal(await editor.text(), SQUARE);
  });
});
