import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import DiscreteHausdorffDistance from 'jsts/org/locationtech/jts/algorithm/distance/DiscreteHausdorffDistance.js';
import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import { boundingBox, signedArea } from '../../../core/geometry/polygon';
import { findThinParts } from '../../../core/puzzle/thin-parts';
import { toLineString } from '../../oracle';
import { HOUSE, LAMP, bitmap, house, line, paper, photo, rect, vector } from './scenes';
import { assertNear, assertOutline, at, trace } from './tracing';

describe('a sheet of drawings', () => {
  // Two rows, neither level nor drawn in order.
  const SQUARES = [
    [20, 40, 90],
    [150, 20, 100],
    [280, 50, 80],
    [30, 230, 100],
    [160, 210, 90],
    [280, 240, 100],
  ];
  const SHEET = [4, 1, 5, 0, 3, 2].map((i) => rect(...SQUARES[i], SQUARES[i][2], 'fill="#236"')).join('');

  function assertSquares({ outlines, warning }, squares) {
    assert.equal(warning, undefined);
    assert.equal(outlines.length, squares.length);
    squares.forEach(([x, y, side], i) =>
      assertNear(outlines[i], { area: side * side, box: [x, y, x + side, y + side] }),
    );
  }

  it('is split in reading order', async () => {
    const framed = paper() + rect(5, 5, 390, 390, line(2)) + SHEET;
    for (const picture of [vector(SHEET), await bitmap(framed), await photo(paper('#eee') + SHEET + LAMP)])
      assertSquares(await trace(picture, { split: true }), SQUARES);
  });

  it('gets a note if it is not split, which one drawing does not', async () => {
    const { notes } = await trace(vector(SHEET));
    assert.deepEqual(notes.at(-1), {
      message: 'The picture looks like a sheet of 6 drawings.',
      remedies: ['split', 'keep'],
    });
    assert.equal((await trace(vector(house() + rect(250, 50, 30, 40, '')))).said, '');
  });

  it('is not what a picture printed in thousands of dots is taken for', async () => {
    const dots = Array.from({ length: 80 * 80 }, (_, i) =>
      rect(40 + 4 * (i % 80), 40 + 4 * Math.floor(i / 80), 2, 2, ''),
    );
    const result = await trace(await bitmap(paper() + dots.join(''), undefined, 2));
    assertOutline(result, { area: 636 ** 2, box: [80, 80, 716, 716] });
    assert.equal(result.said, '');
  });

  it('gives only the drawings that are kept, or not dropped', async () => {
    assertSquares(await trace(vector(SHEET), { split: true, keep: at(300, 300, 50, 80) }), [
      SQUARES[0],
      SQUARES[5],
    ]);
    assertSquares(await trace(vector(SHEET), { split: true, drop: at(50, 80) }), SQUARES.slice(1));
  });

  it('keeps the parts of a drawing together, and leaves out stray marks', async () => {
    const halves = rect(20, 20, 100, 46, '') + rect(20, 74, 100, 46, '');
    const dashed = `<circle cx="250" cy="70" r="50" stroke-dasharray="12 7" ${line(1)}/>`;
    const { outlines, said } = await trace(vector(halves + dashed + rect(200, 300, 8, 8, '')), {
      split: true,
    });
    assert.equal(outlines.length, 2);
    assertNear(outlines[0], { area: 10000, box: [20, 20, 120, 120] });
    assertNear(outlines[1], { area: 2500 * Math.PI, box: [200, 20, 300, 120] });
    assert.match(said, /Left out 1 mark/);
  });
});

describe('joining parts', () => {
  const icon = (name) => trace(readFileSync(require.resolve(`@mdi/svg/svg/${name}.svg`)));

  for (const name of ['notebook-check', 'email-check', 'format-header-2', 'book-arrow-up'])
    it(`leaves no thread in ${name}`, async () => {
      const { points, corners } = (await icon(name)).pieces[0].shape;
      assert.deepEqual(
        findThinParts(points, corners).filter(({ kind }) => kind === 'neck'),
        [],
      );
    });

  for (const name of ['view-day', 'format-strikethrough', 'drag-horizontal-variant'])
    it(`keeps ${name} the same on the left and on the right`, async () => {
      const [outline] = (await icon(name)).outlines;
      const { left, right } = boundingBox(outline);
      const mirrored = outline.map((value, i) => (i % 2 ? value : left + right - value));
      const farthest = DiscreteHausdorffDistance.distance(toLineString(outline), toLineString(mirrored));
      assert.ok(farthest < 0.15, `The sides differ by ${farthest}.`);
    });
});

describe('opening holes', () => {
  const plate = (holes, more = '') =>
    vector(`<path fill-rule="evenodd" d="M50 50h300v300H50z${holes}"/>${more}`);
  const HOLE = 'M120 80h160v200H120z';

  async function open(picture) {
    const { pieces, outlines, said } = await trace(picture, { holes: 'open' });
    const { points, corners } = pieces[0].shape;
    assert.deepEqual(
      findThinParts(points, corners).filter(({ kind }) => kind !== 'pinch'),
      [],
    );
    return { said, area: signedArea(outlines[0]), covers: (x, y) => pointInPolygon(outlines[0], x, y) };
  }

  it('is not done by default', async () => {
    assertOutline(await trace(plate(HOLE)), { area: 90000, box: [50, 50, 350, 350] });
  });

  it('cuts one slit, through the thinnest wall', async () => {
    const { area, covers, said } = await open(plate(HOLE));
    assert.equal(covers(200, 200), false);
    const slit = 90000 - 32000 - area;
    assert.ok(slit > 250 && slit < 400, `The slit takes ${slit}.`);
    assert.equal(said, '');
  });

  it('reaches every hole, through another if need be', async () => {
    const centres = [120, 200, 280].flatMap((x) => [120, 200, 280].map((y) => [x, y]));
    const { covers } = await open(plate(centres.map(([x, y]) => `M${x - 25} ${y - 25}h50v50h-50z`).join('')));
    assert.deepEqual(
      centres.filter(([x, y]) => covers(x, y)),
      [],
    );
  });

  it('ties an island to the wall', async () => {
    const { covers } = await open(plate(HOLE, '<circle cx="200" cy="180" r="40"/>'));
    assert.deepEqual([covers(200, 180), covers(200, 260), covers(200, 100)], [true, false, false]);
  });

  it('leaves a pinhole filled, and the inside of a drawn outline, and says so', async () => {
    const pinhole = await open(plate('M100 100h6v6h-6z'));
    assert.ok(pinhole.covers(103, 103));
    assert.match(pinhole.said, /1 hole stays filled/);
    assertOutline(await trace(vector(house(line(2))), { holes: 'open' }), HOUSE);
  });
});

describe('a least width', () => {
  const thinPartsOf = ({ pieces: [{ shape }] }) => findThinParts(shape.points, shape.corners).length;

  it('thickens a picture and a point list, and leaves the rest as it is', async () => {
    const points = '50,150 198,150 198,40 202,40 202,150 350,150 350,350 50,350';
    for (const file of [vector(`<polygon points="${points}"/>`), Buffer.from(points.replaceAll(' ', '\n'))]) {
      assert.ok(thinPartsOf(await trace(file)) > 0);
      const sturdy = await trace(file, { minWidth: 3 });
      assert.equal(thinPartsOf(sturdy), 0);
      assertOutline(sturdy, { area: 61000, box: [50, 40, 350, 350] });
    }
  });
});
