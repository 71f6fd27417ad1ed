import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { documentsFolder } from '../../system/documents-folder';

const SHELL_FOLDERS = String.raw`HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\Shell Folders`;

describe('Documents, on Windows', () => {
  it('is a folder', async () => assert.ok(statSync(await documentsFolder()).isDirectory()));

  // Only Wine's registry is the tests' own to change.
  if (!process.env.WINEPREFIX) return console.log('Not tested outside Wine: Documents under another name.');

  it('is found under a translated name, on another drive', async () => {
    const move = (path: string) =>
      execFileSync('reg', ['add', SHELL_FOLDERS, '/v', 'Personal', '/d', path, '/f'], { stdio: 'ignore' });
    const [usual, moved] = [await documentsFolder(), String.raw`D:\Zoë\OneDrive - 家\Документы`];
    move(moved);
    try {
      assert.equal(await documentsFolder(), moved);
    } finally {
      move(usual);
    }
  });
});
