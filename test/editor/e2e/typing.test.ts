import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkText } from '../../../core/check/check';
import { ring } from '../../shapes';
import { templateOf } from '../../templates';
import { useEditor } from '../harness/editor';
import { serversOf } from '../harness/processes';
import { replaceTextEditor, showFixesAtCursor, showQuickFixes } from '../harness/quick-fixes';
import { HEADER, SQUARE, template } from '../harness/templates';
import { becomes, eventually } from '../harness/until';

const HOUSE = template('1,3,4,5', '1, 0, 2 | 2, 2, 0 | 3, 4, 2 | 4, 4, 6 | 5, 0, 6');
const STAR = [
  'Jigwin piece template version 1.0',
  'Title: Star',
  'Author: Ann',
  '# a squ',
  'Corners: 1,3,5,7',
  ...[' 1, 0.0, 0.0', '2, 0.5, 0.2', '3, 1.0, 0.0', '4, 0.8, 0.5'],
  ...['5,1,1', '6, 0.5, 0.8', '7, 0.0, 1.0', '8, 0.2, 0.5'],
];
const withRowsAfterThird = (corners: string, rows: string) =>
  template(corners, `1, 0, 2 | 2, 2, 0 | 3, 4, 2 | ${rows}`);

describe('typing', () => {
  const editor = useEditor();
  const text = () => editor.text();
  const suggestions = () => editor.page.locator('.suggest-widget.visible .monaco-list-row');
  const greyText = async () =>
    (await editor.page.locator('[class*="ghost-text-decoration"]').allTextContents())
      .join('')
      .replaceAll('\xa0', ' ');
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

  async function savedText(name: string) {
    await press('Control+s');
    await becomes(() => editor.evaluate(({ window }) => window.activeTextEditor!.document.isDirty), false);
    return readFileSync(join(editor.folder, name), 'latin1');
  }

  /** Returns once the server has answered all that was asked before, and the editor has had the answers. */
  const serverCatchesUp = () =>
    editor.evaluate(async ({ commands, window }) => {
      const { document, selection } = window.activeTextEditor!;
      await commands.executeCommand('vscode.executeCompletionItemProvider', document.uri, selection.active);
    });

  /** The server's process is suspended meanwhile, so its answers come late. */
  async function whileServerIsStalled(work: () => Promise<unknown>) {
    const host = await editor.evaluate(() => process.pid);
    const server = await eventually(() => serversOf(host)[0] ?? assert.fail('No server has started.'));
    process.kill(server, 'SIGSTOP');
    await work().finally(() => process.kill(server, 'SIGCONT'));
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

  describe('a whole template, key by key, is saved exactly as typed', () => {
    const keys = STAR.map((line) => `${line}\n`).join('');
    const typists = {
      'when the server answers after every key': async () => {
        for (const key of keys) await editor.type(key).then(serverCatchesUp);
      },
      'when its answers come just before each Enter': async () => {
        for (const line of STAR) {
          await whileServerIsStalled(() => editor.type(line));
          await serverCatchesUp();
          await press('Enter');
        }
      },
      'when it answers only at the end': () => whileServerIsStalled(() => editor.type(keys)),
      'when the typist does not wait': () => editor.type(keys),
    };
    for (const [title, typeAll] of Object.entries(typists)) {
      it(title, async () => {
        const name = await open('', 1);
        await becomes(problems, ['too-few-vertices', 'signature']);
        await typeAll();
        await becomes(problems, []);
        assert.equal(await savedText(name), keys.replaceAll('\n', '\r\n'));
      });
    }

    it('when Enter is pressed on an open list of suggestions', async () => {
      const name = await open('', 1);
      for (const word of ['squ', 'Tit']) {
        await editor.type(word);
        await suggestions().first().waitFor();
        await press('Enter');
      }
      assert.equal(await savedText(name), 'squ\r\nTit\r\n');
    });
  });

  describe('the next id', () => {
    // A new window sets up inline suggestions only once it is idle, or once their command is run.
    before(async () => {
      await open(HOUSE, 1);
      await editor.execute('editor.action.inlineSuggest.trigger');
      await editor.closeAll();
    });

    async function enterAfter(content: string, line: number, offered: string) {
      const name = await open(content, line);
      await editor.page.locator('.view-line').getByText('top-left').waitFor();
      await press('Enter');
      await becomes(greyText, offered);
      return name;
    }

    it('is taken by Tab, without the server and after a typo', async () => {
      const mistyped = HOUSE.replace('4, 4, 6', '4m 4, 6');
      await open(mistyped, 8);
      await becomes(problems, ['bad-id']);
      await whileServerIsStalled(async () => {
        for (const [id, point] of [
          ['6, ', '0, 4'],
          ['7, ', '0, 3'],
        ]) {
          await press('Enter');
          await becomes(greyText, id);
          await press('Tab');
          await becomes(greyText, '');
          await editor.type(point);
        }
      });
      await becomes(text, mistyped.replace(/\n$/, '\n6, 0, 4\n7, 0, 3\n'));
    });

    it('gives way to typing and to a paste, and is never saved', async () => {
      const name = await enterAfter(HOUSE.trimEnd(), 8, '6, ');
      await editor.type('6, 0, 5\n');
      await becomes(greyText, '7, ');
      await editor.page.keyboard.insertText('7, 0, 4\n8, 0, 3');
      await press('Enter');
      await becomes(greyText, '9, ');
      assert.equal(await savedText(name), `${HOUSE}6, 0, 5\n7, 0, 4\n8, 0, 3\n`);
    });

    it('starts a row in the middle, whose own line then offers to renumber', async () => {
      await enterAfter(HOUSE, 6, '4, ');
      await press('Tab');
      await editor.type('5, 4');
      await becomes(problems, ['id-sequence']);
      await showFixesAtCursor(editor);
      await editor.page.locator('.action-widget .focused').getByText('Renumber the rows').waitFor();
      await press('Enter');
      await becomes(text, withRowsAfterThird('1,3,5,6', '4, 5, 4 | 5, 4, 6 | 6, 0, 6'));
    });

    it('is not offered when the setting is off', async () => {
      await enterAfter(HOUSE, 6, '4, ');
      await withSetting('numberRowsOnEnter', false, async () => {
        await press('Escape');
        await editor.execute('editor.action.inlineSuggest.trigger');
        await press('Tab');
        await eventually(async () => assert.match(await text(), /^3, 4, 2\n[ \t]+\n/m));
      });
    });
  });

  describe('a quick fix', () => {
    beforeEach(() => replaceTextEditor(editor));

    /** Waits for these problems, then picks the first fix of the last, which must have this title. */
    async function fixFirst(codes: string[], title: string) {
      await becomes(problems, codes);
      await showQuickFixes(editor);
      const first = editor.page.locator('.action-widget .monaco-list-row.action .title').first();
      assert.equal(await first.textContent(), title);
      await press('Enter');
    }

    it('keeps a corner on its point when a row is typed above it with the id that is offered', async () => {
      await open(HOUSE, 5);
      await press('Enter', 'Control+Space');
      await suggestions().filter({ hasText: /^3/ }).waitFor();
      await press('Tab', '3', 'Tab', '0');
      await becomes(text, HOUSE.replace('3, 4, 2', '3, 3, 0\n3, 4, 2'));
      await fixFirst(['id-sequence'], 'Renumber the rows, with the top-right corner at (4, 2)');
      await becomes(text, template('1,4,5,6', '1, 0, 2 | 2, 2, 0 | 3, 3, 0 | 4, 4, 2 | 5, 4, 6 | 6, 0, 6'));
    });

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

    it('shows the point that each reading of a typo gives', async () => {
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

    async function listSquares(count: number) {
      await open('', 1);
      await editor.type('squ');
      await becomes(() => suggestions().filter({ hasText: 'square' }).count(), count);
    }

    it('is listed once, and fills the file with a tab stop for the title and one for the author', async () => {
      await listSquares(1);
      await press('Tab');
      await editor.type('square');
      await press('Tab');
      await editor.type('Ann');
      await becomes(text, square('Title: square', 'Author: Ann'));
      await becomes(problems, []);
    });

    it('is listed a second time with the author of the settings', () =>
      withSetting('author', 'Bo $1', async () => {
        await listSquares(2);
        await suggestions().nth(1).getByText('by Bo $1').waitFor();
        await press('ArrowDown', 'Tab');
        await becomes(text, square('Title: Square', 'Author: Bo $1'));
      }));

    it('needs no answer from the server', async () => {
      await open('', 1);
      await whileServerIsStalled(async () => {
        await editor.type('square');
        await press('Tab');
        await becomes(text, square('Title: Square', 'Author: '));
      });
    });

    for (const command of ['Snippets: Insert Snippet', 'Snippets: Fill File with Snippet']) {
      it(`is offered by ${command}`, async () => {
        await open('', 1);
        await editor.runCommand(command);
        await editor.page
          .locator('.quick-input-list')
          .getByText(/^square$/i)
          .first()
          .click();
        await eventually(async () =>
          assert.equal((await text()).trimEnd(), square('Title: Square', 'Author: ')),
        );
      });
    }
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
      await press('Tab');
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
