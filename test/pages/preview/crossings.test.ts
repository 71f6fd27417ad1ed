import assert from 'node:assert/strict';
import { seededRandom } from '../../../core/puzzle/random';
import { crossingsAfterMove, crossingsOf } from '../../../pages/preview/model/crossings';
import { blob } from '../../shapes';

describe('crossings during a drag', () => {
  it('are found by trying the moved edges exactly when a sweep finds some', () => {
    const random = seededRandom(7);
    const verdicts = new Set<boolean>();
    for (let seed = 0; seed < 500; seed++) {
      // On a coarse grid, touches and repeated points are common.
      const before = blob(12, seed).map((value) => Math.round(value / 200));
      const moved = new Set([seed % 12, Math.floor(12 * random())]);
      const points = before.map((value, i) =>
        moved.has(i >> 1) ? value + Math.round(4 * random()) - 2 : value,
      );
      const outline = { points: before, corners: null, crossings: crossingsOf(before) };
      const crosses = crossingsOf(points).length > 0;
      assert.equal(crossingsAfterMove(outline, points, moved).length > 0, crosses, `seed ${seed}`);
      verdicts.add(crosses);
    }
    assert.equal(verdicts.size, 2);
  });
});
