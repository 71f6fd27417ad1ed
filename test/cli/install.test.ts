import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { installedName } from '../../core/install/installing';
import { MISNUMBERED, PGP, SQUARE } from '../editor/harness/templates';
import { JIGWIN, folderWith, runJigwin } from './jigwin';

describe('jigwin install', () => {
  function setUp(files) {
    const cwd = folderWith({ 'Pieces/old.asc': 'old', ...files });
    return {
      cwd,
      install: (...args) => runJigwin(['install', '--to', 'Pieces', ...args], { cwd }),
      pieces: () => readdirSync(join(cwd, 'Pieces')).sort(),
      piece: (name) => readFileSync(join(cwd, 'Pieces', name)),
    };
  }

  it('copies a template byte for byte', async () => {
    const bytes = Buffer.from(SQUARE.replace('Sample', 'Café'), 'latin1');
    const { install, piece } = setUp({ 'CAFE.ASC': bytes });
    assert.equal((await install('CAFE.ASC')).status, 0);
    assert.deepEqual(piece('CAFE.ASC'), bytes);
  });

  it('takes a name in another letter case for the same piece, as Windows does', async () => {
    const { install, pieces, piece } = setUp({ 'OLD.ASC': SQUARE });
    assert.equal((await install('OLD.ASC')).status, 2);
    assert.equal((await install('OLD.ASC', '--force')).status, 0);
    assert.deepEqual([pieces(), String(piece('old.asc'))], [['old.asc'], SQUARE]);
  });

  it('refuses one with errors, naming them, and goes on to the others', async () => {
    const { install, pieces } = setUp({ 'bad.asc': MISNUMBERED, 'good.asc': SQUARE });
    const { status, stderr } = await install('bad.asc', 'good.asc');
    assert.deepEqual([status, pieces()], [1, ['good.asc', 'old.asc']]);
    assert.match(stderr, /bad.asc:5:1: error id-sequence/);
    assert.deepEqual([(await install('bad.asc', '--allow-errors')).status, pieces().length], [0, 3]);
  });

  it('refuses a shape that rests on a guess, though that is only a warning', async () => {
    const rows = ['1, 0.5, 0.5', '2, 91.53, 0.5', '3, 91.53, 60,86', '4, 0.5, 60.86', '5, 0.25, 30.5'];
    const { install, pieces } = setUp({ 'odd.asc': ['Corners: 1,2,3,4', ...rows].join('\n') });
    const { status, stderr } = await install('odd.asc');
    assert.deepEqual([status, pieces()], [1, ['old.asc']]);
    assert.match(stderr, /warning odd-row[^]*more than one way/);
  });

  it('never installs another kind of file, or one too large to read whole', async () => {
    const { install, pieces } = setUp({ 'key.asc': PGP, 'huge.asc': SQUARE.padEnd(21 * 2 ** 20) });
    const { status, stderr } = await install('key.asc', 'huge.asc', '--allow-errors');
    assert.deepEqual([status, pieces()], [1, ['old.asc']]);
    assert.match(stderr, /PGP.*\n.*too large/);
  });

  it('overwrites only with --force', async () => {
    const { install, piece } = setUp({ 'old.asc': SQUARE });
    assert.deepEqual([(await install('old.asc')).status, String(piece('old.asc'))], [2, 'old']);
    assert.deepEqual([(await install('old.asc', '--force')).status, String(piece('old.asc'))], [0, SQUARE]);
  });

  it('does not let two files of one name overwrite each other', async () => {
    const { install, piece } = setUp({ 'a/x.asc': SQUARE, 'b/X.asc': SQUARE.replace('Sample', 'Other') });
    const { status, stderr } = await install('a/x.asc', 'b/X.asc', '--force');
    assert.deepEqual([status, String(piece('x.asc'))], [2, SQUARE]);
    assert.match(stderr, /same name as a\/x.asc/);
  });

  it('takes folders and wildcards, and a file only once', async () => {
    const { install, pieces } = setUp({
      'set/a.asc': SQUARE,
      'set/deep/b.ASC': SQUARE,
      'set/a.txt': '',
      'c.asc': SQUARE,
    });
    assert.equal((await install('set', '*.asc', 'c.asc')).status, 0);
    assert.deepEqual(pieces(), ['a.asc', 'b.ASC', 'c.asc', 'old.asc']);
  });

  it('says so when a folder holds no template', async () => {
    const { status, stderr } = await setUp({ 'art/a.svg': '' }).install('art');
    assert.deepEqual([status, stderr], [2, 'jigwin: there is no template in art\n']);
  });

  it('creates no folder, and needs one named', async () => {
    const cwd = folderWith({ 'a.asc': SQUARE });
    assert.deepEqual(await runJigwin(['install', 'a.asc', '--to', 'Peices'], { cwd }), {
      status: 2,
      stdout: '',
      stderr: 'jigwin: there is no folder Peices\n',
    });
    assert.match((await runJigwin(['install', 'a.asc'], { cwd })).stderr, /with --to/);
    assert.deepEqual(readdirSync(cwd), ['a.asc']);
  });

  it("takes the game's own folder for the Pieces in it, and no other folder", async () => {
    const cwd = folderWith({
      'a.asc': SQUARE,
      'game/JIGWIN.EXE': '',
      'game/pieces/.keep': '',
      'bare/jigwin.exe': '',
      'mine/Pieces/.keep': '',
    });
    const installTo = (folder) => runJigwin(['install', 'a.asc', '--to', folder], { cwd });
    assert.equal((await installTo('game')).stdout, `Installed ${join('game', 'pieces', 'a.asc')}\n`);
    assert.equal(readFileSync(join(cwd, 'game/pieces/a.asc'), 'utf8'), SQUARE);
    assert.equal((await installTo('bare')).stderr, `jigwin: there is no folder ${join('bare', 'Pieces')}\n`);
    assert.equal((await installTo('mine')).stdout, `Installed ${join('mine', 'a.asc')}\n`);
  });

  it('explains a folder that it may not write to', () => {
    const { cwd, pieces } = setUp({ 'old.asc': SQUARE });
    cpSync(dirname(JIGWIN), join(cwd, 'dist'), { recursive: true });
    chmodSync(cwd, 0o755);
    chmodSync(join(cwd, 'Pieces', 'old.asc'), 0o444);
    // Nothing is closed to root, so a copy of the command runs as nobody.
    const user = process.getuid?.() === 0 ? { uid: 65534 } : {};
    const args = ['dist/jigwin.js', 'install', 'old.asc', '--to', 'Pieces', '--force'];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', ...user });
    assert.deepEqual([status, pieces()], [2, ['old.asc']]);
    assert.match(stderr, /permission denied.*Program Files/);
  });

  it('names the piece so that Windows and the game take it', () => {
    const names = {
      'CAT.ASC': 'CAT.ASC',
      'cat.asc.txt': 'cat.asc',
      '../a: b?': '..-a- b-.asc',
      con: 'con-piece.asc',
      'nul .asc': 'nul-piece.asc',
      ' AUX.old.asc': 'AUX-piece.old.asc',
      'com¹': 'com¹-piece.asc',
      'console.asc': 'console.asc',
      '': 'piece.asc',
    };
    assert.deepEqual(Object.keys(names).map(installedName), Object.values(names));
  });
});
