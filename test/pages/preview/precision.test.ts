import assert from 'node:assert/strict';
import fc from 'fast-check';
import { addDecimals } from '../../../core/edit/decimals';
import { decimalsFor, nearestMultiple, roundStep } from '../../../pages/preview/model/precision';

describe('numbers for the text', () => {
  it('has as many decimals as tell pixels apart', () => {
    assert.deepEqual([0.01, 1, 1.5, 100, 101, 40_000].map(decimalsFor), [0, 0, 1, 2, 3, 5]);
  });

  it('steps in ones, twos and fives', () => {
    assert.deepEqual(
      [200, 160, 159, 5, 0.03].map((pixelsPerUnit) => roundStep(16, pixelsPerUnit)),
      [0.1, 0.1, 0.2, 5, 1000],
    );
    assert.equal(nearestMultiple(0.31, 0.1), 0.3);
  });

  it('adds as on paper', () => {
    const digits = fc.integer({ min: -1e9, max: 1e9 });
    const agrees = (a: number, b: number, decimals: number) => {
      const shifted = (whole: number) => Number(`${whole}e-${decimals}`);
      assert.equal(addDecimals(shifted(a), shifted(b)), shifted(a + b));
    };
    fc.assert(fc.property(digits, digits, fc.nat(12), agrees), { seed: 1, numRuns: 2000 });
  });

  it('leaves a coordinate that does not move exactly as it is', () => {
    assert.equal(addDecimals(1 / 3, 0), 1 / 3);
  });
});
