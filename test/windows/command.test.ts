import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { encode } from 'fast-png';
import { closeSync, constants, openSync, readFileSync, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import CAT from '../../examples/cat.asc';
import STAR from '../../examples/star.asc';
import { JIGWIN, folderWith } from '../cli/jigwin';
import { looseBox } from '../clicks';
import { clutteredPhoto } from '../photos';

const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v5H4v2H1z"/></svg>';
const MISNUMBERED = STAR.replace(/\n *2,/, '\n22,');
/** libuv's flag for opening a file as Windows programs do, sharing it with nobody. */
const EXCLUSIVE = 0x10000000;

/** A folder, and a way to run the command there with its arguments exactly as they would be typed. */
function useFolder(files = {}) {
  const cwd = folderWith(files);
  const run = (typed: string, expected = 0) => {
    const options = { cwd, encoding: 'utf8', windowsVerbatimArguments: true, argv0: 'node' } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [`"${JIGWIN}"`, typed], options);
    assert.equal(status, expected, stdout + stderr);
    return stdout + stderr;
  };
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  const list = (name = '') => readdirSync(join(cwd, name)).sort();
  return { cwd, run, read, list };
}

describe('the packaged command, on Windows', () => {
  it('is on Windows', () => assert.equal(process.platform, 'win32'));

  it('checks what a wildcard matches, in any letter case, and says when it matches nothing', () => {
    const { run } = useFolder({ 'cat.asc': CAT, 'STAR.ASC': STAR, 'my set/bad [1].asc': MISNUMBERED });
    assert.match(run('check *.asc'), /Checked 2 files/);
    assert.match(run('check "my set\\*.asc"', 1), /my set\\bad \[1\]\.asc:\d+:1: error id-sequence/);
    assert.match(run('check *.txt', 2), /no file matches \*\.txt/);
  });

  it('writes, fixes and formats a template', () => {
    const { run, read, list } = useFolder({ 'bad.asc': MISNUMBERED });
    run('new star -o "my star.asc"');
    run('fix BAD.ASC');
    run('format .');
    assert.deepEqual([read('bad.asc'), read('my star.asc')], [STAR, STAR]);
    assert.deepEqual(list(), ['bad.asc', 'my star.asc']);
  });

  it('imports by wildcard and by folder', () => {
    const { run, list } = useFolder({
      'art/a.svg': DRAWING,
      'art/B.SVG': DRAWING,
      'more art/c.csv': '0,0\n4,0\n4,3\n0,3',
    });
    run('import art\\*.svg');
    run('import "more art\\"');
    assert.deepEqual(
      [list('art'), list('more art')],
      [
        ['B.SVG', 'B.asc', 'a.asc', 'a.svg'],
        ['c.asc', 'c.csv'],
      ],
    );
    assert.match(run('check .'), /Checked 3 files/);
  });

  it('imports a photo and a word', () => {
    const photo = clutteredPhoto(1, 240, 180);
    const { left, top, right, bottom } = looseBox(photo);
    const { run, read } = useFolder({ 'photo.png': encode({ ...photo, channels: 4 }) });
    run(`import photo.png --crop ${left},${top},${right - left},${bottom - top}`);
    run('import --text "Zoë 7" -o word.asc');
    assert.match(run('check --strict photo.asc word.asc'), /Checked 2 files/);
    assert.match(read('word.asc'), /Title: Zo. 7/);
  });

  it('renders a picture, a puzzle to give away and a cut file', () => {
    const { run, read } = useFolder({ 'cat.asc': CAT, 'star.asc': STAR });
    run('render cat.asc -o cat.png');
    run('render *.asc --picture cat.png -o "a gift.html"');
    run('render *.asc --cut 300 -o cuts.dxf');
    assert.equal(read('cat.png').slice(1, 4), 'PNG');
    assert.match(read('a gift.html'), /^<!doctype html>/i);
    assert.match(read('cuts.dxf'), /\$INSUNITS/);
  });

  it('installs a folder to a quoted path that ends in a backslash, with flags after it', () => {
    const { cwd, run, read, list } = useFolder({
      'set/cat.asc': CAT,
      'set/star.asc': STAR,
      'My Game/Pieces/STAR.ASC': 'old',
    });
    assert.match(
      run(`install set --to "${cwd}\\My Game\\Pieces\\" --force`),
      /Installed .*Pieces\\STAR\.ASC/,
    );
    assert.deepEqual(list('My Game/Pieces'), ['STAR.ASC', 'cat.asc']);
    assert.equal(read('My Game/Pieces/STAR.ASC'), STAR);
  });

  it('makes no file with a name that Windows keeps for a device', () => {
    const { run, list } = useFolder();
    for (const name of ['nul .asc', 'com¹.asc', 'AUX'])
      assert.match(run(`new -o "${name}"`, 2), /keeps that name for a device/);
    assert.deepEqual(list(), []);
  });

  it('knows its input under another letter case', () => {
    const { cwd, run, read } = useFolder({ 'z.asc': '0,0\n4,0\n4,3\n0,3', 'cat.svg': CAT });
    run('import z.asc -o Z.ASC --force', 2);
    run(`render cat.svg -o "${cwd.replace(/^./, (drive) => drive.toLowerCase())}\\CAT.SVG"`, 2);
    assert.deepEqual([read('z.asc'), read('cat.svg')], ['0,0\n4,0\n4,3\n0,3', CAT]);
  });

  it('says that another program holds a file open, and leaves it as it was', () => {
    const { cwd, run, read, list } = useFolder({ 'star.asc': STAR, 'Pieces/star.asc': 'old' });
    for (const flags of [constants.O_RDONLY | EXCLUSIVE, constants.O_RDONLY]) {
      const file = openSync(join(cwd, 'Pieces', 'star.asc'), flags);
      const output = run('install star.asc --to Pieces --force', 2);
      closeSync(file);
      assert.match(output, /another program has it open/);
      assert.doesNotMatch(output, /Program Files/);
      assert.deepEqual([list('Pieces'), read('Pieces/star.asc')], [['star.asc'], 'old']);
    }
  });

  it('waits for a file that is held for a moment, as by a virus scanner', async () => {
    const { cwd, read, list } = useFolder({ 'star.asc': MISNUMBERED });
    const held = openSync(join(cwd, 'star.asc'), constants.O_RDONLY);
    const watcher = watch(cwd);
    const exit = once(spawn(process.execPath, [JIGWIN, 'fix', 'star.asc'], { cwd, stdio: 'ignore' }), 'exit');
    await once(watcher, 'change');
    watcher.close();
    // The new file has appeared, and for a second it cannot take the old one's place.
    await pause(1000);
    assert.equal(read('star.asc'), MISNUMBERED);
    closeSync(held);
    assert.deepEqual([(await exit)[0], list(), read('star.asc')], [0, ['star.asc'], STAR]);
  });
});
