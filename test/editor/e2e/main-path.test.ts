import { useEditor } from '../harness/editor';
import { becomes } from '../harness/until';

describe('the main path, from the installed VSIX', () => {
  const editor = useEditor();

  it('opens an empty file as a template', async () => {
    await editor.open('cat.asc', '');
    await editor.page.locator('.statusbar').getByText('Jigwin Piece Template').waitFor();
    await editor.type('square');
    await becomes(() => editor.text(), 'square');
    await editor.runCommand('Select All');
    await editor.type('x');
    await becomes(() => editor.text('cat.asc'), 'x');
  });
});
