import assert from 'node:assert/strict';
import { findContacts } from '../../../core/geometry/crossings';
import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import { boundingBox, vertexAt } from '../../../core/geometry/polygon';
import { reversePoints, scalePoints, untransformPoint } from '../../../core/geometry/transform';
import { bestCorners } from '../../../core/puzzle/best-corners';
import { cutPuzzle } from '../../../core/puzzle/cut';
import { STANDARD_EDGE, STRAIGHT_EDGE } from '../../../core/puzzle/edge';
import { orientationOf, UNCHANGED } from '../../../core/puzzle/normalize';
import { buildScene } from '../../../core/puzzle/scene';
import { tuckedCorners } from '../../../core/puzzle/tucked';
import { comb, ring, star } from '../../shapes';
import { cleanOutlines, mapPoints, SQUARE } from './outlines';
import { assertTiles } from './tiling';

const DOVETAIL = [0, 0, 9, 0, 7, 5, 14, 4, 12, 0, 20, 0];

function assertClose(actual, expected, message) {
  assert.equal(actual.length, expected.length, message);
  assert.ok(
    actual.every((value, i) => Math.abs(value - expected[i]) < 1e-9),
    message,
  );
}

function assertSameScene(actual, expected, message) {
  assert.equal(actual.pieces.length, expected.pieces.length);
  actual.pieces.forEach(({ points }, index) => assertClose(points, expected.pieces[index].points, message));
}

describe('normalizing', () => {
  const boxOf = (coordinates, corners) => {
    const { outline } = buildScene(
      { points: Float64Array.from(coordinates), corners },
      { view: 'neighbours' },
    );
    return Object.values(boundingBox(outline));
  };

  it('fills the cell with a square of any size, anywhere', () => {
    for (const [from, to] of [
      [0, 1],
      [1e15, 1e15 + 1],
      [0, 1e-300],
      [0, 1e300],
      [-1.7e308, 1.7e308],
    ]) {
      assert.deepEqual(boxOf([from, from, to, from, to, to, from, to], [0, 1, 2, 3]), [1, 1, 2, 2]);
    }
  });

  it('never stretches', () => {
    assert.deepEqual(boxOf([0, 0, 4, 0, 4, 2, 0, 2], [0, 1, 2, 3]), [1, 1.25, 2, 1.75]);
  });

  it('shrinks a piece until it reaches 0.85 from the centre of its corners', () => {
    assertClose(boxOf([-1, -1, 1, -1, 17, 0, 1, 1, -1, 1], [0, 1, 3, 4]), [1.45, 1.45, 2.35, 1.55]);
  });

  it('brings a standard piece back at the standard size', () => {
    const { points } = buildScene(SQUARE, { view: 'puzzle' }).pieces[4 * 6 + 4];
    const again = buildScene(
      { points: scalePoints(points, 74), corners: [0, 23, 46, 69] },
      { view: 'puzzle' },
    );
    assertClose(again.outline, scalePoints(points, 1, -2, -2));
  });

  it('undoes each of the eight turns and mirrorings, and names it', () => {
    const points = Float64Array.of(0, 0, 2, -1, 5, 0, 4, 3, 0, 4);
    const corners = [0, 2, 3, 4];
    const upright = buildScene({ points, corners }, { view: 'neighbours' });
    const changes = {
      'left as it is': (x, y) => [x, y],
      'mirrored top to bottom': (x, y) => [x, -y],
      'mirrored left to right': (x, y) => [-x, y],
      'turned a quarter clockwise': (x, y) => [y, -x],
      'turned a quarter anticlockwise': (x, y) => [-y, x],
      'turned half round': (x, y) => [-x, -y],
      'mirrored in its falling diagonal': (x, y) => [y, x],
      'mirrored in its rising diagonal': (x, y) => [-y, -x],
    };
    for (const [description, change] of Object.entries(changes)) {
      const changed = mapPoints(points, change);
      const scene = buildScene({ points: changed, corners }, { view: 'neighbours' });
      assert.equal(scene.transform.symmetry.description, description);
      assertSameScene(scene, upright, description);
      const back = untransformPoint(scene.transform, vertexAt(scene.outline, 1));
      assertClose([back.x, back.y], change(2, -1), description);
    }
  });

  it('changes nothing on a tie, as for a diamond', () => {
    const diamond = scalePoints(Float64Array.of(1, 0, 2, 1, 1, 2, 0, 1), 0.1, 0.7, 0.3);
    assert.equal(orientationOf(diamond, [0, 1, 2, 3]), UNCHANGED);
    assert.equal(orientationOf(diamond, [3, 0, 1, 2]), UNCHANGED);
  });
});

describe('buildScene', () => {
  it('puts the piece in the middle cell, or up and left of the middle', () => {
    const funOf = (options) => {
      const { pieces } = buildScene(SQUARE, options);
      return [pieces.length, ...pieces.filter(({ fun }) => fun).flatMap(({ row, column }) => [row, column])];
    };
    assert.deepEqual(funOf({ view: 'piece' }), [1, 0, 0]);
    assert.deepEqual(funOf({ view: 'neighbours' }), [9, 1, 1]);
    assert.deepEqual(funOf({ view: 'puzzle' }), [36, 2, 2]);
    assert.deepEqual(funOf({ view: 'puzzle', grid: { columns: 30, rows: 3 } }), [90, 1, 14]);
  });

  it('gives tabs all round to the pieces whose row + column is even', () => {
    assert.equal(STANDARD_EDGE.length, 2 * 24);
    const { pieces } = buildScene(SQUARE, { view: 'puzzle', grid: { columns: 9, rows: 9 } });
    for (const { row, column, points } of [pieces[9 + 1], pieces[9 + 2], pieces[7 * 9 + 7]]) {
      for (const [dx, dy] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const holds = (out) => pointInPolygon(points, column + 0.5 + out * dx, row + 0.5 + out * dy);
        assert.deepEqual([holds(0.35), holds(0.65)], Array(2).fill((row + column) % 2 === 0));
      }
    }
  });

  it('draws an outline without corners alone', () => {
    const scene = buildScene({ points: SQUARE.points, corners: null }, { view: 'puzzle' });
    assert.deepEqual([scene.view, scene.pieces.length], ['piece', 1]);
  });

  it('holds the scale and position still under an earlier transform', () => {
    const { transform } = buildScene(SQUARE, { view: 'neighbours' });
    const points = Float64Array.of(-0.25, 0, 1, 0, 1, 1, 0, 1);
    const { outline } = buildScene({ ...SQUARE, points }, { view: 'neighbours', transform });
    assert.deepEqual([...outline], [0.75, 1, 2, 1, 2, 2, 1, 2]);
  });

  for (const [name, pattern] of Object.entries({
    standard: STANDARD_EDGE,
    dovetail: DOVETAIL,
    straight: STRAIGHT_EDGE,
  })) {
    it(`covers the board exactly once with simple pieces: ${name} edges`, () => {
      for (const outline of cleanOutlines(80)) {
        const grid = { columns: 3 + (outline.seed % 4), rows: 3 + (outline.seed % 3) };
        assertTiles(buildScene(outline, { view: 'puzzle', grid, pattern }), `seed ${outline.seed}`);
      }
    });
  }

  it('flips or straightens a spoke only where it must', () => {
    const spokesOf = (outline) => {
      const placed = buildScene(outline, { view: 'neighbours' }).outline;
      return cutPuzzle(placed, outline.corners, { columns: 3, rows: 3 }).spokes.toSorted();
    };
    assert.deepEqual(spokesOf(SQUARE), Array(8).fill('standard'));
    // The top corners are so close that their two tabs cannot both lie between them.
    const trapezium = { ...SQUARE, points: Float64Array.of(0.4, 0, 0.6, 0, 1, 1, 0, 1) };
    assert.deepEqual(spokesOf(trapezium), ['flipped', ...Array(7).fill('standard')]);
  });

  it('is the same for a template that is scaled, moved or listed backwards', () => {
    for (const { points, corners, seed } of cleanOutlines(60)) {
      const sceneOf = (changed, at = corners) =>
        buildScene({ points: changed, corners: at }, { view: 'puzzle' });
      const scene = sceneOf(points);
      for (const [scale, x, y] of [
        [0.37, 5e4, -3e3],
        [1e-300, 0, 1e-297],
        [1e300, -1e303, 0],
      ]) {
        assertSameScene(sceneOf(scalePoints(points, scale, x, y)), scene, `seed ${seed}, scale ${scale}`);
      }
      const mirrored = corners.map((vertex) => points.length / 2 - 1 - vertex);
      assertSameScene(sceneOf(reversePoints(points), mirrored), scene, `seed ${seed}, backwards`);
    }
  });

  it('leaves repeated vertices out of the pieces', () => {
    const points = Float64Array.of(0, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 0);
    const scene = buildScene({ points, corners: [0, 1, 3, 4] }, { view: 'neighbours' });
    assertSameScene(scene, buildScene(SQUARE, { view: 'neighbours' }));
  });

  it('covers the board where two corners are one point, or else calls a corner tucked', () => {
    const doubledApex = { ...SQUARE, points: Float64Array.of(0, 0, 10, 0, 5, 10, 5, 10) };
    assert.deepEqual(tuckedCorners(doubledApex.points, doubledApex.corners), []);
    assertTiles(buildScene(doubledApex, { view: 'puzzle' }));
    const insideOut = Float64Array.of(1, 0, 0, 1, 0, 2, 0, 2, 4, 0, 1, 0);
    assert.equal(tuckedCorners(insideOut, [3, 5, 0, 2]).length, 1);
    assert.equal(tuckedCorners(Float64Array.of(3, 3, 3, 3, 3, 3, 3, 3, 1, 2, 1, 1), [2, 3, 0, 1]).length, 1);
  });

  it('gives finite pieces even where all vertices are one point', () => {
    const { pieces } = buildScene({ ...SQUARE, points: new Float64Array(8).fill(7) }, { view: 'neighbours' });
    assert.ok(pieces.every(({ points }) => points.every(Number.isFinite)));
  });

  for (const shape of [ring, comb, star]) {
    it(`fits a ${shape.name} of 200,000 vertices`, () => {
      const points = shape(200_000);
      const scene = buildScene({ points, corners: bestCorners(points) }, { view: 'neighbours' });
      assert.equal(scene.pieces[4].points.length, points.length);
      assertTiles(scene, shape.name, (piece) => findContacts(piece, 1).length === 0);
    });
  }
});
