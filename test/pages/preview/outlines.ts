/** What the tests of tools ask of an outline, worked out without the code under test. */
import type { Point } from '../../../core/geometry/polygon';

/** Of a template with one plain row to a line. */
export function verticesOf(text: string): Point[] {
  return [...text.matchAll(/^\d+, *(-?[\d.]+), *(-?[\d.]+)/gm)].map(([, x, y]) => ({
    x: Number(x),
    y: Number(y),
  }));
}

/** Whether each vertex has another exactly opposite, across the upright line at `axis`. */
export function isMirrored(vertices: readonly Point[], axis: number): boolean {
  return vertices.every((a) => vertices.some((b) => a.y === b.y && Math.abs(a.x + b.x - 2 * axis) < 1e-9));
}

export function distanceToLine(point: Point, line: readonly Point[]): number {
  return Math.min(
    ...line.slice(1).map((to, index) => {
      const from = line[index];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const share = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy) || 0;
      const within = Math.min(1, Math.max(0, share));
      return Math.hypot(from.x + within * dx - point.x, from.y + within * dy - point.y);
    }),
  );
}

export function areaOf(ring: readonly Point[]): number {
  const twice = ring.reduce((sum, a, index) => {
    const b = ring[(index + 1) % ring.length];
    return sum + a.x * b.y - a.y * b.x;
  }, 0);
  return Math.abs(twice) / 2;
}

export function listOf(points: ArrayLike<number>): Point[] {
  return Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }));
}
