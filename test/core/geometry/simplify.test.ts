import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findContacts } from '../../../core/geometry/crossings';
import { pickVertices, vertexCount } from '../../../core/geometry/polygon';
import { simplify } from '../../../core/geometry/simplify';

const polar = (count, radiusOf, turns = 1) =>
  Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * turns * i) / count;
    return [radiusOf(i) * Math.cos(angle), radiusOf(i) * Math.sin(angle)];
  });

function spiral(count, turns) {
  const side = (offset) => polar(count, (i) => offset + (turns * i) / count, turns);
  return Float64Array.from([...side(1.5), ...side(1).reverse()].flat());
}

describe('simplify', () => {
  const rectangle = Float64Array.of(1, 0, 2, 0, 4, 0, 4, 0, 4, 1, 4, 2, 0, 2, 0, 0);

  it('changes nothing that is within the limit', () => {
    assert.deepEqual(simplify(rectangle, { maxVertices: 8 }), [0, 1, 2, 3, 4, 5, 6, 7]);
  });

  it('drops what the shape does not need, given a tolerance', () => {
    const kept = simplify(rectangle, { maxVertices: 8, tolerance: 0 });
    assert.deepEqual([...pickVertices(rectangle, kept)], [4, 0, 4, 2, 0, 2, 0, 0]);
  });

  it('keeps the vertices it is told to', () => {
    assert.deepEqual(simplify(rectangle, { maxVertices: 4, keep: [0, 1, 4, 6] }), [0, 1, 4, 6]);
  });

  it('keeps a needle, though it has almost no area', () => {
    const points = Float64Array.from(polar(1000, (i) => (i === 137 ? 2 : 1)).flat());
    assert.ok(simplify(points, { maxVertices: 12 }).includes(137));
  });

  it('strays from a circle by no more than the tolerance', () => {
    const kept = simplify(Float64Array.from(polar(5000, () => 1).flat()), {
      maxVertices: 5000,
      tolerance: 0.01,
    });
    const widest = Math.max(...kept.map((vertex, i) => (kept[i + 1] ?? kept[0] + 5000) - vertex));
    assert.ok(1 - Math.cos((Math.PI * widest) / 5000) <= 0.01);
    assert.ok(kept.length <= 40, `${kept.length} vertices`);
  });

  it('does not lay an edge on a vertex that only the decimals put there', () => {
    const points = Float64Array.of(0, 0, 0.149, 0.451, 0.3, 0.9, 2, 1, 0.1, 0.3, 2, -1);
    assert.ok(simplify(points, { maxVertices: 5, keep: [0, 2, 3, 4, 5] }).includes(1));
  });

  it('gets through an outline that stays on one spot', () => {
    assert.equal(simplify(new Float64Array(200_000), { maxVertices: 4 }).length, 4);
  });

  it('reaches any limit without a crossing', () => {
    const stars = fc
      .array(fc.integer({ min: 1, max: 30 }), { minLength: 5, maxLength: 200, size: 'max' })
      .map((radii) => Float64Array.from(polar(radii.length, (i) => radii[i]).flat()));
    const spirals = fc.integer({ min: 1, max: 6 }).map((turns) => spiral(300, turns));
    fc.assert(
      fc.property(fc.oneof(stars, spirals), fc.integer({ min: 3, max: 60 }), (points, maxVertices) => {
        const kept = simplify(points, { maxVertices });
        assert.equal(kept.length, Math.min(maxVertices, vertexCount(points)));
        assert.deepEqual(findContacts(pickVertices(points, kept), 1), []);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
