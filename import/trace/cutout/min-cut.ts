const FREE = 0;
/** The sink's tree is -1, so that a node's tree is the sign of its excess. */
const SOURCE = 1;

/** Parents that are no arc. */
const TERMINAL = -1;
const ORPHAN = -2;

/** Nodes joined by links, each of which is two arcs: `2 * link` one way and `2 * link + 1` back. */
export class Graph {
  /** A node's arcs are `first[node]`, then `next[arc]`, until -1. */
  readonly first: Int32Array;
  readonly next: Int32Array;
  /** The node that an arc leads to. */
  readonly head: Int32Array;

  /** `ends` holds the two nodes of each link. */
  constructor(
    readonly size: number,
    ends: ArrayLike<number>,
  ) {
    this.first = new Int32Array(size).fill(-1);
    this.next = new Int32Array(ends.length);
    this.head = new Int32Array(ends.length);
    for (let arc = 0; arc < ends.length; arc++) {
      this.head[arc] = ends[arc ^ 1];
      this.next[arc] = this.first[ends[arc]];
      this.first[ends[arc]] = arc;
    }
  }

  nodes(): number[] {
    return Array.from({ length: this.size }, (_, node) => node);
  }
}

/**
 * The set of nodes with the greatest sum of gains, less the costs of the links that leave it. By Boykov
 * and Kolmogorov's maximum flow, which grows a search tree from each terminal and keeps both between paths.
 */
export function minCut(graph: Graph, gains: Float32Array, costs: Float32Array): Uint8Array {
  const { size, first, next, head } = graph;
  const spare = new Float32Array(head.length);
  for (let arc = 0; arc < head.length; arc++) spare[arc] = costs[arc >> 1];
  const excess = gains.slice();
  const tree = new Int8Array(size);
  /** The arc from a node to its parent. */
  const parent = new Int32Array(size).fill(TERMINAL);
  const depth = new Int32Array(size).fill(1);
  /** The last path after which a node was seen to have a root. */
  const verified = new Int32Array(size);
  const isActive = new Uint8Array(size);
  const active: number[] = [];
  const orphans: number[] = [];
  let paths = 0;

  /** Of an arc from child to parent and its twin, the one that the flow takes in this tree. */
  const along = (arc: number, side: number): number => (side === SOURCE ? arc ^ 1 : arc);

  function activate(node: number): void {
    if (!isActive[node]) active.push(node);
    isActive[node] = 1;
  }

  function orphan(node: number): void {
    parent[node] = ORPHAN;
    orphans.push(node);
  }

  /** Grows the node's tree. Gives an arc from the source's tree to the sink's, or -1. */
  function grow(node: number): number {
    const side = tree[node];
    for (let arc = first[node]; arc >= 0; arc = next[arc]) {
      const other = head[arc];
      if (tree[other] === side || spare[along(arc ^ 1, side)] <= 0) continue;
      if (tree[other] !== FREE) return along(arc ^ 1, side);
      tree[other] = side;
      parent[other] = arc ^ 1;
      depth[other] = depth[node] + 1;
      verified[other] = verified[node];
      activate(other);
    }
    return -1;
  }

  function roomToRoot(node: number): number {
    const side = tree[node];
    let room = Infinity;
    for (; parent[node] >= 0; node = head[parent[node]])
      room = Math.min(room, spare[along(parent[node], side)]);
    return Math.min(room, side * excess[node]);
  }

  function pushToRoot(node: number, flow: number): void {
    const side = tree[node];
    for (let arc = parent[node]; arc >= 0; node = head[arc], arc = parent[node]) {
      spare[along(arc, side) ^ 1] += flow;
      spare[along(arc, side)] -= flow;
      if (spare[along(arc, side)] <= 0) orphan(node);
    }
    excess[node] -= side * flow;
    if (side * excess[node] <= 0) orphan(node);
  }

  /** Infinity if the node hangs from an orphan. */
  function depthOf(start: number): number {
    let [node, steps] = [start, 0];
    for (; verified[node] !== paths && parent[node] >= 0; node = head[parent[node]]) steps++;
    if (parent[node] === ORPHAN) return Infinity;
    const total = steps + (verified[node] === paths ? depth[node] : 1);
    for (let below = start, left = total; below !== node; below = head[parent[below]]) {
      verified[below] = paths;
      depth[below] = left--;
    }
    return total;
  }

  function adopt(node: number): void {
    const side = tree[node];
    let least = Infinity;
    let best = ORPHAN;
    for (let arc = first[node]; arc >= 0; arc = next[arc]) {
      if (tree[head[arc]] !== side || spare[along(arc, side)] <= 0) continue;
      const found = depthOf(head[arc]);
      if (found < least) {
        least = found;
        best = arc;
      }
    }
    if (best !== ORPHAN) {
      parent[node] = best;
      depth[node] = least + 1;
      verified[node] = paths;
      return;
    }
    tree[node] = FREE;
    for (let arc = first[node]; arc >= 0; arc = next[arc]) {
      const other = head[arc];
      if (tree[other] !== side) continue;
      if (spare[along(arc, side)] > 0) activate(other);
      if (parent[other] === (arc ^ 1)) orphan(other);
    }
  }

  for (let node = 0; node < size; node++) {
    tree[node] = Math.sign(excess[node]);
    if (tree[node] !== FREE) activate(node);
  }
  for (const node of active) {
    for (let bridge: number; tree[node] !== FREE && (bridge = grow(node)) >= 0;) {
      const [from, to] = [head[bridge ^ 1], head[bridge]];
      const flow = Math.min(spare[bridge], roomToRoot(from), roomToRoot(to));
      spare[bridge] -= flow;
      spare[bridge ^ 1] += flow;
      pushToRoot(from, flow);
      pushToRoot(to, flow);
      paths++;
      for (const lost of orphans) adopt(lost);
      orphans.length = 0;
    }
    isActive[node] = 0;
  }
  return Uint8Array.from(tree, (side) => (side === SOURCE ? 1 : 0));
}
