import { DOMParser } from '@xmldom/xmldom';
import DxfParser from 'dxf-parser';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { writeTemplate } from '../../core/template/write';
import { ring } from '../shapes';
import { assertRefused, CAT, example, output, render } from './rendering';

const SET = { 'set/cat.asc': CAT, 'set/duck.asc': example('duck'), 'set/star.ASC': example('star') };
const templateOf = (points, corners) => writeTemplate({ points: Float64Array.from(points), corners });
const funOf = (json) => JSON.parse(json).pieces.filter(({ fun }) => fun);
const namesOf = (json) => funOf(json).map(({ template }) => template.replace('\\', '/'));

describe('jigwin render, with several fun pieces', () => {
  it('places one of each template of a folder in a puzzle, and names them', async () => {
    const json = await output('set -o a.json', SET);
    assert.ok(Math.abs(JSON.parse(json).pieces.length - 36) < 5);
    assert.deepEqual(namesOf(json).sort(), Object.keys(SET));
  });

  it('uses the templates in turn, in places that the seed decides', async () => {
    const spread = (seed) => output(`set/duck.asc a.asc -o a.json --grid 9x6 --fun 5 --seed ${seed}`, SET);
    const [first, again, other] = [await spread(5), await spread(5), await spread(6)];
    assert.deepEqual(namesOf(first).sort(), [...Array(2).fill('a.asc'), ...Array(3).fill('set/duck.asc')]);
    assert.ok(first.equals(again));
    assert.notDeepEqual(funOf(first), funOf(other));
  });

  it('writes no absolute path', async () => {
    const { cwd, again, read } = await render('a.asc -o a.json');
    await again(`${join(cwd, 'a.asc')} -o a.json --seed 2`);
    assert.deepEqual(namesOf(read()), ['a.asc']);
  });

  it('says when --fun is too few for the templates', async () => {
    assert.match(
      (await render('set -o a.json --fun 2', SET)).stdout,
      /--fun 2 leaves out 1 of the 3 templates/,
    );
  });

  it('names every template with errors, and writes nothing', async () => {
    const broken = String(CAT).replace('Corners:', 'Corners: 999,');
    const result = await render('set -o a.png', { ...SET, 'set/b.asc': broken, 'set/z.asc': '' });
    assertRefused(result, 1, /set.b\.asc has errors, set.z\.asc has errors, so nothing was drawn/);
  });

  it('leaves out, and says so, what only has a template’s ending', async () => {
    const key = { 'set/key.asc': '-----BEGIN PGP MESSAGE-----\n' };
    const { status, stderr, read } = await render('set -o a.json', { ...SET, ...key });
    assert.deepEqual([status, funOf(read()).length], [0, 3]);
    assert.match(stderr, /key\.asc is not a piece template, and was left out/);
    assertRefused(await render('set -o a.json', key), 2, /no template in set/);
  });

  it('refuses over a million vertices', async () => {
    const files = { 'a.asc': templateOf(ring(20_000), [0, 5000, 10_000, 15_000]) };
    assertRefused(await render('a.asc -o a.png --grid 30x30 --fun 51', files), 1, /over 1,000,000 vertices/);
  });
});

describe('jigwin render --cut', () => {
  const BOARD = 'set --grid 9x6 --fun 6 --seed 3';

  /** Each path's points, and whether it is closed. */
  const READERS = {
    svg(text) {
      const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
      const size = ['width', 'height', 'viewBox'].map((name) => root.getAttribute(name));
      assert.deepEqual(size, ['450mm', '300mm', '0 0 450 300']);
      return [...root.getElementsByTagName('*')].map((path) => {
        assert.deepEqual([path.tagName, path.getAttribute('fill')], ['path', 'none']);
        assert.ok(Number(path.getAttribute('stroke-width')) <= 25.4 / 1000);
        const [, pairs, closed] = /^M([\d., ]+)(Z?)$/.exec(path.getAttribute('d'));
        const points = pairs.split(' ').map((pair) => pair.split(',').map(Number));
        return { points, closed: !!closed, layer: path.getAttribute('stroke') };
      });
    },
    dxf(text) {
      const { header, entities } = new DxfParser().parseSync(text);
      assert.equal(header.$INSUNITS, 4);
      // Seen from above, with y upward.
      return entities.map(({ vertices, shape, layer }) => ({
        points: vertices.map(({ x, y }) => [x, 300 - y]),
        closed: shape,
        layer,
      }));
    },
  };

  const keyOf = (point) => point.map((value) => Math.round(value * 1000)).join();
  const segmentsOf = (points) => points.slice(1).map((to, i) => [points[i], to].map(keyOf).sort().join(' '));

  for (const [suffix, readPaths] of Object.entries(READERS)) {
    it(`holds each cut once, in long lines, with the border last and apart: ${suffix}`, async () => {
      const paths = readPaths(String(await output(`${BOARD} --cut 450 -o a.${suffix}`, SET)));
      const border = paths.pop();
      assert.deepEqual([border.closed, border.points.flat()], [true, [0, 0, 450, 0, 450, 300, 0, 300]]);
      assert.ok(paths.every(({ layer }) => layer !== border.layer && layer === paths[0].layer));

      const { pieces } = JSON.parse(await output(`${BOARD} --size 450 -o a.json`, SET));
      const closed = (points) => [...points, points[0]];
      const outlines = paths.filter((path) => path.closed).map(({ points }) => segmentsOf(closed(points)));
      const funPieces = pieces.filter(({ fun }) => fun).map(({ points }) => segmentsOf(closed(points)));
      assert.deepEqual(outlines.sort(), funPieces.sort());
      // Every other cut is a segment that two ordinary pieces share.
      const sides = pieces.flatMap(({ fun, points }) => (fun ? [] : segmentsOf(closed(points)))).sort();
      const shared = sides.filter((segment, index) => segment === sides[index + 1]);
      const lines = paths.filter((path) => !path.closed);
      assert.deepEqual(lines.flatMap(({ points }) => segmentsOf(points)).sort(), shared);
      assert.ok(lines.length < pieces.length);
    });
  }

  it('reports the narrowest part in millimetres', async () => {
    // A knob on a stem that is 4 units of the cell's 100 wide.
    const stem = [48, 0, 48, -15, 35, -15, 35, -30, 65, -30, 65, -15, 52, -15, 52, 0];
    const knob = templateOf([0, 0, ...stem, 100, 0, 100, 100, 0, 100], [0, 9, 10, 11]);
    assert.equal(
      (await render('a.asc -o a.dxf --cut 150mm --view neighbours', { 'a.asc': knob })).stdout,
      'Wrote a.dxf (150×150 mm)\nThe narrowest part is 2 mm wide, in row 2, column 2 (a.asc).\n',
    );
  });

  it('refuses cuts that would cross', async () => {
    const crossed = templateOf([0, 0, 1, 1, 1, 0, 0, 1], [0, 1, 2, 3]);
    for (const [view, message] of [
      ['neighbours', /around a\.asc would cross/],
      ['puzzle', /a\.asc .* crosses itself/],
    ]) {
      assertRefused(
        await render(`a.asc -o a.svg --cut 300 --view ${view}`, { 'a.asc': crossed }),
        1,
        message,
      );
    }
  });
});
