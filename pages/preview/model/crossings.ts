/** Where an outline that the server has not seen yet meets itself. */
import { findContacts } from '../../../core/geometry/crossings';
import { vertexCount } from '../../../core/geometry/polygon';
import type { Points } from '../../../core/geometry/polygon';
import { coincide, edgesMeet, meetingPoint } from '../../../core/geometry/segments';
import { ringOf } from './outline';
import type { CheckedOutline, Selection } from './outline';

const MOST_MARKS = 50;
/** Up to this many moved vertices, trying their edges against all others is quicker than a sweep. */
const FEW = 6;

export function crossingsOf(points: Points): Points {
  return ringOf(findContacts(points, MOST_MARKS));
}

/** `points` is the outline with the `moved` vertices in new places. */
export function crossingsAfterMove(before: CheckedOutline, points: Points, moved: Selection): Points {
  if (moved.size > FEW || before.crossings.length > 0 || hasRepeats(points)) return crossingsOf(points);
  const count = vertexCount(points);
  const edges = new Set([...moved].flatMap((vertex) => [(vertex + count - 1) % count, vertex]));
  const pairs: [number, number][] = [];
  for (const edge of edges) {
    for (let other = 0; other < count; other++) {
      if (other === edge || !edgesMeet(points, edge, other)) continue;
      if (other > edge || !edges.has(other)) pairs.push([edge, other]);
    }
  }
  const stride = Math.ceil(pairs.length / MOST_MARKS);
  return ringOf(pairs.filter((_, index) => index % stride === 0).map(([a, b]) => meetingPoint(points, a, b)));
}

function hasRepeats(points: Points): boolean {
  const count = vertexCount(points);
  for (let vertex = 1; vertex < count; vertex++) if (coincide(points, vertex - 1, vertex)) return true;
  return coincide(points, 0, count - 1);
}
