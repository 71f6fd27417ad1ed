import assert from 'node:assert/strict';
import { useEditor, type Editor } from '../harness/editor';
import { serversOf } from '../harness/processes';
import { showQuickFixes } from '../harness/quick-fixes';
import { PGP, SQUARE } from '../harness/templates';
import { startUpFinished } from '../harness/start-up';
import { becomes } from '../harness/until';

const languageIn = (editor: Editor) => () =>
  editor.evaluate((vscode) => vscode.window.activeTextEditor?.document.languageId);

const isActiveIn = (editor: Editor) => () =>
  editor.evaluate((vscode) => vscode.extensions.getExtension('jigwin.jigwin')!.isActive);

/** The extension has then seen every open file, and the editor has done what it asked. */
async function settle(editor: Editor) {
  await editor.evaluate(async (vscode) => {
    await vscode.extensions.getExtension('jigwin.jigwin')!.activate();
    await vscode.commands.getCommands();
    await vscode.commands.getCommands();
  });
}

async function pickLanguage(editor: Editor, name: string) {
  await editor.runCommand('Change Language Mode');
  await editor.page.getByPlaceholder('Select Language Mode').fill(name);
  await editor.pick(name);
}

for (const rival of ['rival-aaa', 'rival-zzz']) {
  describe(`sharing .asc with ${rival}`, () => {
    const editor = useEditor({
      extensions: [rival],
      settings: { 'files.associations': { 'theirs-*.asc': 'rival', '**/ours/*.asc': 'jigwin' } },
    });
    const language = languageIn(editor);

    async function opensAs(expected: string, name: string, content: string | Uint8Array) {
      await editor.open(name, content);
      await becomes(isActiveIn(editor), true);
      await settle(editor);
      await becomes(language, expected);
    }

    it('leaves it its files, and starts no server for them', async () => {
      await opensAs('rival', 'key.asc', PGP);
      await opensAs('rival', 'notes.asc', `= The format\n\n----\n${SQUARE}----\n`);
      await opensAs('rival', 'spectrum.asc', '1, 400, 0.5\n2, 410, 0.7\n');
      assert.deepEqual(serversOf(await editor.evaluate(() => process.pid)), []);
    });

    it('opens a template as Jigwin', async () => {
      await opensAs('jigwin', 'square.asc', SQUARE);
      await opensAs('jigwin', 'CAT.ASC', SQUARE);
    });

    it('takes a file over once the signature is typed into it', async () => {
      await opensAs('rival', 'new.asc', '');
      await editor.page.keyboard.insertText(SQUARE);
      await becomes(language, 'jigwin');
    });

    it('shows a Windows-1252 template right', async () => {
      await opensAs('jigwin', 'cafe.asc', Buffer.from(SQUARE.replace('Sample', 'Café'), 'latin1'));
      await becomes(() => editor.text(), SQUARE.replace('Sample', 'Café'));
    });

    it('follows files.associations', async () => {
      await opensAs('rival', 'THEIRS-1.ASC', SQUARE);
      await opensAs('jigwin', 'ours/rows.asc', '1, 0, 0\n');
    });

    const picks = [
      { name: 'picked-template.asc', text: SQUARE, from: 'jigwin', to: 'rival', label: 'Rival' },
      {
        name: 'picked-rows.asc',
        text: '1, 0, 0\n',
        from: 'rival',
        to: 'jigwin',
        label: 'Jigwin Piece Template',
      },
    ];
    for (const { name, text, from, to, label } of picks) {
      it(`keeps the user's pick of ${label}, through an edit and a reload`, async () => {
        await opensAs(from, name, text);
        await pickLanguage(editor, label);
        await becomes(language, to);
        await editor.execute('cursorBottom');
        await editor.type(' ');
        await editor.execute('workbench.action.files.save');
        await editor.reload();
        await becomes(() => editor.text(), `${text} `);
        await settle(editor);
        assert.equal(await language(), to);
      });
    }
  });
}

describe('with no rival installed', () => {
  const editor = useEditor({ files: { 'CAT.ASC': SQUARE } });

  // First, while the window is new.
  it('the extension sleeps until a template is opened, whatever the letter case of its name', async () => {
    const isActive = isActiveIn(editor);
    await editor.open('notes.txt', 'Corners: 1,2,3,4');
    await startUpFinished(editor);
    assert.equal(await isActive(), false);
    await editor.open('CAT.ASC');
    await becomes(isActive, true);
    assert.equal(await languageIn(editor)(), 'jigwin');
  });

  it('another kind of .asc gets one notice, which offers to change the language', async () => {
    const problems = () =>
      editor.evaluate((vscode) =>
        vscode.languages.getDiagnostics().flatMap(([, all]) => all.map(({ severity }) => severity)),
      );
    await editor.open('key.asc', PGP);
    await becomes(problems, [2]);
    await showQuickFixes(editor);
    await editor.page.locator('.action-widget').getByText("Change this file's language").waitFor();
    await editor.page.keyboard.press('Enter');
    await editor.page.getByPlaceholder('Select Language Mode').fill('Plain Text');
    await editor.pick('Plain Text');
    await becomes(languageIn(editor), 'plaintext');
    await becomes(problems, []);
    assert.equal(await editor.text(), PGP);
  });
});
