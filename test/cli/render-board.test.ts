import { DOMParser } from '@xmldom/xmldom';
import DxfParser from 'dxf-parser';
import assert from 'node:assert/strict';
import { writeTemplate } from '../../core/template/write';
import { ring } from '../shapes';
import { assertRefused, CAT, example, output, render } from './rendering';

const SET = { 'set/cat.asc': CAT, 'set/duck.asc': example('duck'), 'set/star.ASC': example('star') };
const templateOf = (points, corners) => writeTemplate({ points: Float64Array.from(points), corners });
const funOf = (json) => JSON.parse(json).pieces.filter(({ fun }) => fun);
const namesOf = (json) => funOf(json).map(({ template }) => template.replace('\\', '/'));

describe('jigwin render, with several fun pieces', () => {
  it('places one of each template of a folder in a puzzle, and names them', () => {
    const json = output('set -o a.json', SET);
    assert.equal(JSON.parse(json).pieces.length, 36);
    assert.deepEqual(namesOf(json).sort(), Object.keys(SET));
  });

  it('uses the templates in turn, on cells that the seed decides', () => {
    const spread = (seed) => output(`set/duck.asc a.asc -o a.json --grid 30x20 --fun 51 --seed ${seed}`, SET);
    const [first, again, other] = [5, 5, 6].map(spread);
    assert.deepEqual(namesOf(first).sort(), [...Array(25).fill('a.asc'), ...Array(26).fill('set/duck.asc')]);
    assert.ok(first.equals(again) && !first.equals(other));
  });

  it('says when --fun is too few for the templates', () => {
    assert.match(render('set -o a.json --fun 2', SET).stdout, /--fun 2 leaves out 1 of the 3 templates/);
  });

  it('names every template with errors, and writes nothing', () => {
    const broken = String(CAT).replace('Corners:', 'Corners: 999,');
    const result = render('set -o a.png', { ...SET, 'set/b.asc': broken, 'set/z.asc': '' });
    assertRefused(result, 1, /set.b\.asc has errors, set.z\.asc has errors, so nothing was drawn/);
  });

  it('leaves out, and says so, what only has a template’s ending', () => {
    const key = { 'set/key.asc': '-----BEGIN PGP MESSAGE-----\n' };
    const { status, stderr, read } = render('set -o a.json', { ...SET, ...key });
    assert.deepEqual([status, funOf(read()).length], [0, 3]);
    assert.match(stderr, /key\.asc is not a piece template, and was left out/);
    assertRefused(render('set -o a.json', key), 2, /no template in set/);
  });

  it('refuses over a million vertices', () => {
    const files = { 'a.asc': templateOf(ring(20_000), [0, 5000, 10_000, 15_000]) };
    assertRefused(render('a.asc -o a.png --grid 30x30 --fun 51', files), 1, /over 1,000,000 vertices/);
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
        return { points: pairs.split(' ').map((pair) => pair.split(',').map(Number)), closed: !!closed };
      });
    },
    dxf(text) {
      const { header, entities } = new DxfParser().parseSync(text);
      assert.equal(header.$INSUNITS, 4);
      // Seen from above, with y upward.
      return entities.map(({ vertices, shape }) => ({
        points: vertices.map(({ x, y }) => [x, 300 - y]),
        closed: shape,
      }));
    },
  };

  const keyOf = (point) => point.map((value) => Math.round(value * 1000)).join();
  const segmentsOf = (points) => points.slice(1).map((to, i) => [points[i], to].map(keyOf).sort().join(' '));

  for (const [suffix, readPaths] of Object.entries(READERS)) {
    it(`holds each cut once, in whole lines, with the border last: ${suffix}`, () => {
      const paths = readPaths(String(output(`${BOARD} --cut 450 -o a.${suffix}`, SET)));
      const border = paths.pop();
      assert.deepEqual([border.closed, border.points.flat()], [true, [0, 0, 450, 0, 450, 300, 0, 300]]);
      assert.deepEqual([paths.length, paths.some(({ closed }) => closed)], [8 + 5, false]);

      // An inner cut is a segment that two pieces share.
      const { pieces } = JSON.parse(output(`${BOARD} --size 450 -o a.json`, SET));
      const sides = pieces.flatMap(({ points }) => segmentsOf([...points, points[0]])).sort();
      const shared = sides.filter((segment, index) => segment === sides[index + 1]);
      assert.deepEqual(paths.flatMap(({ points }) => segmentsOf(points)).sort(), shared);
    });
  }

  it('reports the narrowest part in millimetres', () => {
    // A knob on a stem that is 4 units of the cell's 100 wide.
    const stem = [48, 0, 48, -15, 35, -15, 35, -30, 65, -30, 65, -15, 52, -15, 52, 0];
    const knob = templateOf([0, 0, ...stem, 100, 0, 100, 100, 0, 100], [0, 9, 10, 11]);
    assert.equal(
      render('a.asc -o a.dxf --cut 300mm', { 'a.asc': knob }).stdout,
      'Wrote a.dxf (300×300 mm)\nThe narrowest part is 2 mm wide, in row 3, column 3 (a.asc).\n',
    );
  });

  it('refuses cuts that would cross', () => {
    const crossed = templateOf([0, 0, 1, 1, 1, 0, 0, 1], [0, 1, 2, 3]);
    assertRefused(render('a.asc -o a.svg --cut 300', { 'a.asc': crossed }), 1, /around a\.asc would cross/);
  });
});
