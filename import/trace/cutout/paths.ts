import { VertexQueue } from '../../../core/geometry/vertex-queue';
import type { Graph } from './min-cut';

export interface ShortestPaths {
  readonly distances: Float64Array;
  /** The node before each on its path, or -1. */
  readonly previous: Int32Array;
}

/** From the nearest of the sources to every node within the limit, by Dijkstra's method. */
export function shortestPaths(
  graph: Graph,
  sources: readonly number[],
  lengthOf: (arc: number) => number,
  limit = Infinity,
): ShortestPaths {
  const { size, first, next, head } = graph;
  const distances = new Float64Array(size).fill(Infinity);
  const previous = new Int32Array(size).fill(-1);
  const queue = new VertexQueue(size);
  for (const source of sources) queue.set(source, (distances[source] = 0));
  while (queue.lowestCost < limit) {
    const node = queue.pop();
    for (let arc = first[node]; arc >= 0; arc = next[arc]) {
      const distance = distances[node] + lengthOf(arc);
      if (distance >= distances[head[arc]]) continue;
      previous[head[arc]] = node;
      queue.set(head[arc], (distances[head[arc]] = distance));
    }
  }
  return { distances, previous };
}
