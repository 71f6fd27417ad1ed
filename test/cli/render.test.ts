import { Resvg } from '@resvg/resvg-wasm';
import { decode } from 'fast-png';
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import { signedArea } from '../../core/geometry/polygon';
import { DEFAULT_PALETTE } from '../../core/puzzle/paint';
import { SQUARE, writeTemplate } from '../../core/template/write';
import { jpeg, paint, png, svg, withOrientation } from '../import/samples';
import { comb, star, tangle } from '../shapes';
import { assertRefused, CAT, output, render } from './rendering';
import { loadResvg } from '../resvg';

const SQUARE_TEXT = writeTemplate({ title: 'Square', ...SQUARE });
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

function pixelOf({ width, data }, x, y) {
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
}

function assertNear(pixel, colour) {
  assert.ok(
    colour.every((value, channel) => Math.abs(value - pixel[channel]) < 12),
    `${pixel} is not ${colour}`,
  );
}

describe('jigwin render', () => {
  it('gives the nine polygons of the neighbours view as JSON, in pixels', async () => {
    const { width, height, pieces } = JSON.parse(
      await output('a.asc -o a.json --size 300', { 'a.asc': SQUARE_TEXT }),
    );
    assert.deepEqual([width, height, pieces.length], [300, 300, 9]);
    const points = [
      [100, 100],
      [200, 100],
      [200, 200],
      [100, 200],
    ];
    assert.deepEqual(
      pieces.filter(({ fun }) => fun),
      [{ row: 1, column: 1, fun: true, template: 'a.asc', points }],
    );
  });

  it('fills the board with square cells, for any grid', async () => {
    for (const [args, size] of [
      ['--view puzzle', [520, 520, 36]],
      ['--grid 7x4 --size 100', [100, 400 / 7, 28]],
    ]) {
      const { width, height, pieces } = JSON.parse(await output(`a.asc -o a.JSON ${args}`));
      assert.deepEqual([width, height, pieces.length], size);
      const area = pieces.reduce((sum, { points }) => sum + signedArea(Float64Array.from(points.flat())), 0);
      assert.ok(Math.abs(area - width * height) < 1e-6);
    }
  });

  it('paints each pixel of a PNG by the polygon that holds it, with smooth cuts', async () => {
    const image = decode(await output('a.asc -o a.png --view piece'));
    const polygon = Float64Array.from(
      JSON.parse(await output('a.asc -o a.json --view piece')).pieces[0].points.flat(),
    );
    const counts = { fun: 0, clear: 0, blended: 0 };
    for (let y = 0; y < 520; y += 3) {
      for (let x = 0; x < 520; x += 3) {
        const pixel = pixelOf(image, x, y);
        const kind =
          String(pixel) === String(DEFAULT_PALETTE.fun) ? 'fun' : pixel[3] === 0 ? 'clear' : 'blended';
        counts[kind]++;
        if (kind !== 'blended') assert.equal(kind === 'fun', pointInPolygon(polygon, x + 0.5, y + 0.5));
      }
    }
    assert.ok(
      counts.fun > 3000 && counts.blended > 100 && counts.blended < counts.fun / 5,
      JSON.stringify(counts),
    );
  });

  it('leaves no pixel of a puzzle unpainted, even where the height is not whole', async () => {
    const { width, height, data } = decode(await output('a.asc -o a.png --grid 8x4 --size 173'));
    assert.deepEqual([width, height], [173, 86]);
    assert.ok(data.every((value, index) => index % 4 < 3 || value === 255));
  });

  describe('to SVG', () => {
    before(loadResvg);

    for (const view of ['neighbours', 'puzzle']) {
      it(`looks like the PNG: ${view}`, async () => {
        const { pixels } = new Resvg(await output(`a.asc -o a.svg --view ${view}`)).render();
        const { data } = decode(await output(`a.asc -o a.png --view ${view}`));
        assert.equal(pixels.length, data.length);
        assert.ok(pixels.reduce((sum, value, i) => sum + Math.abs(value - data[i]), 0) / data.length < 1);
      });
    }

    it('keeps a title as text', async () => {
      const text = SQUARE_TEXT.replace('Square', '</title><script>"&\x1b[2J');
      const drawing = (await output('a.asc -o a.svg', { 'a.asc': text })).toString();
      assert.match(drawing, /<title>&lt;\/title&gt;&lt;script&gt;&quot;&amp;\uFFFD\[2J<\/title>/);
      assert.equal(new Resvg(drawing).width, 520);
    });
  });

  describe('--picture', () => {
    const cut = async (bytes) =>
      decode(await output('a.asc -o a.png --view puzzle --picture p', { p: bytes }));

    it('crops the picture to fill the board', async () => {
      const image = await cut(
        png(paint(300, 100, (x, y) => (x < 100 || x > 200 ? RED : y < 50 ? GREEN : BLUE))),
      );
      assertNear(pixelOf(image, 20, 20), GREEN);
      assertNear(pixelOf(image, 500, 500), BLUE);
    });

    it('stands a phone’s JPEG upright', async () => {
      const image = await cut(withOrientation(jpeg(paint(64, 64, (x) => (x < 32 ? RED : BLUE))), 6));
      assertNear(pixelOf(image, 500, 20), RED);
      assertNear(pixelOf(image, 20, 500), BLUE);
    });

    it('lays a transparent picture on white', async () => {
      const image = await cut(png(paint(9, 9, (x) => (x < 5 ? [0, 0, 0, 0] : RED))));
      assertNear(pixelOf(image, 20, 20), [255, 255, 255, 255]);
    });

    it('refuses a picture that is unknown, too large or damaged, and names the cause', async () => {
      const whole = png(paint(40, 40, (x, y) => [x, y, x * y]));
      const huge = Buffer.from(whole);
      huge.writeUInt32BE(2_000_000, 16);
      for (const [bytes, message] of [
        ['words', /p: .*unknown kind/],
        [svg(''), /p: .*not an SVG/],
        [huge, /p: .*50 megapixels/],
        [Buffer.concat([whole], 50 * 2 ** 20 + 1), /p: .*50 MB/],
        [whole.subarray(0, 200), /p: .*damaged/],
        [Buffer.from(whole).fill(7, 60, 200), /p: .*damaged/],
      ]) {
        assertRefused(await render('a.asc -o a.png --picture p', { p: bytes }), 1, message);
      }
    });
  });

  it('reads standard input', async () => {
    const { read } = await render('- -o a.json', {}, { input: CAT });
    assert.equal(String(read()), String(await output('a.asc -o a.json')).replace('"a.asc"', '"-"'));
  });

  it('refuses a file with errors, names them, and leaves an older picture alone', async () => {
    const result = await render('a.asc -o a.png', {
      'a.asc': SQUARE_TEXT.replace('\n2,', '\n22,'),
      'a.png': 'old',
    });
    assertRefused(result, 1, /a\.asc:5:1: error id-sequence[^]*has errors/);
    assert.equal(result.read('a.png').toString(), 'old');
    assertRefused(await render('a.asc -o a.png', { 'a.asc': '' }), 1, /too-few-vertices/);
    assertRefused(
      await render('a.asc -o a.png', { 'a.asc': '-----BEGIN PGP MESSAGE-----\n' }),
      1,
      /not-a-template/,
    );
  });

  it('draws a file with a warning, and prints it', async () => {
    const text = writeTemplate({ ...SQUARE, points: Float64Array.of(0, 0, 1, 1, 1, 0, 0, 1) });
    const { status, stderr, written } = await render('a.asc -o a.png', { 'a.asc': text });
    assert.deepEqual([status, written], [0, ['a.png']]);
    assert.match(stderr, /warning self-intersection/);
  });

  describe('over an existing file', () => {
    for (const args of ['a.png', 'a.svg', 'a.svg --cut 99', 'a.dxf --cut 99', 'a.html --size 30']) {
      it(`replaces only its own unedited output: ${args}`, async () => {
        const files = { 'b.asc': SQUARE_TEXT };
        const { cwd, written, again, read } = await render(`a.asc --grid 3x3 -o ${args}`, files);
        const first = read();
        assert.equal((await again(`b.asc --grid 3x3 -o ${args}`)).status, 0);
        assert.ok(!read().equals(first));
        const edited = Buffer.from(first).fill(first[90] ^ 1, 90, 91);
        for (const mine of [edited, Buffer.concat([first, Buffer.from('<g/>')])]) {
          writeFileSync(join(cwd, written[0]), mine);
          assertRefused(await again(`a.asc --grid 3x3 -o ${args}`), 2, /already exists.* Add --force/);
          assert.ok(read().equals(mine));
        }
      });
    }

    it('keeps a drawing, a project’s JSON and an unmarked output of 0.2.0, unless forced', async () => {
      const old = readFileSync(join(__dirname, '../released/0.2.0/neighbours.svg'));
      for (const [name, content] of Object.entries({
        'a.svg': svg(''),
        'package.json': '{}\n',
        'old.svg': old,
      })) {
        const result = await render(`a.asc -o ${name}`, { [name]: content });
        assertRefused(result, 2, /may hold your own work/);
        assert.equal(String(result.read(name)), String(content));
        assert.equal((await result.again(`a.asc -o ${name} --force`)).status, 0);
        assert.equal((await result.again(`a.asc -o ${name} --size 99`)).status, 0);
      }
    });
  });

  for (const [args, message] of Object.entries({
    'a.asc': /-o must name/,
    'a.asc -o a.gif': /\.png, \.svg or \.json/,
    '-o a.png': /one template/,
    'b.asc -o a.png': /cannot read b\.asc/,
    'a.asc -o no/a.png': /cannot write no.a\.png/,
    'a.asc -o a.png --picture b.png': /cannot read b\.png/,
    'a.asc -o a.png --picture ./a.png': /is an input/,
    'a.asc -o a.png --view side': /--view takes/,
    'a.asc -o a.png --view piece --grid 4x4': /for --view puzzle/,
    'a.asc -o a.png --size 0': /--size takes/,
    'a.asc -o a.png --size 1000000000': /--size takes/,
    'a.asc -o a.png --grid 2x6': /--grid takes/,
    'a.asc -o a.png --grid 99999x99999': /--grid takes/,
    'a.asc -o a.png --grid 3x30 --size 6000': /--size over 600 /,
    'a.asc -o a.png --fun 0': /--fun takes/,
    'a.asc -o a.png --fun 5': /Only 4 fun pieces fit on 6×6, not 5\. Try --fun 4, or --grid 7x7\./,
    'a.asc -o a.png --fun 4000000000 --grid 30x20': /Only 126 fun pieces fit .* Try --fun 126\./,
    'a.asc a.asc -o a.png --view neighbours': /Several templates are for --view puzzle/,
    'a.asc -o a.dxf': /needs --cut MM/,
    'a.asc -o a.json --cut 300': /--cut needs -o to end in \.svg or \.dxf for a cut file; \.png for a print/,
    'a.asc -o a.png --cut 300 --size 500': /--size is not for a print/,
    'a.asc -o a.html --grid 61x6': /from 2x2 to 60x60/,
    '- -o a.jigsaw': /cannot refer to standard input/,
    'a.asc -o a.svg --cut 300 --picture b.png': /--picture is not for a cut file/,
    'a.asc -o a.svg --cut 300 --view piece': /--view puzzle or neighbours/,
    'a.asc -o a.svg --cut 0': /--cut takes/,
  })) {
    it(`ends with 2 for ${args}`, async () => assertRefused(await render(args), 2, message));
  }

  for (const shape of [comb, star, tangle]) {
    it(`draws a ${shape.name} of 200,000 rows in a small heap`, async () => {
      const text = writeTemplate({ points: shape(200_000), corners: [0, 50_000, 100_000, 150_000] });
      const env = { NODE_OPTIONS: '--max-old-space-size=256' };
      const { status, read } = await render('a.asc -o a.png --size 90', { 'a.asc': text }, { env });
      assert.deepEqual([status, decode(read()).width], [0, 90]);
    });
  }
});
