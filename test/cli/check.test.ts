import assert from 'node:assert/strict';
import { version } from '../../package.json';
import { MAX_BYTES } from '../../core/template/template';
import { sample } from '../templates';
import { folderWith, jigwin, runJigwin } from './jigwin';

const FILES = {
  'clean.asc': sample(),
  'faulty.asc': sample({ 5: '22, 0.5, -0.25' }),
  'warned.asc': sample({ 5: '2, 5e-1, -0.25' }),
};

describe('jigwin', () => {
  it('gives its version, and help for itself and each command', async () => {
    assert.equal((await runJigwin(['--version'])).stdout, `${version}\n`);
    const commands = Array.from(
      (await runJigwin(['--help'])).stdout.matchAll(/^ {2}(\w+) /gm),
      ([, name]) => name,
    );
    assert.deepEqual(commands.toSorted(), [
      'check',
      'fix',
      'format',
      'import',
      'install',
      'lsp',
      'new',
      'render',
    ]);
    for (const name of commands)
      assert.match((await runJigwin([name, '--help'])).stdout, new RegExp(`^Usage: jigwin ${name}`));
  });

  for (const args of [
    [],
    ['frob'],
    ['check'],
    ['check', '--frob', 'a'],
    ['check', '--rule', 'frob=off', 'a'],
    ['check', '--rule', 'winding', 'a'],
  ]) {
    it(`exits 2 with the usage for "${args.join(' ')}"`, async () => {
      const { status, stdout, stderr } = await runJigwin(args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /^jigwin: .*\nUsage: /);
    });
  }
});

describe('jigwin check', () => {
  const cwd = folderWith(FILES);
  const check = (...args) => runJigwin(['check', ...args], { cwd });

  it('shows the faulty line with a caret', async () => {
    assert.deepEqual(await check('faulty.asc'), {
      status: 1,
      stdout: [
        'faulty.asc:5:1: error id-sequence: Id 22 follows 1. Ids must run 1, 2, 3… Should it be 2?',
        '    5 | 22, 0.5, -0.25',
        '      | ^^',
        'Checked 1 file: 1 error.\n',
      ].join('\n'),
      stderr: '',
    });
  });

  it('exits by the worst level found', async () => {
    const calls = [
      ['clean.asc'],
      ['warned.asc'],
      ['--strict', 'warned.asc'],
      ['--rule', 'id-sequence=off', 'faulty.asc'],
      ['--rule', 'number-form=error', 'warned.asc'],
    ];
    const statuses = [];
    for (const args of calls) statuses.push((await check(...args)).status);
    assert.deepEqual(statuses, [0, 0, 1, 0, 1]);
  });

  it('gives JSON, for standard input too', () => {
    const { stdout } = jigwin(['check', '--json', '-'], { input: FILES['faulty.asc'] });
    const message = 'Id 22 follows 1. Ids must run 1, 2, 3… Should it be 2?';
    const diagnostics = [
      { code: 'id-sequence', severity: 'error', message, line: 5, column: 1, endLine: 5, endColumn: 3 },
    ];
    assert.deepEqual(JSON.parse(stdout), {
      files: [{ path: '-', title: 'Sample', author: null, corners: [1, 3, 4, 6], vertices: 6, diagnostics }],
    });
  });

  it('goes on after a missing file', async () => {
    const { status, stdout, stderr } = await check('absent.asc', 'faulty.asc');
    assert.deepEqual([status, stderr], [2, 'jigwin: cannot read absent.asc: no such file or folder\n']);
    assert.match(stdout, /id-sequence/);
  });

  it('finds every .asc below a folder, and gives binary and oversize files their rule', async () => {
    const files = {
      'a/b/CAT.ASC': Buffer.from([0, 1, 2]),
      'big.asc': sample().padEnd(MAX_BYTES + 1),
      'notes.txt': '',
    };
    const { stdout } = await runJigwin(['check', '--json', '.'], { cwd: folderWith(files) });
    const found = JSON.parse(stdout).files.map(
      ({ path, diagnostics }) => `${path.replaceAll('\\', '/')} ${diagnostics.map(({ code }) => code)}`,
    );
    assert.deepEqual(found, ['a/b/CAT.ASC not-a-template', 'big.asc too-large']);
  });

  it('colours only when asked or on a terminal', async () => {
    assert.ok(!(await check('faulty.asc')).stdout.includes('\x1b'));
    assert.ok(
      jigwin(['check', 'faulty.asc'], { cwd, env: { FORCE_COLOR: '1' } }).stdout.includes(
        '\x1b[31merror id-sequence:',
      ),
    );
  });

  it('lets no terminal escape through', () => {
    const input = sample({ 2: 'title: \x1b]0;owned\x07\x9b2J é', 5: '2, \x1b[2J, 0', 6: '3;1;0 \x1b[2J' });
    for (const args of [
      ['check', '-'],
      ['check', '--json', '-'],
      ['fix', '--dry-run', '-'],
      ['check', '\x1b[2J.asc'],
    ]) {
      const { stdout, stderr } = jigwin(args, { input });
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u);
      assert.match(stdout + stderr, /2J/);
    }
  });

  it('shows only the part of a long line that is at fault', () => {
    const { stdout } = jigwin(['check', '-'], {
      input: sample({ 5: `2, 0.5, -0.25${', 0.5'.repeat(1e5)}, tip` }),
    });
    const [, line, carets] = stdout.split('\n');
    assert.ok(line.length < 120);
    assert.equal(line.indexOf('tip'), carets.indexOf('^^^'));
  });
});
