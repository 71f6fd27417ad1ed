import { vertexCount } from './polygon';
import type { Points } from './polygon';
import { VertexQueue } from './vertex-queue';
import { VertexTree } from './vertex-tree';

export interface SimplifyOptions {
  readonly maxVertices: number;
  /** Vertices that must stay. */
  readonly keep?: readonly number[];
  /** Go on below `maxVertices` while the outline moves by no more than this. */
  readonly tolerance?: number;
}

/** A longer stretch is measured at this many vertices, which keeps the whole at O(n log n). */
const SAMPLES = 24;

/**
 * The vertices to keep, ascending. The one whose loss moves the outline least goes first, but only
 * while the triangle that it cuts off holds no other vertex, so no step can make a crossing.
 * More than `maxVertices` remain only if `keep`, or a crossing already there, leaves no such step.
 */
export function simplify(points: Points, options: SimplifyOptions): number[] {
  const { maxVertices, tolerance = -1 } = options;
  const count = vertexCount(points);
  const ring = new ShrinkingRing(points);
  const tree = new VertexTree(points);
  const queue = new VertexQueue(count);
  const kept = new Set(options.keep);
  const waitingFor = new Map<number, number[]>();
  const offer = (vertex: number): void => {
    if (ring.has(vertex) && !kept.has(vertex)) queue.set(vertex, ring.costOfRemoving(vertex));
  };

  for (let vertex = 0; vertex < count; vertex++) offer(vertex);
  while (ring.size > 3 && queue.lowestCost < Infinity) {
    if (ring.size <= maxVertices && queue.lowestCost > tolerance) break;
    const vertex = queue.pop();
    const before = ring.previous[vertex];
    const after = ring.next[vertex];
    const obstacle = tree.findInTriangle(before, vertex, after);
    if (obstacle >= 0) {
      const waiting = waitingFor.get(obstacle);
      if (waiting) waiting.push(vertex);
      else waitingFor.set(obstacle, [vertex]);
      continue;
    }
    ring.remove(vertex);
    tree.remove(vertex);
    offer(before);
    offer(after);
    waitingFor.get(vertex)?.forEach(offer);
    waitingFor.delete(vertex);
  }
  return Array.from({ length: count }, (_, vertex) => vertex).filter((vertex) => ring.has(vertex));
}

/** A linked ring that knows how far each shortcut would stray from the original outline. */
class ShrinkingRing {
  readonly previous: Int32Array;
  readonly next: Int32Array;
  size: number;
  /** For the edge that leaves each vertex, the removed vertex farthest from it. Sampling may miss it. */
  private readonly farthest: Int32Array;
  private readonly farthestIfRemoved: Int32Array;

  constructor(private readonly points: Points) {
    const count = vertexCount(points);
    this.size = count;
    this.farthest = new Int32Array(count).map((_, vertex) => vertex);
    this.farthestIfRemoved = new Int32Array(count);
    this.previous = this.farthest.map((vertex) => (vertex + count - 1) % count);
    this.next = this.farthest.map((vertex) => (vertex + 1) % count);
  }

  has(vertex: number): boolean {
    return this.next[vertex] >= 0;
  }

  remove(vertex: number): void {
    const before = this.previous[vertex];
    const after = this.next[vertex];
    this.next[before] = after;
    this.previous[after] = before;
    this.next[vertex] = -1;
    this.farthest[before] = this.farthestIfRemoved[vertex];
    this.size--;
  }

  costOfRemoving(vertex: number): number {
    const count = this.next.length;
    const from = this.previous[vertex];
    const to = this.next[vertex];
    const span = (to - from + count) % count;
    const step = Math.ceil(span / SAMPLES);
    let worst = -1;
    const measure = (other: number): void => {
      const distance = squaredDistanceToEdge(this.points, other, from, to);
      if (distance <= worst) return;
      worst = distance;
      this.farthestIfRemoved[vertex] = other;
    };
    measure(vertex);
    measure(this.farthest[from]);
    measure(this.farthest[vertex]);
    for (let offset = step; offset < span; offset += step) measure((from + offset) % count);
    return Math.sqrt(worst);
  }
}

function squaredDistanceToEdge(points: Points, vertex: number, from: number, to: number): number {
  const edgeX = points[2 * to] - points[2 * from];
  const edgeY = points[2 * to + 1] - points[2 * from + 1];
  const x = points[2 * vertex] - points[2 * from];
  const y = points[2 * vertex + 1] - points[2 * from + 1];
  const along = Math.min(1, Math.max(0, (x * edgeX + y * edgeY) / (edgeX * edgeX + edgeY * edgeY) || 0));
  return (x - along * edgeX) ** 2 + (y - along * edgeY) ** 2;
}
