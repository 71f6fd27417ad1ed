import assert from 'node:assert/strict';
import fc from 'fast-check';
import { format } from '../../../core/edit/format';
import { carryCorners } from '../../../core/edit/carry-corners';
import { spliceRing } from '../../../core/geometry/runs';
import { isSimplePolygon } from '../../../core/geometry/simple-polygon';
import { parse } from '../../../core/template/parse';
import { ring } from '../../shapes';
import { problemsIn, sample, templateOf, withRows } from '../../templates';
import { move, outcomeOf, replace } from '../../intents';

const rows = (corners, list) => withRows(list.split(' | '), corners);

describe('replacing a run of vertices', () => {
  const square = rows('1,2,3,4', '1, 0, 0 | 2, 8, 0 # ear | 3, 8, 8 | 4, 0, 8');
  const check = (name, text, intent, expected) =>
    it(name, () => assert.equal(outcomeOf(text, intent), expected));

  check(
    'adds rows, and keeps a note with its point',
    square,
    replace(1, 0, 3, 1, 5, 1),
    rows('1,4,5,6', '1, 0, 0 | 2, 3, 1 | 3, 5, 1 | 4, 8, 0 # ear | 5, 8, 8 | 6, 0, 8'),
  );
  check(
    'adds rows before the first',
    square,
    replace(0, 0, 1, 4),
    rows('2,3,4,5', '1, 1, 4 | 2, 0, 0 | 3, 8, 0 # ear | 4, 8, 8 | 5, 0, 8'),
  );
  check(
    'keeps each corner on its row, and the other ids where the run wraps',
    square,
    replace(3, 2, 0, 8, 0, 2, 1, 0),
    rows('1,2,3,4', '1, 1, 0 | 2, 8, 0 # ear | 3, 8, 8 | 4, 0, 8 | 5, 0, 2'),
  );

  it('refuses a run that is not there, or too few vertices', () => {
    assert.match(outcomeOf(square, replace(4, 1, 0, 0)), /no such vertex/);
    assert.match(outcomeOf(square, replace(0, 5, 0, 0)), /no such vertex/);
    assert.match(outcomeOf(square, replace(0, 1)), /at least 4/);
    assert.match(outcomeOf(sample({ 3: 'Corners: 1,3,4,7' }), replace(1, 0, 0.2, 0)), /no row has/);
  });

  it('writes the outline that it promises, formatted and without a problem', () => {
    const text = templateOf(ring(96));
    const { rows, corners } = parse(text);
    const sizes = fc.tuple(fc.nat(95), fc.nat(12), fc.nat(20));
    const property = fc.property(sizes, ([first, count, added]) => {
      const points = Array.from({ length: added }, (_, i) => {
        const angle =
          (2 * Math.PI * (first - 1 + ((count + 1) * (i + 1)) / (added + 1))) / 96 - 0.75 * Math.PI;
        return [Math.round(9000 * Math.cos(angle)) / 10, Math.round(9000 * Math.sin(angle)) / 10];
      }).flat();
      const intent = replace(first, count, ...points);
      const ring = spliceRing(rows.points, intent, Float64Array.from(intent.points));
      const promised = { points: ring, corners: carryCorners({ points: rows.points, corners }, ring) };
      const result = parse(outcomeOf(text, { ...intent, corners: promised.corners }));
      assert.deepEqual({ points: result.rows.points, corners: result.corners }, promised);
      assert.deepEqual(format(result), []);
      assert.deepEqual(problemsIn(result.text, { 'thin-part': 'off' }), []);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('aligned columns', () => {
  const aligned = rows('1,2,3,4', '1,  0,  0 | 2, 80,  0 | 3, 80, 80 | 4,  0, 80');

  it('change only in the row that is edited, if the number fits', () => {
    assert.equal(outcomeOf(aligned, move(2, 9, 70)), aligned.replace('80, 80', ' 9, 70'));
  });
  it('widen for a number that does not', () => {
    assert.equal(
      outcomeOf(aligned, move(2, 100, 80)),
      rows('1,2,3,4', '1,   0,  0 | 2,  80,  0 | 3, 100, 80 | 4,   0, 80'),
    );
  });
  it('keep room that was left by hand', () => {
    const roomy = rows('1,2,3,4', '1,    0,    0 | 2,   80,    0 | 3,   80,   80 | 4,    0,   80');
    assert.equal(outcomeOf(roomy, move(2, 100, 80)), roomy.replace('3,   80', '3,  100'));
  });
});

describe('the test for crossings', () => {
  it('judges decimals as they are written', () => {
    assert.equal(isSimplePolygon(Float64Array.of(0, 0, 1, 3, 3, 3, 0.1, 0.3, 3, 0)), false);
    assert.equal(isSimplePolygon(Float64Array.of(0, 0, 1, 3, 3, 3, 0.1001, 0.3, 3, 0)), true);
  });
});
