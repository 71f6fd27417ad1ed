/** How the command ends when the system lets it down. */
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { ring } from '../shapes';
import { sample, templateOf } from '../templates';
import { JIGWIN, folderWith, jigwin } from './jigwin';

const FAULTY = `${sample()}\n`;
const NOBODY = 65534;

describe('the command', () => {
  it('leaves the old file or the new one if it is killed while writing', async () => {
    const fixed = templateOf(ring(100_000));
    const cwd = folderWith({ 'a.asc': `${fixed}\r\n` });
    const child = spawn(process.execPath, [JIGWIN, 'fix', 'a.asc'], { cwd, stdio: 'ignore' });
    const watcher = fs.watch(cwd, () => child.kill('SIGKILL'));
    await once(child, 'exit');
    watcher.close();
    assert.ok([fixed, `${fixed}\r\n`].includes(fs.readFileSync(join(cwd, 'a.asc'), 'utf8')));
    assert.deepEqual(
      fs.readdirSync(cwd).filter((name) => name.endsWith('.asc')),
      ['a.asc'],
    );
  });

  it('finishes its work quietly when the reader has gone', async () => {
    const cwd = folderWith({ 'a.asc': FAULTY, 'b.asc': FAULTY });
    const child = spawn(process.execPath, [JIGWIN, 'fix', '.'], { cwd });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    assert.deepEqual(
      [status, stderr.join(''), fs.readFileSync(join(cwd, 'b.asc'), 'utf8')],
      [0, '', sample()],
    );
  });
});

/** Root may write anywhere, so it steps down once the command is loaded. `blocks` limits a file's size. */
function runAsNobody(args, { cwd, groups = [], blocks = 'unlimited' }) {
  const script = `const { main } = require(${JSON.stringify(JIGWIN)});
    if (!process.getuid()) { process.setgroups([${groups}]); process.setgid(${NOBODY}); process.setuid(${NOBODY}); }
    main(${JSON.stringify(args)}).then((exit) => (process.exitCode = exit));`;
  const limited = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, '-e', script];
  return spawnSync('sh', limited, { cwd, encoding: 'utf8' });
}

function onPosix() {
  it('keeps permissions, and a link stays a link', () => {
    const cwd = folderWith({ 'real/a.asc': FAULTY });
    fs.chmodSync(join(cwd, 'real/a.asc'), 0o664);
    fs.symlinkSync('real/a.asc', join(cwd, 'link.asc'));
    assert.equal(jigwin(['fix', 'link.asc'], { cwd }).status, 0);
    assert.ok(fs.lstatSync(join(cwd, 'link.asc')).isSymbolicLink());
    assert.equal(fs.statSync(join(cwd, 'real/a.asc')).mode & 0o777, 0o664);
    assert.equal(fs.readFileSync(join(cwd, 'real/a.asc'), 'utf8'), sample());
  });

  it('knows an input behind another name, and does not write over it', () => {
    const cwd = folderWith({ 'a.asc': sample(), 'photo.png': 'mine' });
    fs.symlinkSync('photo.png', join(cwd, 'link.png'));
    const { status, stderr } = jigwin(['render', 'a.asc', '--picture', 'photo.png', '-o', 'link.png'], {
      cwd,
    });
    assert.deepEqual([status, fs.readFileSync(join(cwd, 'photo.png'), 'utf8')], [2, 'mine']);
    assert.match(stderr, /is an input/);
  });

  it('gets out of link loops', () => {
    const cwd = folderWith({ 'a.asc': sample() });
    fs.symlinkSync('.', join(cwd, 'again'));
    fs.symlinkSync('loop.asc', join(cwd, 'loop.asc'));
    assert.deepEqual(jigwin(['check', '.'], { cwd }), {
      status: 2,
      stdout: 'Checked 1 file: no problems.\n',
      stderr: 'jigwin: cannot read loop.asc: its links run in a loop\n',
    });
  });

  function assertUntouched(cwd, { status, stderr }, reason, text = FAULTY) {
    assert.deepEqual([status, stderr], [2, `jigwin: cannot write a.asc: ${reason}\n`]);
    assert.deepEqual([fs.readdirSync(cwd), fs.readFileSync(join(cwd, 'a.asc'), 'utf8')], [['a.asc'], text]);
  }

  for (const [what, folderMode, fileMode] of [
    ['folder', 0o555, 0o666],
    ['file', 0o777, 0o444],
  ]) {
    it(`explains a read-only ${what}`, () => {
      const cwd = folderWith({ 'a.asc': FAULTY });
      fs.chmodSync(join(cwd, 'a.asc'), fileMode);
      fs.chmodSync(cwd, folderMode);
      const result = runAsNobody(['fix', 'a.asc'], { cwd });
      fs.chmodSync(cwd, 0o700);
      assertUntouched(cwd, result, 'permission denied');
    });
  }

  it("keeps the owner and group of another user's file, and its text if there is no room", () => {
    const cwd = folderWith({ 'a.asc': FAULTY });
    const file = join(cwd, 'a.asc');
    // Only root can set up another user's file. Anyone else tests a file of their own last group.
    const isRoot = process.getuid() === 0;
    const [owner, group] = isRoot ? [1234, 4321] : [process.getuid(), process.getgroups().at(-1)];
    fs.chownSync(file, owner, group);
    fs.chmodSync(file, 0o660);
    fs.chmodSync(cwd, 0o777);
    const tooLong = runAsNobody(['new', 'cat', '-o', 'a.asc', '--force'], {
      cwd,
      groups: [group],
      blocks: 1,
    });
    assertUntouched(cwd, tooLong, 'the file would be too large');
    assert.equal(runAsNobody(['fix', 'a.asc'], { cwd, groups: [group] }).status, 0);
    const { uid, gid, mode } = fs.statSync(file);
    assert.deepEqual([uid, gid, mode & 0o777], [owner, group, 0o660]);
    assert.deepEqual([fs.readdirSync(cwd), fs.readFileSync(file, 'utf8')], [['a.asc'], sample()]);
  });

  it('leaves the original whole when there is no room for the new one', () => {
    const text = `${templateOf(ring(1000))}\r\n`;
    const cwd = folderWith({ 'a.asc': text });
    const result = spawnSync(
      'sh',
      ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, JIGWIN, 'fix', 'a.asc'],
      { cwd, encoding: 'utf8' },
    );
    assertUntouched(cwd, result, 'the file would be too large', text);
  });
}

if (process.platform === 'win32')
  console.log('Not tested on Windows: permission bits, symbolic links and size limits.');
else describe('the command, on a POSIX system', onPosix);
