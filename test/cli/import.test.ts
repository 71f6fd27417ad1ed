import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import drawings from '../pictures/drawings.json';
import { ENDLESS_SVG, svg } from '../pictures/samples';
import { JIGWIN, folderWith, jigwin } from './jigwin';

const BOX = svg('<rect x="2" y="2" width="8" height="6"/>');
const read = (...path) => readFileSync(join(...path), 'latin1');

describe('jigwin import', () => {
  it('writes the safest form beside the drawing', () => {
    const cwd = folderWith({ 'art/small_box.svg': BOX });
    const { status, stdout, stderr } = jigwin(['import', join('art', 'small_box.svg'), '--author', 'Zoë'], {
      cwd,
    });
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /small_box\.asc \(4 vertices\)/);
    assert.equal(
      read(cwd, 'art/small_box.asc').replace(/ +/g, ' '),
      'Jigwin piece template version 1.0\r\nTitle: Small Box\r\nAuthor: Zoë\r\nCorners: 1,2,3,4\r\n' +
        '1, 2.0, 2.0\r\n2, 10.0, 2.0\r\n3, 10.0, 8.0\r\n4, 2.0, 8.0\r\n',
    );
  });

  it('makes a template without any problem of each example, and none of those it refuses', () => {
    const cwd = folderWith(Object.fromEntries(drawings.map(({ name, text }) => [name, text])));
    const { status, stdout, stderr } = jigwin(
      ['import', ...drawings.map(({ name }) => name), '-o', 'new/pieces'],
      { cwd },
    );
    const refused = drawings.filter(({ expect }) => 'refused' in expect).map(({ name }) => name);
    assert.equal(status, 1);
    assert.deepEqual(stderr.match(/(?<=^jigwin: )[^:]+/gm), refused);
    assert.match(stdout, /^\[2\/24\] use-with[^]*Imported 21 of 24\.\n$/m);
    const { files } = JSON.parse(jigwin(['check', '--json', 'new'], { cwd }).stdout);
    assert.deepEqual(
      files.map(({ diagnostics }) => diagnostics),
      Array(21).fill([]),
    );
  });

  it('works in a pipe', () => {
    const { stdout } = jigwin(['import', '-', '--title', 'Two\nlines'], { input: BOX });
    assert.match(stdout, /^Jigwin piece template.*\r\nTitle: Two lines\r\nCorners/);
  });

  it('overwrites only with --force, and never its own result or the drawing', () => {
    const cwd = folderWith({ 'a.svg': BOX, 'a.csv': '0,0\n1,0\n1,1', 'a.asc': 'mine' });
    assert.equal(jigwin(['import', 'a.svg'], { cwd }).status, 2);
    assert.equal(read(cwd, 'a.asc'), 'mine');
    assert.match(
      jigwin(['import', 'a.svg', 'a.csv', '--force'], { cwd }).stderr,
      /a\.csv: a\.asc was just made from a\.svg/,
    );
    assert.match(read(cwd, 'a.asc'), /10\.0/);
    assert.match(jigwin(['import', 'a.csv', '-o', 'a.csv', '--force'], { cwd }).stderr, /its own drawing/);
  });

  it('names the cause of a bad file, and writes nothing', () => {
    const files = { 'none.png': '', 'words.png': 'hello', 'b.pdf': '%PDF-1.7', 'c.dat': '\0\x01\x02' };
    const cwd = folderWith(files);
    const { status, stderr } = jigwin(['import', ...Object.keys(files)], { cwd });
    assert.equal(status, 1);
    assert.match(stderr, /empty.*\n.*damaged.*\n.*PDF files are not supported.*\n.*not supported.*\n$/);
    assert.equal(readdirSync(cwd).length, 4);
  });

  it('exits with 2 for a wrong call or a missing file', () => {
    const cwd = folderWith({ 'a.svg': BOX });
    const calls = [
      [],
      ['a.svg', '--max-vertices', '3'],
      ['a.svg', '--join', 'wide'],
      ['a.svg', 'a.svg', '-o', 'b.asc'],
      ['b.svg'],
    ];
    for (const args of calls) assert.equal(jigwin(['import', ...args], { cwd }).status, 2, args.join(' '));
  });

  it('stops at Ctrl+C, and keeps what it has finished', async () => {
    const cwd = folderWith({ 'a.svg': BOX, 'b.svg': ENDLESS_SVG, 'c.svg': BOX });
    const child = spawn(process.execPath, [JIGWIN, 'import', 'a.svg', 'b.svg', 'c.svg', '-o', 'out'], {
      cwd,
    });
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
    assert.deepEqual(readdirSync(join(cwd, 'out')), ['a.asc']);
  });
});
