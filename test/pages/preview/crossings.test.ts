import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import { seededRandom } from '../../../core/puzzle/random';
import { writeTemplate } from '../../../core/template/write';
import { crossingFinder, crossingsOf } from '../../../pages/preview/model/crossings';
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
      const findCrossings = crossingFinder();
      findCrossings(before);
      const crosses = crossingsOf(points).length > 0;
      assert.equal(findCrossings(points).length > 0, crosses, `seed ${seed}`);
      verdicts.add(crosses);
    }
    assert.equal(verdicts.size, 2);
  });

  it("are the checker's, where a vertex rests on an edge in decimals but not in binary", () => {
    const points = Float64Array.of(0, 0, 1, 3, 3, 3, 0.1, 0.3, 3, 0);
    const { crossings } = checkText(writeTemplate({ points, corners: [0, 1, 2, 4] }));
    assert.deepEqual([...crossingsOf(points)], [0.1, 0.3]);
    assert.deepEqual(
      crossings.flatMap(({ x, y }) => [x, y]),
      [0.1, 0.3],
    );
  });
});
