import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkText } from '../../core/check/check';
import { buildScene } from '../../core/puzzle/scene';
import { Client } from '../server/client';
import { folderWith, runJigwin } from './jigwin';

const EXAMPLES = join(__dirname, '../../examples');
const shapes = readdirSync(EXAMPLES).flatMap((name) => /^(.*)\.asc$/.exec(name)?.[1] ?? []);

describe('jigwin new', () => {
  it('prints the square, as the snippet does', async () => {
    const client = await new Client().initialize();
    const [snippet] = (await client.open('').ask('completion')).items;
    await client.stop();
    const lines = snippet.textEdit.newText
      .split('\n')
      .filter((line) => !line.startsWith('Author:'))
      .map((line) => line.replace(/\$\{\d:(.*)\}|\$0/, '$1'));
    assert.deepEqual(await runJigwin(['new']), {
      status: 0,
      stdout: `${lines.join('\r\n')}\r\n`,
      stderr: '',
    });
  });

  it('names the author that it is given, on one line', async () => {
    for (const shape of ['square', 'cat']) {
      const { stdout } = await runJigwin(['new', shape, '--author', 'Ann\n$& Bo']);
      assert.deepEqual(stdout.match(/^Author.*/gm), ['Author: Ann $& Bo']);
      assert.deepEqual(checkText(stdout).problems, []);
    }
  });

  it('has twelve drawings and the standard piece, and lists them all', async () => {
    assert.equal(shapes.length, 13);
    const { stdout } = await runJigwin(['new', '--help']);
    for (const shape of shapes) assert.match(stdout, new RegExp(`\\b${shape}\\b`));
  });

  for (const shape of shapes) {
    it(`gives a ${shape} with no problem, whose neighbours keep all their tabs`, async () => {
      const { stdout } = await runJigwin(['new', shape]);
      assert.equal(stdout, readFileSync(join(EXAMPLES, `${shape}.asc`), 'utf8'));
      assert.doesNotMatch(stdout, /[^\r]\n|[^\r\n -~]|Author/);
      const { problems, outline } = checkText(stdout);
      assert.deepEqual(problems, []);
      const straight = buildScene(outline, { view: 'neighbours' }).cuts.filter((cut) => cut.length === 4);
      const isOnBorder = ([x0, y0, x1, y1]) => (x0 === x1 && x0 % 3 === 0) || (y0 === y1 && y0 % 3 === 0);
      assert.deepEqual(
        straight.filter((cut) => !isOnBorder(cut)),
        [],
      );
    });
  }

  it('gives as the standard piece one that the puzzle cuts too', async () => {
    const { outline } = checkText((await runJigwin(['new', 'piece'])).stdout);
    const { pieces } = buildScene(outline, { view: 'puzzle', grid: { columns: 9, rows: 9 } });
    const vertices = (index) => {
      const { points, row, column } = pieces[index];
      const within = Array.from(
        points,
        (value, i) => Math.round((value - (i % 2 ? row : column)) * 7400) + 0,
      );
      return within.flatMap((x, i) => (i % 2 ? [] : `${x} ${within[i + 1]}`)).sort();
    };
    assert.deepEqual(vertices(pieces.findIndex(({ fun }) => fun)), vertices(10));
  });

  it('overwrites only with --force', async () => {
    const cwd = folderWith({ 'a.asc': 'mine' });
    const refused = await runJigwin(['new', 'Heart', '-o', 'a.asc'], { cwd });
    assert.deepEqual([refused.status, readFileSync(join(cwd, 'a.asc'), 'utf8')], [2, 'mine']);
    assert.match(refused.stderr, /--force/);
    assert.equal((await runJigwin(['new', 'Heart', '-o', 'a.asc', '--force'], { cwd })).status, 0);
    assert.match(readFileSync(join(cwd, 'a.asc'), 'utf8'), /Title: Heart/);
  });

  it('says what to do about an unknown shape', async () => {
    const advice = { constructor: /Choose from: square, piece, apple/, 'mine.asc': /put -o before it/ };
    for (const [shape, expected] of Object.entries(advice)) {
      const { status, stdout, stderr } = await runJigwin(['new', shape]);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, expected);
    }
  });
});
