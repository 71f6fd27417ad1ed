import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findContacts, isFlat } from '../../../core/geometry/crossings';
import { edgesMeet, meetingPoint } from '../../../core/geometry/segments';
import { sortVertices } from '../../../core/geometry/sort-vertices';
import { reversePoints } from '../../../core/geometry/transform';
import { seededRandom } from '../../../core/puzzle/random';
import { isSimple, pairs } from '../../oracle';
import { blob, comb, ring, star, tangle } from '../../shapes';

const ALL = 10_000;

function contacts(...coordinates) {
  return findContacts(Float64Array.from(coordinates), ALL);
}

function places(...coordinates) {
  return contacts(...coordinates).map(({ x, y }) => [x, y]);
}

/** Few vertices on a tiny grid: full of touches, overlaps, fold-backs and repeats. */
const crowded = fc
  .integer({ min: 2, max: 8 })
  .chain((size) => fc.array(fc.tuple(fc.nat(size), fc.nat(size)), { minLength: 3, maxLength: 12 }))
  .map((vertices) => Float64Array.from(vertices.flat()));

/** A simple outline on a coarse grid, with one vertex thrown somewhere else. */
const nearlySimple = fc
  .record({ count: fc.integer({ min: 8, max: 120 }), seed: fc.nat(), step: fc.constantFrom(1, 20, 50) })
  .map(({ count, seed, step }) => {
    const random = seededRandom(seed);
    const points = blob(count, seed).map((value) => Math.round(value / step));
    const vertex = Math.floor(random() * count);
    points[2 * vertex] += Math.round(((random() - 0.5) * 600) / step);
    return points;
  });

describe('findContacts', () => {
  it('finds none in a simple outline, straight runs included', () => {
    assert.deepEqual(contacts(0, 0, 1, 0, 2, 0, 2, 1, 2, 2, 0, 2), []);
  });

  it('names both edges of a crossing, and its place', () => {
    assert.deepEqual(contacts(0, 0, 2, 2, 2, 0, 0, 2), [{ edges: [0, 2], x: 1, y: 1 }]);
  });

  it('counts a vertex on an edge, or on another vertex, once', () => {
    assert.deepEqual(places(0, 0, 4, 0, 4, 4, 2, 0, 0, 4), [[2, 0]]);
    assert.deepEqual(places(0, 0, 2, 2, 4, 0, 4, 4, 2, 2, 0, 4), [[2, 2]]);
  });

  it('finds an edge that folds back on the one before', () => {
    assert.deepEqual(places(0, 0, 6, 0, 4, 0, 4, 4, 0, 4), [[4, 0]]);
    assert.deepEqual(places(0, 0, 4, 0, 4, 6, 4, 4, 0, 4), [[4, 4]]);
  });

  it('passes over repeated vertices, and keeps the edges’ numbers', () => {
    assert.deepEqual(contacts(0, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 0), []);
    assert.deepEqual(contacts(0, 0, 0, 0, 2, 2, 2, 0, 2, 0, 0, 2), [{ edges: [1, 4], x: 1, y: 1 }]);
    assert.deepEqual(contacts(1, 1, 1, 1, 1, 1), []);
    assert.deepEqual(contacts(), []);
  });

  it('tells a touch from a miss by the last bit', () => {
    const dipTo = (y) => contacts(0.5, 0.5, 24, 24, 0, 30, 12, y, 0, 10).length;
    assert.deepEqual([12 + 2 ** -49, 12, 12 - 2 ** -49].map(dipTo), [0, 1, 2]);
  });

  it('agrees with jsts', () => {
    const verdicts = { true: 0, false: 0 };
    fc.assert(
      fc.property(fc.oneof(crowded, nearlySimple), (points) => {
        const simple = isSimple(points);
        verdicts[simple]++;
        assert.equal(findContacts(points, 1).length === 0, simple);
      }),
      { seed: 1, numRuns: 4000 },
    );
    assert.ok(verdicts.true > 500 && verdicts.false > 500, JSON.stringify(verdicts));
  });

  it('finds every place that testing all pairs finds', () => {
    fc.assert(
      fc.property(fc.oneof(crowded, nearlySimple), (points) => {
        const vertices = pairs(points).map(String);
        fc.pre(vertices.every((vertex, index) => vertex !== vertices.at(index - 1)));
        const expected = new Set();
        for (let a = 0; a < vertices.length; a++) {
          for (let b = a + 1; b < vertices.length; b++) {
            if (edgesMeet(points, a, b)) expected.add(Object.values(meetingPoint(points, a, b)).join());
          }
        }
        assert.deepEqual(new Set(findContacts(points, ALL).map(({ x, y }) => [x, y].join())), expected);
      }),
      { seed: 2, numRuns: 1000 },
    );
  });

  it('gives the same answer at the least and the greatest magnitudes', () => {
    fc.assert(
      fc.property(crowded, fc.constantFrom(2 ** -1070, 2 ** -997, 2 ** 997, 2 ** 1020), (points, scale) => {
        const edgesOf = (outline) => findContacts(outline, ALL).map(({ edges }) => edges);
        assert.deepEqual(edgesOf(points.map((value) => value * scale)), edgesOf(points));
      }),
      { seed: 3, numRuns: 500 },
    );
    assert.deepEqual(places(-1e308, -1e308, 1e308, 1e308, 1e308, -1e308, -1e308, 1e308), [[0, 0]]);
  });

  for (const shape of [ring, comb, star]) {
    it(`finds the one fault in a ${shape.name} of 200,000 vertices`, () => {
      const points = shape(200_000);
      assert.deepEqual(findContacts(points, 200), []);
      points.copyWithin(2 * 70_001, 2 * 70_003, 2 * 70_004);
      const found = findContacts(points, 200);
      assert.ok(found.length > 0);
      assert.ok(found.every(({ edges }) => edges.every((edge) => Math.abs(edge - 70_002) <= 2)));
    });
  }

  it('stops at the limit in a tangle, and gives true contacts only', () => {
    const points = tangle(200_000);
    const found = findContacts(points, 200);
    assert.equal(found.length, 200);
    assert.ok(found.every(({ edges }) => edgesMeet(points, ...edges)));
  });
});

describe('isFlat', () => {
  it('holds for points on one line, in any order and at any magnitude', () => {
    for (const scale of [1, 2 ** -1000, 2 ** 1000]) {
      const scaled = (...values) => Float64Array.from(values, (value) => value * scale);
      assert.ok(isFlat(scaled(1, 3, 1, 3, 3, 9, 0, 0, 2, 6)));
      assert.ok(isFlat(scaled(5, 5, 5, 5, 5, 5)));
      assert.ok(!isFlat(scaled(1, 3, 1, 3, 3, 9, 0, 0, 2, 6 + 2 ** -50)));
    }
  });

  it('does not hold for a bow tie, whose signed area is zero too', () => {
    assert.ok(!isFlat(Float64Array.of(0, 0, 2, 2, 2, 0, 0, 2)));
  });
});

describe('sortVertices', () => {
  const clustered = tangle(5000).map((value) => 2 ** (value / 10));
  const columns = tangle(5000).map((value, index) => (index % 2 === 0 ? Math.sign(value) : value));
  const stacked = tangle(5000).map(Math.sign);
  for (const [name, points] of Object.entries({
    ring: reversePoints(ring(5000)),
    clustered,
    columns,
    stacked,
  })) {
    it(`sorts by x, then y: ${name}`, () => {
      const vertices = pairs(points);
      const order = [...sortVertices(points)];
      assert.equal(new Set(order).size, vertices.length);
      assert.deepEqual(
        order.map((vertex) => vertices[vertex]),
        vertices.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
      );
    });
  }
});
