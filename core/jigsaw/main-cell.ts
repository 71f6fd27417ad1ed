import { boundingBox } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import type { Cell } from '../puzzle/cut';

/** The cell that holds most of a clockwise ring. */
export function mainCell(ring: Points): Cell {
  const box = boundingBox(ring);
  const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
  const columns = Math.floor(box.right) - left + 1;
  const areas = new Float64Array(columns * (Math.floor(box.bottom) - top + 1));
  // In short steps, each edge adds or takes away what lies to its left in its row.
  for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
    const dx = ring[to] - ring[from];
    const dy = ring[to + 1] - ring[from + 1];
    const steps = Math.ceil(100 * Math.abs(dy));
    for (let step = 0.5; step < steps; step++) {
      const x = ring[from] + (dx * step) / steps - left;
      const row = Math.floor(ring[from + 1] + (dy * step) / steps) - top;
      for (let column = 0; column < x; column++)
        areas[row * columns + column] += (Math.min(1, x - column) * dy) / steps;
    }
  }
  const most = areas.reduce((best, area, cell) => (area > areas[best] ? cell : best), 0);
  return { row: top + Math.floor(most / columns), column: left + (most % columns) };
}
