import assert from 'node:assert/strict';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/vsix';
import { useEditor } from '../harness/editor';
import { MISNUMBERED, PGP, SQUARE } from '../harness/templates';
import { becomes } from '../harness/until';
import { write } from '../harness/workbench';

const MARKUP = '<img src=x><b>Bold</b>';
const CAT = readFileSync(join(ROOT, 'examples', 'cat.asc'));

describe('the gallery', () => {
  const editor = useEditor({
    files: {
      'few/bad.asc': MISNUMBERED,
      'few/deep/CAT.ASC': CAT,
      'few/key.asc': PGP,
      'few/markup.asc': SQUARE.replace('Sample', `${MARKUP}\nAuthor: ${MARKUP}`),
      'few/.hidden/cat.asc': CAT,
      'live/a.asc': SQUARE,
      'live/sub/b.asc': SQUARE,
      ...Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`many/${index + 1}.asc`, CAT])),
    },
  });
  const cards = () => editor.preview().locator('.card:not([hidden])');
  const texts = (part: string) => () => cards().locator(part).allTextContents();
  const show = (name: string) =>
    editor.evaluate(async (vscode, name) => {
      const folder = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);
      await vscode.commands.executeCommand('jigwin.showGallery', folder);
    }, name);

  it('shows each template with its title, author and problems, as text', async () => {
    await show('few');
    await editor.preview().getByText('3 templates, 1 with errors').waitFor();
    assert.deepEqual(await texts('.path')(), ['bad.asc', 'deep/CAT.ASC', 'markup.asc']);
    assert.deepEqual(await texts('.title')(), ['Sample', 'Cat', MARKUP]);
    assert.deepEqual(await texts('.author')(), ['', 'Jigwin starters', MARKUP]);
    assert.deepEqual(await texts('.problems')(), ['1 error', '', '']);
    const height = await cards()
      .nth(1)
      .locator('path')
      .evaluate((path: SVGPathElement) => path.getBBox().height);
    assert.equal(height, 100);
  });

  it('opens a template on a click', async () => {
    await show('few');
    await cards().filter({ hasText: 'bad.asc' }).click();
    await becomes(() => editor.text(), MISNUMBERED);
  });

  it('follows the folder and the settings, and comes back after a reload', async () => {
    const live = (name: string) => join(editor.folder, 'live', name);
    await show('live');
    await becomes(texts('.path'), ['a.asc', 'sub/b.asc']);
    write(live('a.asc'), MISNUMBERED);
    write(live('c.asc'), SQUARE);
    await becomes(texts('.problems'), ['1 error', '', '']);
    renameSync(live('sub'), live('b'));
    rmSync(live('c.asc'));
    await becomes(texts('.path'), ['a.asc', 'b/b.asc']);
    await editor.evaluate((vscode) =>
      vscode.workspace.getConfiguration('jigwin.rules').update('id-sequence', 'warning'),
    );
    await becomes(texts('.problems'), ['1 warning', '']);
    await editor.reload();
    await becomes(texts('.path'), ['a.asc', 'b/b.asc']);
  });

  it('holds two hundred, to filter and to go through by keyboard', async () => {
    await editor.runCommand('Jigwin: Show Gallery');
    await editor
      .preview()
      .getByText(/^205 templates/)
      .waitFor();
    await editor.preview().getByLabel('Filter the templates').fill('MANY/19');
    await editor.preview().getByText('11 of 205 templates').waitFor();
    for (const key of ['Tab', 'End', 'ArrowLeft', 'Enter']) await editor.page.keyboard.press(key);
    await editor.page.locator('.tab.active').getByText('198.asc').waitFor();
  });
});
