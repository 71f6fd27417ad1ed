import assert from 'node:assert/strict';
import fc from 'fast-check';
import inPolygon from 'point-in-polygon';
import { signedArea } from '../../core/geometry/polygon';
import { isSimplePolygon } from '../../core/geometry/simple-polygon';
import { onePieceOfRings } from '../../import/outline/one-piece';
import { pairs } from '../oracle';

const box = (x, y, width, height = width) =>
  Float64Array.of(x, y, x + width, y, x + width, y + height, x, y + height);
const disc = (x, y, radius, count = 40) =>
  Float64Array.from({ length: 2 * count }, (_, i) =>
    i % 2 ? y + radius * Math.sin(((i - 1) * Math.PI) / count) : x + radius * Math.cos((i * Math.PI) / count),
  );
const covers = ({ outline }, ...points) => points.map((point) => inPolygon(point, pairs(outline)));
const assertArea = ({ outline }, area) =>
  assert.ok(Math.abs(signedArea(outline) - area) < 1, `${signedArea(outline)} is not ${area}`);

describe('one piece of many parts and holes', () => {
  it('bridges two squares level and in the middle', () => {
    const piece = onePieceOfRings([box(0, 0, 40), box(60, 0, 40)], 4);
    assertArea(piece, 2 * 1600 + 20 * 4);
    assert.deepEqual(covers(piece, [50, 20]), [true]);
  });

  it('cuts a slit through the thinnest wall, and fills a hole that is too narrow for one', () => {
    const piece = onePieceOfRings([box(0, 0, 100), box(60, 30, 30), box(20, 20, 1)], 4, 4);
    assertArea(piece, 10_000 - 900 - 10 * 4);
    assert.deepEqual(piece.filledHoles.map(Math.round), [1]);
  });

  it('fills holes unless slits have a width', () => {
    assertArea(onePieceOfRings([box(0, 0, 100), box(20, 20, 60), box(40, 40, 20)], 4), 10_000);
  });

  it('ties an island to the wall of its hole', () => {
    const piece = onePieceOfRings([disc(0, 0, 50), disc(0, 0, 35), disc(0, 0, 15)], 4, 4);
    const diagonal = covers(piece, [0, 0], [18, 18], [30, 30]);
    assert.deepEqual([diagonal, piece.filledHoles], [[true, false, true], []]);
  });

  it('gives one simple ring that holds every part and no hole', () => {
    const cell = fc.record({ radius: fc.integer({ min: 1, max: 9 }), isRing: fc.boolean() });
    fc.assert(
      fc.property(fc.array(cell, { minLength: 1, maxLength: 12 }), (cells) => {
        const centreOf = (i) => [20 * (i % 4), 20 * (i >> 2)];
        const isHollow = ({ radius, isRing }) => isRing && radius > 4;
        const rings = cells.flatMap((one, i) =>
          [one.radius, ...(isHollow(one) ? [one.radius - 2] : [])].map((r) => disc(...centreOf(i), r)),
        );
        const piece = onePieceOfRings(rings, 2, 1.5);
        assert.ok(isSimplePolygon(piece.outline));
        assert.deepEqual(
          covers(piece, ...cells.map((_, i) => centreOf(i))),
          cells.map((one) => !isHollow(one)),
        );
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});
