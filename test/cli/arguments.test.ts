import assert from 'node:assert/strict';
import { join } from 'node:path';
import { undoEscapedQuotes } from '../../cli/windows-arguments';
import { sample } from '../templates';
import { folderWith, runJigwin } from './jigwin';

describe('wildcards', () => {
  const names = ['a.asc', 'B.ASC', 'b2.asc', 'note.txt', 'set (x86) [1]/{c}.asc', 'set (x86) [1]/!d.asc'];
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, sample()])));
  const checked = async (...args) =>
    JSON.parse((await runJigwin(['check', '--json', ...args], { cwd })).stdout).files.map(({ path }) => path);

  it('match in any letter case', async () => {
    assert.deepEqual(await checked('*.asc'), ['B.ASC', 'a.asc', 'b2.asc']);
    assert.deepEqual(await checked('?.asc'), ['B.ASC', 'a.asc']);
  });

  it('are only * and ?', async () => {
    assert.deepEqual(await checked(join(cwd, 'set (x86) [1]', '{c}*')), [join(cwd, names[4])]);
    assert.deepEqual(await checked(join('s* (x86) [1]', '!*')), [join(names[5])]);
  });

  it('may match a folder', async () => {
    assert.deepEqual(await checked('set*'), [join(names[5]), join(names[4])]);
  });

  it('are reported if they match nothing, and the rest is done', async () => {
    assert.deepEqual(await runJigwin(['check', 'z*.asc', 'a.asc'], { cwd }), {
      status: 2,
      stdout: 'Checked 1 file: no problems.\n',
      stderr: 'jigwin: no file matches z*.asc\n',
    });
  });
});

describe('a quoted Windows path that ends in a backslash', () => {
  const cases = [
    ['comes last', ['--to', 'C:\\My Games"'], ['--to', 'C:\\My Games\\']],
    ['has flags after it', ['--to', 'C:\\P" --force  a.asc'], ['--to', 'C:\\P\\', '--force', 'a.asc']],
    [
      'has a quoted name after it',
      ['--to=P" my', 'old', 'cat.asc b.asc'],
      ['--to=P\\', 'my old cat.asc', 'b.asc'],
    ],
    [
      'has another after it',
      ['my art" -o my', 'pieces"', '--force'],
      ['my art\\', '-o', 'my pieces\\', '--force'],
    ],
    [
      'is not a title',
      ['--title', '12" single', '--text=5"', ''],
      ['--title', '12" single', '--text=5"', ''],
    ],
  ];
  for (const [name, received, typed] of cases)
    it(name, () => assert.deepEqual(undoEscapedQuotes(received), typed));
});
