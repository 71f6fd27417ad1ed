import assert from 'node:assert/strict';
import fc from 'fast-check';
import inside from 'point-in-polygon';
import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import { rasterize } from '../../../core/geometry/rasterize';
import { reversePoints } from '../../../core/geometry/transform';
import { seededRandom } from '../../../core/puzzle/random';
import { pairs } from '../../oracle';
import { tangle } from '../../shapes';

describe('pointInPolygon', () => {
  it('counts the top and left edges in, and the bottom and right ones out', () => {
    const square = Float64Array.of(0, 0, 2, 0, 2, 2, 0, 2);
    const rows = [0, 1, 2].map((y) =>
      [0, 1, 2].map((x) => (pointInPolygon(square, x, y) ? '#' : '.')).join(''),
    );
    assert.deepEqual(rows, ['##.', '##.', '...']);
  });

  it('gives a point on a shared edge to exactly one side', () => {
    const upper = Float64Array.of(0.1, 0.3, 9.7, 0.3, 9.7, 7.9);
    const lower = Float64Array.of(0.1, 0.3, 9.7, 7.9, 0.1, 7.9);
    for (let share = 0.001; share < 1; share += 0.001) {
      const [x, y] = [0.1 + 9.6 * share, 0.3 + 7.6 * share];
      assert.notEqual(pointInPolygon(upper, x, y), pointInPolygon(lower, x, y));
    }
  });

  it('agrees with the point-in-polygon package, in either direction', () => {
    const random = seededRandom(1);
    for (let seed = 0; seed < 2000; seed++) {
      const points = tangle(3 + (seed % 20), seed);
      const [x, y] = [1600 * random() - 800, 1600 * random() - 800];
      assert.equal(pointInPolygon(points, x, y), inside([x, y], pairs(points)));
      assert.equal(pointInPolygon(reversePoints(points), x, y), inside([x, y], pairs(points)));
    }
  });
});

describe('rasterize', () => {
  // Halves put vertices and edges right on pixels' centres; the huge ones are a deep zoom.
  const coordinate = fc.oneof(
    { weight: 6, arbitrary: fc.integer({ min: -20, max: 160 }).map((halves) => halves / 2) },
    { weight: 3, arbitrary: fc.integer({ min: -1000, max: 8000 }).map((hundredths) => hundredths / 100) },
    { weight: 1, arbitrary: fc.double({ min: -1e12, max: 1e12, noNaN: true }) },
  );
  const polygon = fc
    .array(fc.tuple(coordinate, coordinate), { maxLength: 10 })
    .map((vertices) => Float64Array.from(vertices.flat()));

  it('equals pointInPolygon at the centre of every pixel, the later polygon winning', () => {
    const width = fc.constantFrom(1, 31, 32, 33, 64, 70);
    fc.assert(
      fc.property(fc.array(polygon, { maxLength: 4 }), width, fc.nat(40), (polygons, width, height) => {
        const expected = Uint16Array.from({ length: width * height }, (_, pixel) => {
          const [x, y] = [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];
          return polygons.findLastIndex((points) => pointInPolygon(points, x, y)) + 1;
        });
        assert.deepEqual(rasterize(polygons, width, height).owners, expected);
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  it('leaves nothing of a spare map’s picture', () => {
    const spare = rasterize([Float64Array.of(0, 0, 9, 0, 0, 9)], 2, 2);
    const map = rasterize([Float64Array.of(0, 0, 1, 0, 1, 1, 0, 1)], 2, 2, spare);
    assert.equal(map.owners, spare.owners);
    assert.deepEqual([...map.owners], [1, 0, 0, 0]);
  });
});
