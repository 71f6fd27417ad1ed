import assert from 'node:assert/strict';
import { editsFor } from '../../../core/actions/intent';
import { format } from '../../../core/edit/format';
import { applyEdits } from '../../../core/edit/text-edit';
import { parse } from '../../../core/template/parse';
import { comb, ring } from '../../shapes';
import { HEAD, ROWS, problemsIn, sample, templateOf, textOf, withRows } from '../../templates';
import { action, move, replace } from '../../intents';

function after(text, intent) {
  const outcome = editsFor(parse(text), intent);
  assert.equal(outcome.reason, undefined);
  return applyEdits(text, outcome.edits);
}

function check(name, text, intent, expected) {
  it(name, () => {
    if (expected instanceof RegExp) assert.match(editsFor(parse(text), intent).reason, expected);
    else assert.equal(after(text, intent), expected);
  });
}

const numbered = (corners, ...rows) =>
  withRows(
    rows.map((row, index) => `${index + 1}, ${row}`),
    corners,
  );

describe('moving', () => {
  it('replaces only the number that changes', () => {
    const text = sample({ 5: '2 ,.5,\t-0.25,0.0,1' });
    const start = text.indexOf('-0.25');
    assert.deepEqual(editsFor(parse(text), move(1, 0.5, -0.3)).edits, [
      { start, end: start + 5, text: '-0.3' },
    ]);
  });
  check(
    'keeps padded decimals',
    sample({ 5: '2,0.500000,-0.25' }),
    move(1, 0.4, 2),
    sample({ 5: '2,0.400000,2.0' }),
  );
  check('writes no exponent and no -0', sample(), move(1, 1e-7, -0), sample({ 5: '2, 0.0000001, 0.0' }));
  check(
    'keeps a row with decimal commas readable',
    sample({ 5: '2, 0,5, -0,25' }),
    move(1, 0.4, -0.25),
    sample({ 5: '2, 0.4, -0.25' }),
  );
  check(
    'keeps x from passing for a missing id',
    sample({ 5: '-1, 0' }),
    move(1, 3, 0),
    sample({ 5: '3.0, 0' }),
  );
  check('refuses a row without y', sample({ 5: '2, 0.5' }), move(1, 0, 0), /^Line 5 lacks/);
  check('refuses a vertex that is not there', sample(), move(6, 0, 0), /no such vertex/);
});

describe('inserting', () => {
  check(
    'refuses to give an unknown corner a row',
    sample({ 3: 'Corners: 1,3,4,7' }),
    action('insertVertex', [0]),
    /no row has/,
  );
  check(
    'halves the edge and renumbers',
    sample(),
    action('insertVertex', [0]),
    numbered('1,4,5,7', '0.0, 0.0', '0.25, -0.125', ...ROWS.slice(1).map((row) => row.slice(3))),
  );
  check(
    'halves the closing edge of an unended file',
    sample({}, '\r\n').trimEnd(),
    action('insertVertex', [5]),
    `${sample({}, '\r\n')}7, 0.0, 0.5`,
  );
  check(
    'adds no noise',
    numbered('1,2,3,4', '0.1, 0', '0.2, 0', '0.2, 1', '0.2, 2'),
    action('insertVertex', [3]),
    numbered('1,2,3,4', '0.1, 0', '0.2, 0', '0.2, 1', '0.2, 2', '0.15, 1'),
  );
  check(
    'follows a tight row',
    sample({ 9: '6,0.00,1.00,0,1' }),
    replace(6, 0, -1, 0.5),
    sample({ 9: ['6,0.00,1.00,0,1', '7,-1.00,0.50'] }),
  );
  check(
    'refuses while the ids are ambiguous',
    sample({ 6: null }),
    action('insertVertex', [0]),
    /ids are ambiguous/,
  );
});

describe('deleting', () => {
  const remove = (...vertices) => action('deleteVertices', vertices);
  check(
    'keeps the corners on their points',
    sample(),
    remove(1, 4),
    numbered('1,2,3,4', '0.0, 0.0', '1.0, 0.0', '1.0, 1.0', '0.0, 1.0'),
  );
  check(
    'passes a corner to its neighbour',
    sample(),
    remove(2),
    numbered('1,2,3,5', '0.0, 0.0', '0.5, -0.25', '1.0, 1.0', '0.5, 0.75', '0.0, 1.0'),
  );
  check('refuses to leave three', sample(), remove(0, 1, 2), /at least 4/);
  check('refuses a corner with no heir', withRows(ROWS, '1,2,3,5'), remove(1), /no vertex beside it/);
});

describe('corners', () => {
  const make = (vertex, slot) => action('makeCorner', [vertex], slot);
  check(
    'one is moved',
    sample({ 3: 'Corners: 1, 3, 4, 6' }),
    make(1, 1),
    sample({ 3: 'Corners: 1, 2, 4, 6' }),
  );
  check('one is fixed', sample({ 3: 'Corners: 1,99,4,6' }), make(2, 1), sample());
  check('the other three are found', sample({ 3: null }), make(1, 1), sample({ 3: 'Corners: 1,2,4,6' }));
  check('they stay in turn', sample(), make(4, 1), /must lie between the corners at 1 and 4/);
  check(
    'they stay apart while the line is broken',
    sample({ 3: 'Corners: 1,3,3,6' }),
    make(2, 0),
    /top-right corner already/,
  );
  check('they stay apart', sample(), make(0, 1), /top-left corner already/);
  check('the best are picked', sample({ 3: 'Corners: 2,3,5,6' }), action('pickCorners'), sample());
});

describe('reordering', () => {
  const square = ['0, 0, 11', '1, 0 # ear', '1, 1', '0, 1'];
  check(
    'starts at top-left, with extras and notes',
    numbered('3,4,1,2', square[2], square[3], square[0], square[1]),
    action('startAtTopLeft'),
    numbered('1,2,3,4', ...square),
  );
  check(
    'refuses where a row with mixed separators would lose its reading',
    'Corners: 1,2,6,7\n1, -6.5, -6.5\n2, 2;5, 8.5, -2.5, 0.000, 7\n,,\n6, 6.5, 6.5\n7, -1.5, 5.5\n8, -7.5, 1.5',
    action('reverse'),
    /wrong separators/,
  );
  check('says when it does already', sample(), action('startAtTopLeft'), /already/);
  check(
    'reverses',
    numbered('1,2,3,4', ...square),
    action('reverse'),
    numbered('4,3,2,1', ...square.toReversed()),
  );
});

describe('flipping and turning', () => {
  const wedge = numbered('1,2,3,4', '0.1, 0', '0.4, 0', '0.3, 0.2', '0.1, 0.3');
  const [across, over] = [action('flipHorizontally'), action('flipVertically')];
  check('left to right', wedge, across, numbered('3,4,1,2', '0.4, 0.3', '0.2, 0.2', '0.1, 0', '0.4, 0'));
  check(
    'a quarter clockwise',
    wedge,
    action('turn'),
    numbered('4,1,2,3', '0.4, 0', '0.4, 0.3', '0.2, 0.2', '0.1, 0.0'),
  );
  for (const steps of [[across, across], [over, over], Array(4).fill(action('turn'))]) {
    it(`${steps[0].id} stays clean and comes back round`, () => {
      const start = templateOf(ring(40));
      const end = steps.reduce((text, step) => {
        assert.deepEqual(problemsIn(text), []);
        return after(text, step);
      }, start);
      assert.deepEqual(
        [parse(end).rows.points, parse(end).corners],
        [parse(start).rows.points, parse(start).corners],
      );
    });
  }
  check('needs corners', sample({ 3: null }), across, /four valid corners/);
});

describe('numbers', () => {
  check(
    'are normalized',
    numbered('1,2,3,4', '10, 10', '40, 10', '40, 40', '10, 20'),
    action('normalize'),
    numbered('1,2,3,4', '0, 0', '1, 0', '1, 1', '0, 0.333333'),
  );
  check(
    'are rounded as written',
    sample({ 5: '2, 0.500000, -1.005' }),
    action('round', [], 2),
    sample({ 5: '2, 0.50, -1.01' }),
  );
  check(
    'are not rounded into a crossing',
    sample({ 5: '2, 0.5, 0.74', 8: '5, 0.5, 0.745' }),
    action('round', [], 1),
    /cross itself/,
  );
});

describe('simplifying', () => {
  for (const shape of [ring, comb]) {
    it(`keeps the corners of a ${shape.name} and makes no crossing`, () => {
      const before = parse(templateOf(shape(400)));
      const text = after(before.text, action('simplify', [], 30));
      const cornerPoints = ({ rows, corners }) =>
        corners.map((vertex) => [...rows.points.slice(2 * vertex, 2 * vertex + 2)]);
      assert.equal(parse(text).rows.count, 30);
      assert.deepEqual(cornerPoints(parse(text)), cornerPoints(before));
      assert.doesNotMatch(problemsIn(text).join(), /self-intersection|id-sequence/);
    });
  }
  check('says when there is nothing to drop', sample(), action('simplify', [], 6), /only 6/);
});

describe('a new outline', () => {
  const draw = (...points) => ({ kind: 'setOutline', points });
  it('is clean in an empty file, even as an anticlockwise triangle', () => {
    assert.deepEqual(problemsIn(after('', draw(0, 0, 0.5, 1, 1, 0))), []);
  });
  check(
    'keeps the metadata',
    sample({ 2: [HEAD[1], 'A note'] }),
    draw(0, 0, 2, 0, 2, 2, 0, 2),
    textOf([
      HEAD[0],
      HEAD[1],
      'A note',
      'Corners: 1,2,3,4',
      '1, 0.0, 0.0',
      '2, 2.0, 0.0',
      '3, 2.0, 2.0',
      '4, 0.0, 2.0',
    ]),
  );
  check('may not cross itself', '', draw(0, 0, 1, 1, 1, 0, 0, 1), /crosses itself/);
  check(
    'is not written into another kind of file',
    '-----BEGIN PGP MESSAGE-----\n',
    draw(0, 0, 1, 0, 1, 1),
    /PGP/,
  );
});

describe('formatting', () => {
  const formatted = (text) => applyEdits(text, format(parse(text)));
  it('lines up the decimal points, and leaves faulty lines', () => {
    assert.equal(
      formatted(withRows([' 1 ,0,0.5,0,1', '2,10.25,-100,0,12', '3;7;7', '4,\t-.5 , 3.125 '])),
      withRows(['1,  0,       0.5, 0,  1', '2, 10.25, -100,   0, 12', '3;7;7', '4,  -.5,     3.125']),
    );
  });
  it('leaves what we write as it is', () => assert.deepEqual(format(parse(templateOf(ring(120)))), []));
  it('leaves a point cloud alone', () => assert.deepEqual(format(parse('1,0,0\n2,1,0\n3,1,1\n')), []));
  it('does not hide possible decimal commas', () => {
    const text = withRows(['1,0,0,0,0', '2,9,5,0,25', '3,9,9,9,0', '4,0,9,0,5']);
    assert.equal(formatted(text), text);
  });
});
