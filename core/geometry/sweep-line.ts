/** Stands for no node. Its own fields absorb writes, which saves a test at each end of the line. */
export const NONE = 0;

const LEFT = 0;
const RIGHT = 1;
const PARENT = 2;
const ABOVE = 3;
const BELOW = 4;
const EDGE = 5;
const FIELDS = 6;

/**
 * The edges that a sweep line cuts, from top to bottom: a treap for searching, threaded as a list for
 * finding neighbours. A node is the offset of its fields in one typed array.
 */
export class SweepLine {
  private nodes = new Int32Array(64 * FIELDS);
  private used = FIELDS;
  private freed = NONE;
  private root = NONE;

  edgeAt(node: number): number {
    return this.nodes[node + EDGE];
  }

  replace(node: number, edge: number): void {
    this.nodes[node + EDGE] = edge;
  }

  above(node: number): number {
    return this.nodes[node + ABOVE];
  }

  /** Below `NONE` is the topmost node. */
  below(node: number): number {
    return this.nodes[node + BELOW];
  }

  /** The lowest node whose edge passes above the vertex, or `NONE`. */
  findAbove(vertex: number, passesAbove: (edge: number, vertex: number) => boolean): number {
    const { nodes } = this;
    let found = NONE;
    for (let node = this.root; node !== NONE;) {
      if (passesAbove(nodes[node + EDGE], vertex)) {
        found = node;
        node = nodes[node + RIGHT];
      } else {
        node = nodes[node + LEFT];
      }
    }
    return found;
  }

  insertBelow(above: number, edge: number): number {
    const node = this.allocate();
    const { nodes } = this;
    const below = nodes[above + BELOW];
    nodes[node + EDGE] = edge;
    nodes[node + ABOVE] = above;
    nodes[node + BELOW] = below;
    nodes[above + BELOW] = nodes[below + ABOVE] = node;
    nodes[node + LEFT] = nodes[node + RIGHT] = NONE;

    // Of two neighbours in a search tree, one always has a free place that faces the other.
    const hangsRight = above !== NONE && nodes[above + RIGHT] === NONE;
    const parent = hangsRight ? above : below;
    nodes[node + PARENT] = parent;
    if (parent === NONE) this.root = node;
    else nodes[parent + (hangsRight ? RIGHT : LEFT)] = node;
    const rank = priority(node);
    while (node !== this.root && rank > priority(nodes[node + PARENT])) this.rotateUp(node);
    return node;
  }

  remove(node: number): void {
    const { nodes } = this;
    while (nodes[node + LEFT] !== NONE && nodes[node + RIGHT] !== NONE) {
      const left = nodes[node + LEFT];
      const right = nodes[node + RIGHT];
      this.rotateUp(priority(left) > priority(right) ? left : right);
    }
    this.takePlace(node, nodes[node + LEFT] || nodes[node + RIGHT]);
    nodes[nodes[node + ABOVE] + BELOW] = nodes[node + BELOW];
    nodes[nodes[node + BELOW] + ABOVE] = nodes[node + ABOVE];
    nodes[node + PARENT] = this.freed;
    this.freed = node;
  }

  private allocate(): number {
    const { freed } = this;
    if (freed !== NONE) {
      this.freed = this.nodes[freed + PARENT];
      return freed;
    }
    if (this.used === this.nodes.length) {
      const larger = new Int32Array(4 * this.used);
      larger.set(this.nodes);
      this.nodes = larger;
    }
    this.used += FIELDS;
    return this.used - FIELDS;
  }

  private rotateUp(node: number): void {
    const { nodes } = this;
    const parent = nodes[node + PARENT];
    const side = nodes[parent + LEFT] === node ? LEFT : RIGHT;
    const inner = nodes[node + LEFT + RIGHT - side];
    this.takePlace(parent, node);
    nodes[parent + side] = inner;
    nodes[inner + PARENT] = parent;
    nodes[node + LEFT + RIGHT - side] = parent;
    nodes[parent + PARENT] = node;
  }

  private takePlace(old: number, heir: number): void {
    const { nodes } = this;
    const parent = nodes[old + PARENT];
    nodes[heir + PARENT] = parent;
    if (parent === NONE) this.root = heir;
    else nodes[parent + (nodes[parent + LEFT] === old ? LEFT : RIGHT)] = heir;
  }
}

/** A hash in place of a random number, so that a run can be repeated. */
function priority(node: number): number {
  const mixed = Math.imul(node, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}
