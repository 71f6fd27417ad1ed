import { vertexCount } from './polygon';
import type { Points } from './polygon';

/** A ring of no more vertices is left as it is. */
const FEW = 400;
/** A chord is no shorter than this share of the stretch that it stands for. */
const LENGTH_KEPT = 0.999;

/**
 * In one pass, the vertices of a dense ring that keep its shape to within `tolerance`, and its length too.
 * Ascending, and with those to `keep`.
 */
export function decimate(points: Points, tolerance: number, keep: readonly number[] = []): number[] {
  const count = vertexCount(points);
  if (count <= FEW) return Array.from({ length: count }, (_, vertex) => vertex);
  const stops = [...new Set([0, ...keep, count])].sort((a, b) => a - b);
  const kept: number[] = [];
  for (let stop = 1; stop < stops.length; stop++) {
    for (
      let from = stops[stop - 1];
      from < stops[stop];
      from = farthestChord(points, from, stops[stop], tolerance)
    )
      kept.push(from);
  }
  return kept;
}

/** A stretch lies within an ellipse about its ends, whose half width follows from its length and its chord. */
function farthestChord(points: Points, from: number, last: number, tolerance: number): number {
  const scale = 0.5 / tolerance;
  let [x, y, length] = [0, 0, 0];
  for (let vertex = from; vertex < last; vertex++) {
    const next = 2 * vertex + 2 === points.length ? 0 : 2 * vertex + 2;
    const dx = (points[next] - points[2 * vertex]) * scale;
    const dy = (points[next + 1] - points[2 * vertex + 1]) * scale;
    x += dx;
    y += dy;
    length += Math.sqrt(dx * dx + dy * dy);
    const squared = length * length;
    const chord = x * x + y * y;
    if (vertex > from && (squared - chord > 1 || chord < squared * LENGTH_KEPT * LENGTH_KEPT)) return vertex;
  }
  return last;
}
