import { DOMParser } from '@xmldom/xmldom';
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/vsix';
import { useEditor } from '../harness/editor';
import { PuzzleEditorDriver } from '../harness/puzzle';
import { MISNUMBERED, PGP, SQUARE } from '../harness/templates';
import { becomes } from '../harness/until';
import { write } from '../harness/workbench';

const MARKUP = '<img src=x><b>B</b>';
const example = (name: string) => readFileSync(join(ROOT, 'examples', `${name}.asc`), 'utf8');
const CAT = example('cat').replace('Corners:', 'Author: Jigwin starters\r\nCorners:');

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
  const selected = () => editor.preview().locator('[aria-selected=true] .path').allTextContents();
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
    for (const key of ['ArrowLeft', 'Enter']) await editor.page.keyboard.press(key);
    await editor.page.locator('.tab.active').getByText('197.asc').waitFor();
  });

  it('has its keys on the same card when one comes back from a file', async () => {
    await show('few');
    await cards().filter({ hasText: 'CAT.ASC' }).click();
    await becomes(() => editor.text(), CAT);
    await editor.page.locator('.tab').getByText('Gallery: few').click();
    await becomes(() => editor.preview().locator('.card:focus .path').allTextContents(), ['deep/CAT.ASC']);
    for (const key of ['ArrowRight', 'Space']) await editor.page.keyboard.press(key);
    await becomes(selected, ['markup.asc']);
  });

  it('shows a template that has turned to junk as broken', async () => {
    const junk = (name: string) => join(editor.folder, 'junk', name);
    for (const name of ['a.asc', 'b.asc', 'c.asc']) write(junk(name), SQUARE);
    await show('junk');
    await becomes(texts('.path'), ['a.asc', 'b.asc', 'c.asc']);
    write(junk('a.asc'), new Uint8Array(300));
    write(junk('b.asc'), PGP);
    write(junk('c.asc'), 'qwe rty');
    await becomes(texts('span.picture'), ['Broken', 'Broken', 'Broken']);
  });

  describe('with a set', () => {
    const SET = ['cat', 'duck', 'fish', 'heart'];
    const inFolder = (...parts: string[]) => join(editor.folder, ...parts);
    const press = (name: string) => editor.preview().getByRole('button', { name }).click();
    const showSet = async () => {
      await show('set');
      await editor.preview().getByText('5 templates, 1 with errors').waitFor();
    };
    const selectAll = () => showSet().then(() => press('Select All'));

    before(async () => {
      await editor.evaluate((vscode) =>
        vscode.workspace.getConfiguration('jigwin.rules').update('id-sequence', undefined),
      );
      for (const name of SET) write(inFolder('set', `${name}.asc`), example(name));
      write(inFolder('set', 'wrong.asc'), MISNUMBERED.replace('Sample', `A & B\nAuthor: ${MARKUP}`));
    });

    it('selects by checkbox, Ctrl, Shift and keys', async () => {
      await showSet();
      await cards().nth(0).locator('.checkbox').click();
      await cards()
        .nth(2)
        .click({ modifiers: ['Shift'] });
      await cards()
        .nth(1)
        .click({ modifiers: ['Control'] });
      await becomes(selected, ['cat.asc', 'fish.asc']);
      for (const key of ['Escape', 'Shift+ArrowRight']) await editor.page.keyboard.press(key);
      await becomes(selected, ['duck.asc', 'fish.asc']);
      await editor.page.keyboard.press('Control+A');
      await editor.preview().getByText('5 selected').waitFor();
    });

    it('installs them all, with one question and one summary', async () => {
      for (const name of ['cat.asc', 'FISH.ASC']) write(inFolder('.game', name), 'old');
      await editor.evaluate((vscode) =>
        vscode.workspace.getConfiguration('jigwin').update('piecesFolder', '.game', true),
      );
      await selectAll();
      await press('Install in Game');
      await editor.page
        .locator('.monaco-dialog-box')
        .getByRole('button', { name: /^Replace/ })
        .click();
      await editor.notification(/Installed 4 .*wrong\.asc/).waitFor();
      assert.deepEqual(readdirSync(inFolder('.game')).sort(), [
        'FISH.ASC',
        'cat.asc',
        'duck.asc',
        'heart.asc',
      ]);
      assert.equal(readFileSync(inFolder('.game', 'FISH.ASC'), 'utf8'), example('fish'));
    });

    it('saves a contact sheet, with titles and authors as text', async () => {
      await selectAll();
      await press('Save Contact Sheet');
      await editor.answerFileDialog(inFolder('sheet.svg'));
      await editor.notification('Saved sheet.svg').waitFor();
      const sheet = new DOMParser().parseFromString(
        readFileSync(inFolder('sheet.svg'), 'utf8'),
        'image/svg+xml',
      );
      const words = Array.from(sheet.getElementsByTagName('text'), (text) => text.textContent);
      assert.deepEqual(words, ['set', 'Cat', 'Duck', 'Fish', 'Heart', 'A & B', MARKUP, 'Has errors']);
      assert.equal(sheet.getElementsByTagName('path').length, 5);
    });

    it('makes a puzzle of them in their folder, and names the one left out', async () => {
      await selectAll();
      await press('Make a Puzzle');
      await editor.pick('No picture yet');
      await editor.notification('Left out of the puzzle: wrong.asc has errors.').waitFor();
      await new PuzzleEditorDriver(editor, 1).loaded();
      const { pieces } = JSON.parse(readFileSync(inFolder('set', 'puzzle.jigsaw'), 'utf8'));
      assert.deepEqual(
        pieces.map(({ template }) => template),
        SET.map((name) => `${name}.asc`),
      );
    });
  });
});
