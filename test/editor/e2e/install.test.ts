import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { useEditor, type Editor } from '../harness/editor';
import { MISNUMBERED, PGP, SQUARE } from '../harness/templates';
import { becomes } from '../harness/until';
import { write } from '../harness/workbench';

const INSTALL = 'Jigwin: Install in Game';
const CAFE = Buffer.from(SQUARE.replace('Sample', 'Café'), 'latin1');

async function chooseFolder(editor: Editor, name: string) {
  await editor.page.getByText('Where is the Pieces folder').waitFor();
  await editor.answerFileDialog(`${join(editor.folder, name)}/`);
}

describe('Install in Game', () => {
  const editor = useEditor({ files: { 'game/OLD.ASC': 'old', 'game/marker/.keep': '' } });
  const inGame = (name: string) => join(editor.folder, 'game', name);
  const setFolder = (path: string | undefined) =>
    editor.evaluate(
      (vscode, path) => vscode.workspace.getConfiguration('jigwin').update('piecesFolder', path, true),
      path,
    );

  const retitle = (more: string) =>
    editor.evaluate(
      ({ window: { activeTextEditor: active } }, more) =>
        active!.edit((edit) => edit.insert(active!.document.lineAt(1).range.end, more)),
      more,
    );

  beforeEach(() => setFolder('game'));

  it('asks for the folder once, and copies the file byte for byte', async () => {
    await setFolder(undefined);
    await editor.open('cafe.asc', CAFE);
    await editor.runCommand(INSTALL);
    await chooseFolder(editor, 'game');
    await editor.notification('Installed cafe.asc').waitFor();
    assert.deepEqual(readFileSync(inGame('cafe.asc')), CAFE);
    await editor.open('second.asc', SQUARE);
    await editor.runCommand(INSTALL);
    await editor.notification('Installed second.asc').waitFor();
  });

  it("takes the game's own folder for the Pieces in it, and offers to change the folder", async () => {
    for (const name of ['JIGWIN.EXE', 'pieces/.keep']) write(join(editor.folder, 'galore', name), '');
    await editor.open('own.asc', SQUARE);
    await editor.runCommand(INSTALL);
    await editor
      .notification(/Installed own.asc in .*game\./)
      .getByText('Choose Another Folder')
      .click();
    await chooseFolder(editor, 'galore');
    await editor.notification(/Installed own.asc in .*galore.pieces\./).waitFor();
    await editor.open('next.asc', SQUARE);
    await editor.runCommand(INSTALL);
    await editor.notification('Installed next.asc').waitFor();
    assert.deepEqual(readdirSync(join(editor.folder, 'galore'), { recursive: true }).sort(), [
      'JIGWIN.EXE',
      'pieces',
      ...['.keep', 'next.asc', 'own.asc'].map((name) => join('pieces', name)),
    ]);
  });

  it('asks before it overwrites, whatever the letter case', async () => {
    await editor.open('old.asc', SQUARE);
    for (const [button, expected] of [
      ['Cancel', 'old'],
      ['Replace', SQUARE],
    ]) {
      await editor.runCommand(INSTALL);
      await editor.page.locator('.monaco-dialog-box').getByRole('button', { name: button }).click();
      await becomes(() => readFileSync(inGame('OLD.ASC'), 'utf8'), expected);
    }
    await editor.notification('Installed OLD.ASC').waitFor();
    assert.deepEqual(
      readdirSync(inGame('')).filter((name) => /old|tmp/i.test(name)),
      ['OLD.ASC'],
    );
  });

  it('installs unsaved text, named by its title', async () => {
    await editor.evaluate(
      async ({ window, workspace }, content) =>
        void (await window.showTextDocument(
          await workspace.openTextDocument({ language: 'jigwin', content }),
        )),
      SQUARE.replace('Sample', 'My: heart'),
    );
    await editor.runCommand(INSTALL);
    await editor.notification('Installed My- heart.asc').waitFor();
    assert.equal(readFileSync(inGame('My- heart.asc'), 'utf8'), await editor.text());
  });

  it('gives the same bytes for the same text, saved or not, from the title bar', async () => {
    await editor.open('same.asc', CAFE);
    await retitle(' noir');
    await editor.page.locator('.editor-actions').getByRole('button', { name: 'Install in Game' }).click();
    await editor.notification('Installed same.asc').waitFor();
    await editor.execute('workbench.action.files.save');
    assert.deepEqual(readFileSync(inGame('same.asc')), readFileSync(join(editor.folder, 'same.asc')));
    assert.match(readFileSync(inGame('same.asc'), 'latin1'), /Café noir/);
  });

  it('installs what is on screen when the file was deleted', async () => {
    await editor.open('deleted.asc', CAFE);
    rmSync(join(editor.folder, 'deleted.asc'));
    await editor.runCommand(INSTALL);
    await editor.notification('Installed deleted.asc').waitFor();
    assert.deepEqual(readFileSync(inGame('deleted.asc')), CAFE);
  });

  it('says what is wrong with UTF-16, and converts it', async () => {
    await editor.open('notepad.asc', Buffer.from(`\ufeff${CAFE.toString('latin1')}`, 'utf16le'));
    await editor.runCommand(INSTALL);
    await editor.notification('saved as UTF-16').getByText('Convert and Install').click();
    await editor.notification('Installed notepad.asc').waitFor();
    assert.deepEqual(readFileSync(inGame('notepad.asc')), CAFE);
    await retitle(' noir');
    await editor.execute('workbench.action.files.save');
    assert.match(readFileSync(join(editor.folder, 'notepad.asc'), 'latin1'), /^Jigwin.*\nTitle: Café noir\n/);
  });

  it('asks once about several, and ends with one summary', async () => {
    const files = { 'a.asc': SQUARE, 'b.asc': SQUARE, 'c.asc': SQUARE, 'd.asc': MISNUMBERED };
    for (const [name, text] of Object.entries(files)) write(join(editor.folder, 'set', name), text);
    for (const name of ['a.asc', 'B.ASC']) write(inGame(name), 'old');
    await editor.evaluate(({ commands, workspace, Uri }, names) => {
      const uris = names.map((name) => Uri.joinPath(workspace.workspaceFolders![0].uri, 'set', name));
      void commands.executeCommand('jigwin.install', uris[0], uris);
    }, Object.keys(files));
    await editor.dialogButton('Install Only the New').click();
    await editor
      .notification(/Installed c\.asc.*keeps its own a\.asc and B\.ASC\. d\.asc was not installed/)
      .waitFor();
    assert.deepEqual(
      ['a.asc', 'B.ASC', 'c.asc'].map((name) => readFileSync(inGame(name), 'utf8')),
      ['old', 'old', SQUARE],
    );
  });

  it('says that another program holds the old piece open, and tries again', async () => {
    write(inGame('held.asc'), 'old');
    // Only Windows locks an open file, so its answer is given here in the system's place, once.
    await editor.evaluate((_, held) => {
      const files = process.getBuiltinModule('node:fs/promises');
      const { access } = files;
      files.access = (path, ...rest) => {
        if (path !== held) return access(path, ...rest);
        files.access = access;
        return Promise.reject(Object.assign(new Error('busy'), { code: 'EBUSY' }));
      };
    }, inGame('held.asc'));
    await editor.open('held.asc', SQUARE);
    await editor.runCommand(INSTALL);
    await editor.dialogButton('Replace').click();
    const refusal = editor.notification('another program has held.asc open');
    assert.doesNotMatch(await refusal.innerText(), /Program Files/);
    await refusal.getByText('Try Again').click();
    await editor.dialogButton('Replace').click();
    await becomes(() => readFileSync(inGame('held.asc'), 'utf8'), SQUARE);
  });

  const refused = [
    ['[a](command:b).asc', MISNUMBERED, 'it has 1 error'],
    ['wide.asc', Buffer.from(`\ufeff${SQUARE}`, 'utf16le'), 'UTF-16'],
    ['key.asc', PGP, 'PGP'],
  ] as const;
  for (const [name, content, reason] of refused) {
    it(`refuses ${name}, in plain text`, async () => {
      await editor.open(name, content);
      await editor.runCommand(INSTALL);
      await editor.notification(reason).waitFor();
      assert.equal(await editor.notification(reason).locator('.notification-list-item-message a').count(), 0);
      assert.ok(!existsSync(inGame(name)));
    });
  }

  it('explains a folder that is not there, and offers another', async () => {
    await setFolder('gone');
    await editor.open('moved.asc', SQUARE);
    await editor.runCommand(INSTALL);
    await editor.notification('there is no folder').waitFor();
    await retitle(' changed meanwhile');
    await editor.notification('there is no folder').getByText('Choose Another Folder').click();
    await chooseFolder(editor, 'game');
    await editor.notification('Installed moved.asc').waitFor();
    assert.ok(!existsSync(join(editor.folder, 'gone')));
    assert.match(readFileSync(inGame('moved.asc'), 'utf8'), /Sample changed meanwhile/);
  });

  it('explains a folder that it may not write to', async () => {
    await editor.evaluate((vscode) => {
      const deny = () => {
        throw vscode.FileSystemError.NoPermissions();
      };
      vscode.workspace.registerFileSystemProvider('locked', {
        onDidChangeFile: new vscode.EventEmitter<never>().event,
        watch: () => ({ dispose() {} }),
        stat: ({ path }) => {
          if (path !== '/Pieces') throw vscode.FileSystemError.FileNotFound();
          return { type: vscode.FileType.Directory, ctime: 0, mtime: 0, size: 0 };
        },
        readDirectory: () => [],
        ...{ createDirectory: deny, readFile: deny, writeFile: deny, delete: deny, rename: deny },
      });
    });
    await setFolder('locked:/Pieces');
    await editor.open('denied.asc', SQUARE);
    await editor.runCommand(INSTALL);
    await editor.notification(/you may not write to locked:\/Pieces.*Program Files/).waitFor();
  });
});

describe('in an untrusted workspace', () => {
  const editor = useEditor({
    untrusted: true,
    settings: { 'security.workspace.trust.startupPrompt': 'never' },
    files: {
      '.vscode/settings.json': '{ "jigwin.piecesFolder": "theirs" }',
      'theirs/.keep': '',
      'game/marker/.keep': '',
    },
  });

  it("errors are shown, and the workspace's Pieces folder is not used", async () => {
    assert.equal(await editor.evaluate((vscode) => vscode.workspace.isTrusted), false);
    await editor.open('bad.asc', MISNUMBERED);
    await editor.page.locator('.squiggly-error').waitFor();
    await editor.open('good.asc', SQUARE);
    await editor.runCommand(INSTALL);
    await chooseFolder(editor, 'game');
    await editor.notification('Installed good.asc').waitFor();
    assert.deepEqual(readdirSync(join(editor.folder, 'theirs')), ['.keep']);
  });
});
