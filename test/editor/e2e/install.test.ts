import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { useEditor, type Editor } from '../harness/editor';
import { MISNUMBERED, PGP, SQUARE } from '../harness/templates';
import { becomes, eventually } from '../harness/until';

const INSTALL = 'Jigwin: Install in Game';
const CAFE = Buffer.from(SQUARE.replace('Sample', 'Café'), 'latin1');

async function chooseFolder(editor: Editor, name: string) {
  const input = editor.page.locator('.quick-input-box input');
  await editor.page.getByText('Where is the Pieces folder').waitFor();
  await editor.page.locator('.quick-input-list').getByText(name, { exact: true }).waitFor();
  await input.fill(`${join(editor.folder, name)}/`);
  await editor.page.locator('.quick-input-list').getByText('marker').waitFor();
  // The dialog drops a click that comes while it is still listing the folder.
  await eventually(async () => {
    if (await input.isVisible())
      await editor.page.getByRole('button', { name: 'Install Here' }).click({ timeout: 1000 });
    await input.waitFor({ state: 'hidden', timeout: 1000 });
  });
}

describe('Install in Game', () => {
  const editor = useEditor({ files: { 'game/OLD.ASC': 'old', 'game/marker/.keep': '' } });
  const inGame = (name: string) => join(editor.folder, 'game', name);
  const setFolder = (path: string | undefined) =>
    editor.evaluate(
      (vscode, path) => vscode.workspace.getConfiguration('jigwin').update('piecesFolder', path, true),
      path,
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
    assert.deepEqual(
      readdirSync(inGame('')).filter((name) => /old|tmp/i.test(name)),
      ['OLD.ASC'],
    );
  });

  it('installs unsaved text, named by its title', async () => {
    await editor.execute('jigwin.newTemplate', 'heart');
    await editor.type('My: heart');
    await editor.runCommand(INSTALL);
    await editor.notification('Installed My- heart.asc').waitFor();
    assert.equal(readFileSync(inGame('My- heart.asc'), 'utf8'), await editor.text());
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
    await editor.notification('there is no folder').getByText('Choose Another Folder').click();
    await chooseFolder(editor, 'game');
    await editor.notification('Installed moved.asc').waitFor();
    assert.ok(!existsSync(join(editor.folder, 'gone')));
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
