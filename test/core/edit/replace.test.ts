import assert from 'node:assert/strict';
import fc from 'fast-check';
import { editsFor } from '../../../core/edit/edit';
import { format } from '../../../core/edit/format';
import { carryCorners } from '../../../core/edit/carry-corners';
import { spliceRing } from '../../../core/geometry/runs';
import { applyEdits } from '../../../core/edit/text-edit';
import { isSimplePolygon } from '../../../core/geometry/simple-polygon';
import { parse } from '../../../core/template/parse';
import { ring } from '../../shapes';
import { problemsIn, sample, templateOf, withRows } from '../../templates';

function after(text, intent) {
  const outcome = editsFor(parse(text), intent);
  return outcome.reason ?? applyEdits(text, outcome.edits);
}

const replace = (first, count, ...points) => ({ kind: 'replace', first, count, points });
const rows = (corners, list) => withRows(list.split(' | '), corners);

describe('replacing a run of vertices', () => {
  const square = rows('1,2,3,4', '1, 0, 0 | 2, 8, 0 # ear | 3, 8, 8 | 4, 0, 8');
  const check = (name, text, intent, expected) => it(name, () => assert.equal(after(text, intent), expected));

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
    'carries a corner to the nearest new vertex, and keeps the other ids where the run wraps',
    square,
    replace(3, 2, 0, 8, 0, 2, 1, 0),
    rows('1,2,3,4', '1, 1, 0 | 2, 8, 0 # ear | 3, 8, 8 | 4, 0, 8 | 5, 0, 2'),
  );
  check(
    'renames the corners of a piece that has turned',
    square,
    { ...replace(0, 4, 8, 0, 8, 8, 0, 8, 0, 0), corners: [0, 1, 2, 3] },
    rows('4,1,2,3', '1, 8, 0 | 2, 8, 8 # ear | 3, 0, 8 | 4, 0, 0'),
  );
  check('makes no crossing', square, replace(1, 0, 4, 9), 'That would make the outline cross itself.');

  it('refuses a run that is not there, or too few vertices', () => {
    assert.match(after(square, replace(4, 1, 0, 0)), /no such vertex/);
    assert.match(after(square, replace(0, 5, 0, 0)), /no such vertex/);
    assert.match(after(square, replace(0, 1)), /needs 4/);
    assert.match(after(sample({ 3: 'Corners: 1,3,4,7' }), replace(1, 0, 0.2, 0)), /four valid corners/);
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
      const result = parse(after(text, intent));
      const ring = spliceRing(rows.points, intent, Float64Array.from(intent.points));
      const promised = { points: ring, corners: carryCorners({ points: rows.points, corners }, ring) };
      assert.deepEqual({ points: result.rows.points, corners: result.corners }, promised);
      assert.deepEqual(format(result), []);
      assert.deepEqual(problemsIn(result.text, { 'thin-part': 'off' }), []);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('aligned columns', () => {
  const move = (vertex, x, y) => ({ kind: 'move', moves: [{ vertex, x, y }] });
  const aligned = rows('1,2,3,4', '1,  0,  0 | 2, 80,  0 | 3, 80, 80 | 4,  0, 80');

  it('change only in the row that is edited, if the number fits', () => {
    assert.equal(after(aligned, move(2, 9, 70)), aligned.replace('80, 80', ' 9, 70'));
  });
  it('widen for a number that does not', () => {
    assert.equal(
      after(aligned, move(2, 100, 80)),
      rows('1,2,3,4', '1,   0,  0 | 2,  80,  0 | 3, 100, 80 | 4,   0, 80'),
    );
  });
  it('keep room that was left by hand', () => {
    const roomy = rows('1,2,3,4', '1,    0,    0 | 2,   80,    0 | 3,   80,   80 | 4,    0,   80');
    assert.equal(after(roomy, move(2, 100, 80)), roomy.replace('3,   80', '3,  100'));
  });
});

describe('the test for crossings', () => {
  it('judges decimals as they are written', () => {
    assert.equal(isSimplePolygon(Float64Array.of(0, 0, 1, 3, 3, 3, 0.1, 0.3, 3, 0)), false);
    assert.equal(isSimplePolygon(Float64Array.of(0, 0, 1, 3, 3, 3, 0.1001, 0.3, 3, 0)), true);
  });
});
