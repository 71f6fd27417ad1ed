import { pickVertices, vertexCount } from './polygon';
import type { Points } from './polygon';

/** A line of no more vertices is quick enough as it is. */
const FEW = 100;

/**
 * The vertices of a dense line that keep its shape to within twice `tolerance`, in one pass (Reumann and
 * Witkam's method). They ascend, and include both ends and those to `keep`. This is for drawing and
 * measuring: unlike `simplify`, it may make a ring cross itself.
 */
export function decimate(line: Points, tolerance: number, keep: readonly number[] = []): number[] {
  const count = vertexCount(line);
  if (count <= FEW) return Array.from({ length: count }, (_, vertex) => vertex);
  const kept = [0];
  let vertex = 0;
  for (const stop of [...keep, count - 1].sort((a, b) => a - b)) {
    while (vertex < stop) {
      vertex = endOfStraightRun(line, vertex, stop, 1 / tolerance);
      kept.push(vertex);
    }
  }
  return kept;
}

export function decimated(line: Points, tolerance: number, keep?: readonly number[]): Points {
  return vertexCount(line) <= FEW ? line : pickVertices(line, decimate(line, tolerance, keep));
}

/** A run takes its direction from the first point that is clear of its start, and ends where the line turns. */
function endOfStraightRun(line: Points, start: number, last: number, scale: number): number {
  let alongX = 0;
  let alongY = 0;
  let reach = 0;
  for (let vertex = start + 1; vertex <= last; vertex++) {
    const x = (line[2 * vertex] - line[2 * start]) * scale;
    const y = (line[2 * vertex + 1] - line[2 * start + 1]) * scale;
    if (reach === 0) {
      const length = Math.sqrt(x * x + y * y);
      if (length > 2) [alongX, alongY, reach] = [x / length, y / length, length];
    } else {
      const along = x * alongX + y * alongY;
      if (along < reach - 1 || Math.abs(x * alongY - y * alongX) > 1) return vertex - 1;
      reach = Math.max(reach, along);
    }
  }
  return last;
}
