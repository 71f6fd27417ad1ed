import { decode } from 'fast-png';
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { paint, png } from '../import/samples';
import { assertRefused, CAT, example, output, render } from './rendering';

const PIECES = [{ template: 'pieces/cat.asc', x: 2, y: 1.5 }];
const puzzleWith = (fields = {}) =>
  JSON.stringify({ version: 1, grid: { columns: 4, rows: 3 }, pieces: PIECES, ...fields });
/** Red tells x and green tells y. */
const PHOTO = png(paint(240, 240, (x, y) => [x, y, 99]));
const gift = (fields) => ({
  'gift/g.jigsaw': puzzleWith(fields),
  'gift/pieces/cat.asc': CAT,
  'gift/p.png': PHOTO,
});

function assertShows({ width, channels, data }, [x, y], expected) {
  const at = channels * (Math.round(y) * width + Math.round(x));
  const found = [data[at], data[at + 1]];
  assert.ok(
    found.every((value, i) => Math.abs(value - expected[i]) <= 2),
    `${found} is not ${expected}`,
  );
}

describe('jigwin render, with a .jigsaw', () => {
  it('saves the puzzle that it would draw, with paths from the file’s folder', async () => {
    const flags = 'a.asc b.asc --grid 6x4 --seed 7';
    const { cwd, again, read } = await render(`${flags} -o direct.json`, {
      'b.asc': example('star'),
      'p.png': PHOTO,
    });
    mkdirSync(join(cwd, 'gift'));
    await again(`${flags} --picture ${join(cwd, 'p.png')} --cut 400 -o gift/g.jigsaw`);
    const { picture, pieces, cut } = JSON.parse(read('gift/g.jigsaw'));
    assert.deepEqual([picture, pieces[1].template, cut.width], ['../p.png', '../b.asc', 400]);
    await again('gift/g.jigsaw -o saved.json');
    assert.equal(String(read('saved.json')).replaceAll('../', ''), String(read('direct.json')));
  });

  it('replaces a puzzle file only if forced, and never an input', async () => {
    const result = await render('a.asc -o gift/g.jigsaw', gift({ picture: 'p.png' }));
    assertRefused(result, 2, /Add --force/);
    for (const input of ['g.jigsaw', 'p.png']) {
      assertRefused(await result.again(`gift/g.jigsaw -o gift/${input} --force`), 2, /is an input/);
    }
    assert.equal((await result.again('a.asc -o gift/g.jigsaw --force')).status, 0);
  });

  it('prints the picture where the board shows it, at 300 dpi and with 3 mm of bleed', async () => {
    const files = gift({ picture: 'p.png', crop: { x: 0.5, y: 0.5, zoom: 2 }, cornerRadius: 0.5 });
    const { stdout, read } = await render('gift/g.jigsaw --cut 60 -o print.png', files);
    assert.match(stdout, /60×45 mm and 3 mm of bleed.*\n.*only 51 dpi/);
    const print = decode(read(), { checkCrc: true });
    assert.deepEqual(
      [print.width, print.height, print.resolution],
      [780, 602, { x: 11811, y: 11811, unit: 1 }],
    );
    // The board shows 120×90 pixels from (60, 75), so two to the millimetre.
    const dots = (...place) => place.map((millimetres) => ((millimetres + 3) * 300) / 25.4);
    assertShows(print, dots(-3, -3), [54, 69]);
    assertShows(print, dots(55, 40), [170, 155]);
    const board = decode(await output('gift/g.jigsaw --size 600 -o board.png', files));
    assertShows(board, [550, 400], [170, 155]);
    assert.equal(board.data[3], 0, 'a rounded corner');
  });

  it('takes the width from the file or from --cut, and names the weak parts', async () => {
    const { stdout, again } = await render(
      'gift/g.jigsaw -o g.dxf',
      gift({ cut: { width: 80, narrowest: 2.8 } }),
    );
    assert.match(
      stdout,
      /80×60 mm[^]*under 2\.8 mm.*\n {2}pieces\/cat\.asc \(pieces\[0\]\) .* of [12]\.\d mm/,
    );
    assert.match(
      (await again('gift/g.jigsaw -o g.dxf --cut 400')).stdout,
      /^.*400×300 mm.*\nThe narrowest.*\n$/,
    );
  });

  it('gives each piece of an SVG its own id, and the picture the puzzle’s title', async () => {
    const drawing = String(
      await output('gift/g.jigsaw -o g.svg --size 80', gift({ title: 'A <b>', seed: 3 })),
    );
    const ids = drawing.match(/ id="[^"]*"/g);
    assert.deepEqual([new Set(ids).size, ids.includes(' id="fun-piece"')], [ids.length, true]);
    assert.match(drawing, /<title>A &lt;b&gt;<\/title>/);
  });

  for (const [fields, message] of [
    [{ version: 2 }, /g\.jigsaw: "version" must be 1/],
    [{ pieces: [{ template: 'gone.asc', x: 1, y: 1 }] }, /template gone\.asc \(pieces\[0\]\) is missing/],
    [
      { pieces: [...PIECES, { template: 'p.png', x: 1, y: 1 }] },
      /p\.png \(pieces\[1\]\) is not a piece template/,
    ],
    [{ pieces: [...PIECES, ...PIECES] }, /\(pieces\[0\]\) and .*\(pieces\[1\]\) overlap/],
    [{ pieces: [{ ...PIECES[0], x: 0.2 }] }, /\(pieces\[0\]\) overlaps the border/],
    [{ picture: 'gone.jpg' }, /"picture": cannot read gift.gone\.jpg/],
    [{ picture: 'pieces/cat.asc' }, /cat\.asc: .*unknown kind of picture/],
  ]) {
    it(`refuses with ${message.source}`, async () =>
      assertRefused(await render('gift/g.jigsaw -o g.png', gift(fields)), 1, message));
  }

  it('refuses another encoding, a print too large, and flags for a new puzzle', async () => {
    const { cwd, again } = await render('a.asc -o a.json', gift());
    writeFileSync(join(cwd, 'latin.jigsaw'), puzzleWith({ title: 'Für Oma' }), 'latin1');
    assertRefused(await again('latin.jigsaw -o g.json'), 1, /not in UTF-8/);
    assertRefused(await again('gift/g.jigsaw -o g.png --cut 1600'), 1, /at most 1500 mm/);
    assertRefused(await again('gift/g.jigsaw -o g.png --grid 5x5'), 2, /--grid is for a new puzzle/);
    assertRefused(await again('gift/g.jigsaw a.asc -o g.png'), 2, /Give it alone/);
  });
});
