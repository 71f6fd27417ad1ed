import { findContacts } from '../../../core/geometry/crossings';
import { reversePoints } from '../../../core/geometry/transform';
import { seededRandom } from '../../../core/puzzle/random';
import { tuckedCorners } from '../../../core/puzzle/tucked';
import { mapCorners } from '../../../core/template/corners';
import { blob, tangle } from '../../shapes';

export const SQUARE = { points: Float64Array.of(0, 0, 1, 0, 1, 1, 0, 1), corners: [0, 1, 2, 3] };

export function mapPoints(points, map) {
  const mapped = new Float64Array(points.length);
  for (let i = 0; i < points.length; i += 2) mapped.set(map(points[i], points[i + 1]), i);
  return mapped;
}

/** A tangle with its crossings undone one by one: a simple outline with deep bays and hooks. */
function untangled(count, seed) {
  const points = tangle(count, seed);
  for (let [contact] = findContacts(points, 1); contact; [contact] = findContacts(points, 1)) {
    const [from, to] = contact.edges.map((edge) => 2 * (edge + 1));
    points.set(reversePoints(points.subarray(from, to)), from);
  }
  return points;
}

/** A simple outline of any proportions and either winding. */
export function randomPoints(seed) {
  const random = seededRandom(seed);
  const count = 4 + Math.floor(random() ** 2 * 40);
  const squash = seed % 3 === 0 ? 0.1 + random() : 1;
  const points = mapPoints((seed % 2 === 0 ? blob : untangled)(count, seed), (x, y) => [x, y * squash]);
  return random() < 0.5 ? points : reversePoints(points);
}

/** Templates that have no error and no warning, with any four corners in turn: good, odd or misnamed. */
export function* cleanOutlines(count) {
  for (let seed = 0, made = 0; made < count; seed++) {
    const points = randomPoints(seed);
    const random = seededRandom(-seed);
    const picked = new Set();
    while (picked.size < 4) picked.add(Math.floor((random() * points.length) / 2));
    const inTurn = [...picked].sort(random() < 0.5 ? (a, b) => a - b : (a, b) => b - a);
    const first = Math.floor(4 * random());
    const corners = mapCorners(inTurn, (_, slot) => inTurn[(first + slot) % 4]);
    if (tuckedCorners(points, corners).length > 0) continue;
    made++;
    yield { points, corners, seed };
  }
}
