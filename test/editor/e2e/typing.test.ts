import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkText } from '../../../core/check/check';
import { ring } from '../../shapes';
import { templateOf } from '../../templates';
import { useEditor } from '../harness/editor';
import { showQuickFixes } from '../harness/quick-fixes';
import { HEADER, SQUARE, template } from '../harness/templates';
import { becomes, eventually } from '../harness/until';

const HOUSE = template('1,3,4,5', '1, 0, 2 | 2, 2, 0 | 3, 4, 2 | 4, 4, 6 | 5, 0, 6');
const withRowsAfterThird = (corners: string, rows: string) =>
  template(corners, `1, 0, 2 | 2, 2, 0 | 3, 4, 2 | ${rows}`);

describe('typing', () => {
  const editor = useEditor();
  const text = () => editor.text();
  const suggestions = () => editor.page.locator('.suggest-widget.visible .monaco-list-row');
  const problems = () =>
    editor.evaluate(({ languages, window }) =>
      languages.getDiagnostics(window.activeTextEditor!.document.uri).map(({ code }) => code),
    );
  let opened = 0;

  async function press(...keys: string[]) {
    for (const key of keys) await editor.page.keyboard.press(key);
  }

  /** Opens a new file with a cursor at the end of each of these lines, counted from 1. Gives its name. */
  async function open(content: string | Uint8Array, ...lines: number[]) {
    const name = `typing-${++opened}.asc`;
    await editor.open(name, content);
    await editor.evaluate(async (vscode, lines) => {
      const active = vscode.window.activeTextEditor!;
      const ends = lines.map((line) => active.document.lineAt(line - 1).range.end);
      active.selections = ends.map((end) => new vscode.Selection(end, end));
      await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
    }, lines);
    return name;
  }

  /** Edits share one queue, so once a command that changes nothing has had its turn, none is under way. */
  async function settledText() {
    await editor.execute('workbench.action.focusActiveEditorGroup');
    await editor.execute('jigwin.round', 15);
    return text();
  }

  async function withSetting(name: string, value: unknown, test: () => Promise<void>) {
    const set = (value: unknown) =>
      editor.evaluate(
        (vscode, { name, value }) => vscode.workspace.getConfiguration('jigwin').update(name, value, true),
        { name, value },
      );
    await set(value);
    await test().finally(() => set(undefined));
  }

  describe('Enter at the end of a row', () => {
    it('starts the next, renumbers the rest and keeps the corners, as one undo step', async () => {
      const started = withRowsAfterThird('1,3,5,6', '4,  | 5, 4, 6 | 6, 0, 6');
      await open(HOUSE, 6);
      await press('Enter');
      await becomes(text, started);
      await press('Control+z');
      await becomes(text, HOUSE);
      await press('Control+y');
      assert.equal(await settledText(), started);
      await editor.type('5, 4');
      await becomes(text, started.replace('4, \n', '4, 5, 4\n'));
      await becomes(problems, []);
    });

    it('loses no key of a typist who does not wait for the ids', async () => {
      await open(HOUSE, 6);
      await editor.type('\n5, 3\n6, 4\n5, 5');
      await becomes(text, withRowsAfterThird('1,3,7,8', '4, 5, 3 | 5, 6, 4 | 6, 5, 5 | 7, 4, 6 | 8, 0, 6'));
    });

    it('starts a row at each cursor', async () => {
      await open(HOUSE, 6, 8);
      await press('Enter');
      await becomes(text, withRowsAfterThird('1,3,5,6', '4,  | 5, 4, 6 | 6, 0, 6 | 7, '));
    });

    it('keeps the cursor on the new row of a long file with CRLF', async () => {
      const long = templateOf(ring(3000));
      const before = checkText(long).outline!;
      await open(long, 12);
      await press('Enter');
      await eventually(async () => assert.match(await text(), /^3001,/m));
      await editor.type('7, 7');
      const after = await eventually(async () => checkText(await text()).outline ?? assert.fail());
      assert.deepEqual([...after.points], [...before.points].toSpliced(18, 0, 7, 7));
      assert.deepEqual(
        after.corners,
        before.corners!.map((corner) => (corner < 9 ? corner : corner + 1)),
      );
    });

    it('says why it does not renumber over a gap in the ids', async () => {
      const gapped = HOUSE.replace('5, 0, 6', '7, 0, 6');
      await open(gapped, 4);
      await press('Enter');
      await editor.page.getByText('no id was added. Mend line 9 first.').first().waitFor();
      assert.equal(await text(), gapped.replace('1, 0, 2\n', '1, 0, 2\n\n'));
    });

    it('is a plain line break within a row, and when turned off', async () => {
      await open(HOUSE, 6);
      await press('ArrowLeft', 'Enter');
      assert.equal(await settledText(), HOUSE.replace('3, 4, 2', '3, 4, \n2'));
      await withSetting('numberRowsOnEnter', false, async () => {
        await open(HOUSE, 6);
        await press('Enter');
        assert.equal(await settledText(), HOUSE.replace('3, 4, 2', '3, 4, 2\n'));
      });
    });
  });

  describe('a quick fix', () => {
    /** Waits for these problems, then picks the first fix of the last, which must have this title. */
    async function fixFirst(codes: string[], title: string) {
      await becomes(problems, codes);
      await showQuickFixes(editor);
      const first = editor.page.locator('.action-widget .monaco-list-row.action .title').first();
      assert.equal(await first.textContent(), title);
      await press('Enter');
    }

    it('keeps a corner on its point when a row is typed above it with the id that is offered', () =>
      withSetting('numberRowsOnEnter', false, async () => {
        await open(HOUSE, 5);
        await press('Enter', 'Control+Space');
        await suggestions().filter({ hasText: /^3/ }).waitFor();
        await press('Enter', '3', 'Tab', '0');
        await becomes(text, HOUSE.replace('3, 4, 2', '3, 3, 0\n3, 4, 2'));
        await fixFirst(['id-sequence'], 'Renumber the rows, with the top-right corner at (4, 2)');
        await becomes(text, template('1,4,5,6', '1, 0, 2 | 2, 2, 0 | 3, 3, 0 | 4, 4, 2 | 5, 4, 6 | 6, 0, 6'));
      }));

    it('says what becomes of a corner whose row was deleted', async () => {
      await open(HOUSE, 6);
      await press('Control+Shift+K');
      await fixFirst(
        ['corner-unknown', 'id-sequence'],
        'Renumber the rows, moving the top-right corner to (2, 0)',
      );
      await becomes(text, template('1,2,3,4', '1, 0, 2 | 2, 2, 0 | 3, 4, 6 | 4, 0, 6'));
    });

    it('makes a template of rows that were pasted into an empty file, as one undo step', async () => {
      const rows = ['0\t0', '4\t0', '4\t4', '0\t4', ''].join('\r\n');
      await open('', 1);
      await editor.page.keyboard.insertText(rows);
      await fixFirst(['missing-corners'], 'Make these rows a template');
      await becomes(problems, []);
      assert.deepEqual(checkText(await text()).outline, checkText(SQUARE).outline);
      await press('Control+z');
      await becomes(text, rows);
    });

    it('shows the point that each reading of a slip gives', async () => {
      const rows = '1, 0.5, 2.5 | 2, 2.5, 0.5 | 3, 4.5, 2.5 | 4, 4.5, 6.5 | 5, 0.5, 6.5';
      await open(template('1,3,4,5', rows), 6);
      await press('ArrowLeft', 'Backspace', ',');
      await fixFirst(['odd-row'], 'Read as (4.5, 2.5)');
      await becomes(text, template('1,3,4,5', rows));
    });
  });

  describe('square', () => {
    const rows = '1, 0.0, 0.0 | 2, 1.0, 0.0 | 3, 1.0, 1.0 | 4, 0.0, 1.0';
    const square = (...notes: string[]) =>
      template('1,2,3,4', rows, [HEADER[0], ...notes])
        .trimEnd()
        .replaceAll('\n', '\r\n');

    async function insertSquare() {
      await open('', 1);
      await editor.type('squ');
      await suggestions().filter({ hasText: 'square' }).waitFor();
      await press('Enter');
    }

    it('fills an empty file, with a tab stop for the title and one for the author', async () => {
      await insertSquare();
      await editor.type('Tile');
      await press('Tab');
      await editor.type('Ann');
      await becomes(text, square('Title: Tile', 'Author: Ann'));
      await becomes(problems, []);
    });

    it('names the author of the settings', () =>
      withSetting('author', 'Bo $1', async () => {
        await insertSquare();
        await becomes(text, square('Title: Square', 'Author: Bo $1'));
      }));

    it('is not offered in a template, so Enter after a comment is a line break', async () => {
      await open(SQUARE, 2);
      await editor.type('\n# a squ');
      await press('Control+Space');
      await editor.page.locator('.suggest-widget.visible').getByText('No suggestions.').waitFor();
      await press('Enter');
      await becomes(text, SQUARE.replace('Sample', 'Sample\n# a squ\n'));
    });
  });

  describe('a corner id', () => {
    const RING = templateOf(ring(24), '\n');
    const withCorners = (corners: string) => RING.replace(/Corners:.*/, `Corners: ${corners}`);

    it('stays as typed when Enter follows, though the open list had longer ones', async () => {
      await open(withCorners('4,10,16'), 3);
      await editor.type(',');
      await suggestions().first().waitFor();
      await editor.type('1\n');
      await becomes(text, withCorners('4,10,16,1\n'));
    });

    it('stays as typed when the list is asked for over it', async () => {
      await open(withCorners('4,10,16,1'), 3);
      await press('Control+Space');
      await suggestions().first().waitFor();
      await press('Enter');
      await suggestions().first().waitFor({ state: 'hidden' });
      assert.equal(await text(), withCorners('4,10,16,1'));
    });

    it('is in sight with its hint in a half-width editor', async () => {
      await open(withCorners('1001,2002,3003,4004'), 3);
      await editor.execute('workbench.action.newGroupRight');
      const line = editor.page.locator('.view-line', { hasText: /Corners:.*BL:.*4004/ });
      const scrollbar = editor.page.locator('.monaco-editor .scrollbar.vertical').first();
      await becomes(() => editor.page.locator('.editor-group-container').count(), 2);
      // The editor draws its lines anew after the split.
      await eventually(async () => {
        const [last, bar] = await Promise.all([
          line.getByText('4004').boundingBox(),
          scrollbar.boundingBox(),
        ]);
        assert.ok(last && bar && last.x + last.width <= bar.x, JSON.stringify({ last, bar }));
      });
    });
  });

  it('warns of letters that the encoding cannot hold, and offers UTF-8', async () => {
    const name = await open(Buffer.from(SQUARE.replace('Sample', 'Café'), 'latin1'), 2);
    const typed = SQUARE.replace('Sample', 'Café Łódź');
    await editor.type(' Łódź');
    await press('Control+s');
    const warning = editor.notification('"Title: Café Łódź" was saved as "Title: Café ?ód?"');
    await warning.getByRole('button', { name: 'Save as UTF-8' }).click();
    await becomes(() => readFileSync(join(editor.folder, name), 'utf8'), typed);
    await editor.page.locator('.statusbar').getByText('UTF-8').waitFor();
    assert.equal(await text(), typed);
  });
});
