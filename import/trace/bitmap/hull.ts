import type { PictureSize } from '../../../core/geometry/pixels';
import { boundingBox, pickVertices, toPoints } from '../../../core/geometry/polygon';
import type { Point, Points } from '../../../core/geometry/polygon';
import { simplify } from '../../../core/geometry/simplify';
import { boxAround } from './boxes';
import type { Region } from './regions';

/** Clockwise, by Andrew's monotone chain. */
export function convexHull(points: readonly Point[]): Points {
  const sorted = [...points].sort((a, b) => a.y - b.y || a.x - b.x);
  return toPoints([...halfHull(sorted), ...halfHull(sorted.reverse())]);
}

/** One side, without its last point. */
function halfHull(sorted: readonly Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of sorted) {
    while (chain.length >= 2) {
      const a = chain[chain.length - 2];
      const b = chain[chain.length - 1];
      if ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x) > 0) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** The convex hull of regions on a plane of this width, without the vertices that are only pixels' steps. */
export function hullOf(regions: readonly Region[], width: number): Points {
  const { top, bottom } = boxAround(regions);
  const lefts = new Int32Array(bottom - top).fill(width);
  const rights = new Int32Array(bottom - top);
  for (const { runs } of regions) {
    for (let i = 0; i < runs.length; i += 2) {
      const y = Math.floor(runs[i] / width);
      lefts[y - top] = Math.min(lefts[y - top], runs[i] - y * width);
      rights[y - top] = Math.max(rights[y - top], runs[i + 1] - y * width);
    }
  }
  const corners: Point[] = [];
  rights.forEach((right, row) => {
    if (right === 0) return;
    for (const y of [top + row, top + row + 1]) corners.push({ x: lefts[row], y }, { x: right, y });
  });
  const hull = convexHull(corners);
  return pickVertices(hull, simplify(hull, { maxVertices: 48, tolerance: 1 }));
}

/** How far a point lies inside a hull. Negative outside. */
export function depthIn(hull: Points, x: number, y: number): number {
  let depth = Infinity;
  for (let to = 0, from = hull.length - 2; to < hull.length; from = to, to += 2) {
    const dx = hull[to] - hull[from];
    const dy = hull[to + 1] - hull[from + 1];
    depth = Math.min(depth, (dx * (y - hull[from + 1]) - dy * (x - hull[from])) / Math.hypot(dx, dy));
  }
  return depth;
}

/** The pixels that a ring passes through, about one for each pixel of its length. They keep `margin` from the edge. */
export function pixelsAlong(ring: Points, { width, height }: PictureSize, margin = 0): number[] {
  const pixels: number[] = [];
  for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
    const [dx, dy] = [ring[to] - ring[from], ring[to + 1] - ring[from + 1]];
    const count = Math.ceil(Math.hypot(dx, dy));
    for (let i = 0; i < count; i++) {
      const x = Math.max(margin, Math.min(width - 1 - margin, Math.floor(ring[from] + (dx * i) / count)));
      const y = Math.max(
        margin,
        Math.min(height - 1 - margin, Math.floor(ring[from + 1] + (dy * i) / count)),
      );
      pixels.push(y * width + x);
    }
  }
  return pixels;
}

/** A hull with about `depth` pixels taken off all round. */
export function inset(hull: Points, depth: number): Points {
  const { left, top, right, bottom } = boundingBox(hull);
  const towardsMiddle = (value: number, low: number, high: number): number =>
    value + (depth * (low + high - 2 * value)) / (high - low);
  return hull.map((value, i) =>
    i % 2 ? towardsMiddle(value, top, bottom) : towardsMiddle(value, left, right),
  );
}
