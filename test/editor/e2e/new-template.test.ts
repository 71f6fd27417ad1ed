import assert from 'node:assert/strict';
import { useEditor } from '../harness/editor';
import { eventually } from '../harness/until';

const AUTHOR = 'A ${1:B} $TM_FILENAME \\ }';

describe('New Template', () => {
  const editor = useEditor({ settings: { 'jigwin.author': `${AUTHOR}\n` } });
  const selected = () =>
    editor.evaluate(({ window: { activeTextEditor: active } }) => active?.document.getText(active.selection));

  it('opens the square beside its preview, with tab stops and the author as plain text', async () => {
    await editor.runCommand('Jigwin: New Template');
    await editor.page.getByPlaceholder('Start from which shape?').press('Enter');
    await editor.page.locator('iframe.webview').waitFor();
    await eventually(async () => assert.equal(await selected(), 'Square'));
    await editor.type('Tile');
    await editor.page.keyboard.press('Tab');
    await eventually(async () => assert.equal(await selected(), AUTHOR));
    const rows = '1, 0.0, 0.0\r\n2, 1.0, 0.0\r\n3, 1.0, 1.0\r\n4, 0.0, 1.0\r\n';
    assert.equal(
      await editor.text(),
      `Jigwin piece template version 1.0\r\nTitle: Tile\r\nAuthor: ${AUTHOR}\r\nCorners: 1,2,3,4\r\n${rows}`,
    );
  });

  it('is under File > New File, and offers the starters', async () => {
    await editor.runCommand('Create: New File...');
    await editor.pick('Jigwin Piece Template');
    await editor.page.getByPlaceholder('Start from which shape?').waitFor();
    await editor.pick('Cat');
    await eventually(async () => assert.equal(await selected(), 'Cat'));
    assert.deepEqual((await editor.text()).match(/^Author: .*/gm), [`Author: ${AUTHOR}`]);
  });
});
