import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { boundingBox } from '../../core/geometry/polygon';
import { SETTINGS, SETTING_NAMES } from '../../import/settings';
import { describeSetting, usageOf } from '../../cli/commands/import/flags';
import drawings from '../import/drawings.json';
import { pointsIn } from '../import/importing';
import { ENDLESS_SVG, boxFont, svg } from '../import/samples';
import { bitmap, house, line, paper } from '../import/trace/scenes';
import { JIGWIN, folderWith, jigwin, runJigwin } from './jigwin';

const BOX = svg('<rect x="2" y="2" width="8" height="6"/>');
/** Where the format is not the point, a list is used, because it needs no tracing. */
const LIST = '2,2\n10,2\n10,8\n2,8';
const run = (cwd, ...args) => runJigwin(['import', ...args], { cwd });
const read = (...path) => readFileSync(join(...path), 'latin1');

describe('jigwin import', () => {
  it('writes the safest form beside the drawing', async () => {
    const cwd = folderWith({ 'art/small_box.svg': BOX });
    const { status, stdout, stderr } = await run(cwd, join('art', 'small_box.svg'), '--author', 'Zoë');
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /small_box\.asc \(4 vertices\)/);
    assert.equal(
      read(cwd, 'art/small_box.asc').replace(/ +/g, ' '),
      'Jigwin piece template version 1.0\r\nTitle: Small Box\r\nAuthor: Zoë\r\nCorners: 1,2,3,4\r\n' +
        '1, 2.0, 2.0\r\n2, 10.0, 2.0\r\n3, 10.0, 8.0\r\n4, 2.0, 8.0\r\n',
    );
  });

  it('makes a template without any problem of each example, and none of those it refuses', async () => {
    const cwd = folderWith(Object.fromEntries(drawings.map(({ name, text }) => [name, text])));
    const { status, stdout, stderr } = await run(
      cwd,
      ...drawings.map(({ name }) => name),
      '-o',
      'new/pieces',
    );
    const refused = drawings.filter(({ expect }) => 'refused' in expect).map(({ name }) => name);
    assert.equal(status, 1);
    assert.deepEqual(stderr.match(/(?<=^jigwin: )[^:]+/gm), refused);
    assert.match(stdout, /^\[2\/24\] use-with[^]*Imported 21 of 24\.\n$/m);
    const { files } = JSON.parse((await runJigwin(['check', '--json', 'new'], { cwd })).stdout);
    assert.deepEqual(
      files.map(({ diagnostics }) => diagnostics),
      Array(21).fill([]),
    );
  });

  it('works in a pipe', () => {
    const { stdout } = jigwin(['import', '-', '--title', 'Two\nlines'], { input: LIST });
    assert.match(stdout, /^Jigwin piece template.*\r\nTitle: Two lines\r\nCorners/);
  });

  it('overwrites only with --force, and never its own result or the drawing', async () => {
    const cwd = folderWith({ 'a.txt': LIST, 'a.csv': '0,0\n1,0\n1,1', 'a.asc': 'mine' });
    assert.equal((await run(cwd, 'a.txt')).status, 2);
    assert.equal(read(cwd, 'a.asc'), 'mine');
    assert.match(
      (await run(cwd, 'a.txt', 'a.csv', '--force')).stderr,
      /a\.csv: a\.asc was just made from a\.txt/,
    );
    assert.match(read(cwd, 'a.asc'), /10\.0/);
    assert.match((await run(cwd, 'a.csv', '-o', 'a.csv', '--force')).stderr, /its own drawing/);
  });

  it('never takes a second name for the output, or overwrites any input', async () => {
    const cwd = folderWith({ 'z.csv': LIST, 'z.asc': LIST });
    for (const args of [['z.csv', 'z.asc'], ['z.asc']]) {
      const { status, stderr } = await run(cwd, ...args, '--force');
      assert.equal(status, 2);
      assert.match(stderr, /would replace.*-o/);
      assert.deepEqual([read(cwd, 'z.csv'), read(cwd, 'z.asc')], [LIST, LIST]);
    }
  });

  it('takes an output with an extension for a file, and any other for a folder', async () => {
    const cwd = folderWith({ 'a.csv': LIST, 'old.d/x': '' });
    const outputs = {
      'cat.ascii': 'cat.ascii',
      'pieces.new': 'pieces.new',
      pieces: 'pieces/a.asc',
      'v1.2/': 'v1.2/a.asc',
      'old.d': 'old.d/a.asc',
    };
    for (const [output, written] of Object.entries(outputs)) {
      await run(cwd, 'a.csv', '-o', output);
      assert.match(read(cwd, written), /^Jigwin piece/);
    }
  });

  it('has every setting in its help and in the manual', async () => {
    const { stdout } = await run('.', '--help');
    const manual = readFileSync(join(__dirname, '../../docs/import.md'), 'utf8').replace(/ +/g, ' ');
    for (const name of SETTING_NAMES) {
      const flag = usageOf(name).replace('|', '\\|');
      const row = `| \`${flag}\` | ${SETTINGS[name].label ?? ''} | ${describeSetting(name)} |`.replace(
        / +/g,
        ' ',
      );
      assert.ok(stdout.includes(describeSetting(name)), name);
      assert.ok(manual.includes(row), `docs/import.md needs the row ${row}`);
    }
  });

  it('takes folders and wildcards, and passes over what is no drawing', async () => {
    const cwd = folderWith({
      'art/a.CSV': LIST,
      'art/old/b.csv': LIST,
      'art/read me.txt': 'Hello',
      'art/c.doc': '',
      'd.csv': LIST,
    });
    assert.equal((await run(cwd, 'art', '*.csv', '-o', 'out')).status, 1);
    assert.deepEqual(readdirSync(join(cwd, 'out')), ['a.asc', 'b.asc', 'd.asc']);
    assert.match((await run(cwd, '*.png')).stderr, /^jigwin: no file matches \*\.png\n$/);
  });

  it('makes no name that Windows reserves, and no two that differ only in letter case', async () => {
    const cwd = folderWith({ 'a/cat.csv': LIST, 'b/CAT.csv': LIST, 'b/com¹.csv': LIST });
    const { stderr } = await run(cwd, 'a', 'b', '-o', 'out', '--force');
    assert.match(stderr, /CAT\.asc was just made from a.cat\.csv/);
    assert.deepEqual(readdirSync(join(cwd, 'out')), ['cat.asc', 'com¹-piece.asc']);
  });

  it('points at one drawing of a sheet, or splits it, and says which flag helps', async () => {
    const discs = [5, 15, 25].map((x) => `<circle cx="${x}" cy="-5" r="${2 + x / 25}"/>`);
    const cwd = folderWith({ 's.svg': svg(discs.join(''), 'viewBox="0 -10 30 10"') });
    const leftOf = async (...flags) =>
      boundingBox(pointsIn((await run(cwd, 's.svg', '-o', '-', ...flags)).stdout)).left;
    assert.equal(Math.round(await leftOf('--keep', '5,-5')), 3);
    assert.equal(Math.round(await leftOf('--crop', '10,-10,10,10')), 12);
    assert.match(
      (await run(cwd, 's.svg', '-o', '-')).stderr,
      /sheet of 3 drawings\. Try --split or --keep X,Y\./,
    );
    assert.equal((await run(cwd, 's.svg', '--split')).status, 0);
    assert.deepEqual(readdirSync(cwd), ['s-1.asc', 's-2.asc', 's-3.asc', 's.svg']);
  });

  it('exits with 1 and a warning for an outline that may be wrong', () => {
    const { status, stderr } = jigwin(['import', '-'], {
      input: svg('<path d="M1 1Q9 19 19 1" fill="none" stroke="red" stroke-width=".1"/>'),
    });
    assert.equal(status, 1);
    assert.match(stderr, /warning: .* Try --/);
  });

  it('names the flag that chooses among candidates, and takes the one that it gives', async () => {
    const page = paper() + house(line(4)) + `<path d="M0 250H80M320 250H400" ${line(4)}/>`;
    const cwd = folderWith({ 'page.png': await bitmap(page) });
    const unsure = await run(cwd, 'page.png', '-o', '-');
    assert.equal(unsure.status, 1);
    assert.match(unsure.stderr, /warning: .*2, with the scenery.* Try --candidate N/);
    const chosen = await run(cwd, 'page.png', '-o', '-', '--candidate', '2');
    assert.deepEqual([chosen.status, Math.round(boundingBox(pointsIn(chosen.stdout)).right)], [0, 400]);
  });

  it('turns a list over, and says when a flag does not apply', () => {
    const { stdout, stderr } = jigwin(['import', '-', '--y-up', '--holes', 'open'], {
      input: '0,0\n4,0\n4,3\n0,3',
    });
    assert.equal(boundingBox(pointsIn(stdout)).top, -3);
    assert.match(stderr, /--holes does not apply/);
  });

  it('makes a piece of words, under a name that Windows allows', async () => {
    const cwd = folderWith({ 'box.otf': boxFont(200) });
    assert.equal((await run(cwd, '--text', 'I?')).status, 0);
    assert.match(read(cwd, 'I-.asc'), /Title: I\?/);
    const { status, stderr } = await run(cwd, '--text', 'It', '--font', 'box.otf');
    assert.equal(status, 1);
    assert.match(stderr, /^jigwin: "It": The font lacks "t".*\n$/);
  });

  it('names the cause of a bad file, and writes nothing', async () => {
    const files = { 'none.png': '', 'words.png': 'hello', 'b.pdf': '%PDF-1.7', 'c.dat': '\0\x01\x02' };
    const cwd = folderWith(files);
    const { status, stderr } = await run(cwd, ...Object.keys(files));
    assert.equal(status, 1);
    assert.match(stderr, /empty.*\n.*damaged.*\n.*PDF files are not supported.*\n.*not supported.*\n$/);
    assert.equal(readdirSync(cwd).length, 4);
  });

  it('exits with 2 for a wrong call or a missing file', async () => {
    const cwd = folderWith({ 'a.svg': BOX });
    const calls = [
      [],
      ['a.svg', '--max-vertices', '3'],
      ['a.svg', '--join', 'wide'],
      ['a.svg', 'a.svg', '-o', 'b.asc'],
      ['b.svg'],
      ['a.svg', '--crop', '1,2,3'],
      ['a.svg', '--holes', 'shut'],
      ['a.svg', '--font', 'a.ttf'],
      ['--text', 'two', 'words'],
    ];
    for (const args of calls) assert.equal((await run(cwd, ...args)).status, 2, args.join(' '));
  });

  it('stops at Ctrl+C, and keeps what it has finished', async () => {
    const cwd = folderWith({ 'a.csv': LIST, 'b.svg': ENDLESS_SVG, 'c.csv': LIST });
    const child = spawn(process.execPath, [JIGWIN, 'import', 'a.csv', 'b.svg', 'c.csv', '-o', 'out'], {
      cwd,
    });
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
    assert.deepEqual(readdirSync(join(cwd, 'out')), ['a.asc']);
  });
});
