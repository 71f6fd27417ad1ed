import assert from 'node:assert/strict';
import { pointInside } from '../../../client/import/point-inside';

describe('a point inside an outline', () => {
  it('lies in the wider arm of a U, not in the gap at its middle', () => {
    const u = Float64Array.of(0, 0, 1, 0, 1, 8, 6, 8, 6, 0, 10, 0, 10, 10, 0, 10);
    assert.deepEqual(pointInside(u), { x: 8, y: 5 });
  });

  it('is found where vertices lie half-way down', () => {
    assert.deepEqual(pointInside(Float64Array.of(5, 0, 10, 5, 5, 10, 0, 5)), { x: 5, y: 5 });
  });
});
