import assert from 'node:assert/strict';
import { findContacts } from '../../../core/geometry/crossings';
import { signedArea } from '../../../core/geometry/polygon';
import { reversePoints, scalePoints } from '../../../core/geometry/transform';
import { bestCorners, withBestCorners } from '../../../core/puzzle/best-corners';
import { cornerCandidates } from '../../../core/puzzle/corner-candidates';
import { cutPuzzle } from '../../../core/puzzle/cut';
import { orientationOf, UNCHANGED } from '../../../core/puzzle/normalize';
import { buildScene } from '../../../core/puzzle/scene';
import { tuckedCorners } from '../../../core/puzzle/tucked';
import { cornerDirection } from '../../../core/template/corners';
import { tangle } from '../../shapes';
import { randomPoints, SQUARE } from './outlines';

function assertGood({ points, corners }, message) {
  assert.equal(cornerDirection(corners), Math.sign(signedArea(points)), message);
  assert.equal(orientationOf(points, corners), UNCHANGED, message);
  assert.deepEqual(tuckedCorners(points, corners), [], message);
}

function tabsLost(points, corners) {
  const { outline } = buildScene({ points, corners }, { view: 'neighbours' });
  return cutPuzzle(outline, corners, { columns: 3, rows: 3 }).spokes.filter((form) => form === 'straight')
    .length;
}

describe('tuckedCorners', () => {
  /** A square of 10 with a flag over its top-left corner, out to `tip`. */
  const flagged = (tip) => Float64Array.of(0, 0, 4, 0, 4, -1, tip, -1, 5, -3, 5, 0, 10, 0, 10, 10, 0, 10);
  const corners = [0, 6, 7, 8];

  it('finds none on a square, with or without a closing vertex', () => {
    assert.deepEqual(tuckedCorners(SQUARE.points, SQUARE.corners), []);
    assert.deepEqual(tuckedCorners(Float64Array.of(...SQUARE.points, 0, 0), SQUARE.corners), []);
  });

  it('names the corner, and the place in the file’s units', () => {
    const [{ slot, x, y }, ...others] = tuckedCorners(flagged(-2), corners);
    assert.deepEqual([slot, others], [0, []]);
    assert.ok(Math.abs(x) < 1e-9 && Math.abs(y + 1) < 1e-9);
  });

  it('counts coming within 1e-9 of a cell as crossing', () => {
    const counts = [0, 5e-9, 2e-8].map((tip) => tuckedCorners(flagged(tip), corners).length);
    assert.deepEqual(counts, [1, 1, 0]);
  });

  it('finds a cut that runs along the piece’s own edge', () => {
    const points = Float64Array.of(0, 0, 0, -2, 10, 0, 10, 10, 0, 10);
    assert.deepEqual(
      tuckedCorners(points, [0, 2, 3, 4]).map(({ slot }) => slot),
      [0],
    );
  });
});

describe('bestCorners', () => {
  it('takes a square’s corners as named, wherever its rows start and whichever way they run', () => {
    const points = Float64Array.of(2, 2, 1, 2, 0, 2, 0, 0, 2, 0);
    assert.deepEqual(bestCorners(points), [3, 4, 0, 2]);
    assert.deepEqual(bestCorners(reversePoints(points)), [1, 0, 4, 2]);
    for (const scale of [1e-300, 1e300])
      assert.deepEqual(bestCorners(scalePoints(points, scale)), [3, 4, 0, 2]);
  });

  it('takes the true corners of a standard piece, with tabs or with sockets', () => {
    const { pieces } = buildScene(SQUARE, { view: 'puzzle' });
    for (const { points } of pieces.slice(27, 29)) assert.deepEqual(bestCorners(points), [0, 23, 46, 69]);
  });

  it('takes the diagonal extremes where they lose no tab', () => {
    for (let seed = 0; seed < 200; seed++) {
      const points = randomPoints(seed);
      const [nearest] = cornerCandidates(points, new Set());
      if (nearest.distance === 0 && tabsLost(points, nearest.corners) === 0) {
        assert.deepEqual(bestCorners(points), nearest.corners, `seed ${seed}`);
      }
    }
  });

  it('goes a little farther from them to keep more tabs', () => {
    const points = randomPoints(3391);
    const [nearest] = cornerCandidates(points, new Set());
    assert.deepEqual(tuckedCorners(points, nearest.corners), []);
    assert.deepEqual([tabsLost(points, nearest.corners), tabsLost(points, bestCorners(points))], [2, 0]);
  });

  it('says so where no four will do', () => {
    assert.equal(bestCorners(Float64Array.of(0, 0, 1, 0, 1, 1)), undefined);
    assert.equal(bestCorners(Float64Array.of(0, 0, 10, 0, 5, 10, 5, 10)), undefined);
    assert.equal(bestCorners(new Float64Array(8)), undefined);
  });

  it('comes to an end on a tangle of 200,000 vertices', () => {
    const points = tangle(200_000, 2);
    const corners = bestCorners(points);
    assert.ok(corners === undefined || tuckedCorners(points, corners).length === 0);
  });
});

describe('withBestCorners', () => {
  it('adds one vertex to a triangle, on an edge', () => {
    for (let seed = 0; seed < 100; seed++) {
      const triangle = tangle(3, seed);
      const result = withBestCorners(triangle);
      assertGood(result, `seed ${seed}`);
      assert.equal(result.points.length, 8, `seed ${seed}`);
      assert.ok(Math.abs(signedArea(result.points) - Math.abs(signedArea(triangle))) < 1e-6);
    }
  });

  it('makes any simple outline clockwise and clean, adding nothing where its own vertices will do', () => {
    for (let seed = 0; seed < 300; seed++) {
      const points = randomPoints(seed);
      const result = withBestCorners(points);
      assert.ok(result && signedArea(result.points) > 0, `seed ${seed}`);
      assertGood(result, `seed ${seed}`);
      assert.deepEqual(findContacts(result.points, 1), []);
      assert.equal(result.points.length === points.length, bestCorners(points) !== undefined, `seed ${seed}`);
    }
  });
});
