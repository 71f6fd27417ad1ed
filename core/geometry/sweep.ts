import type { Points } from './polygon';
import { coincide, edgesMeet, precedes, sideOf } from './segments';
import { sortVertices } from './sort-vertices';
import { NONE, SweepLine } from './sweep-line';

/** Two edges that meet, of which the sweep took the first out of play. */
export type Clash = readonly [dropped: number, other: number];

/** In `nodeOf`, an edge that is out of play. */
const DROPPED = -1;

/**
 * Shamos and Hoey's sweep over a ring without repeated neighbours. Theirs stops at the first contact;
 * this one drops one of the two edges and goes on, so that every contact involves a dropped edge.
 */
export function* findClashes(ring: Points): Generator<Clash> {
  const sweep = new Sweep(ring);
  while (sweep.advance()) yield* sweep.clashes.splice(0);
}

class Sweep {
  readonly clashes: Clash[] = [];
  private readonly line = new SweepLine();
  private readonly order: Int32Array;
  private readonly nodeOf: Int32Array;
  private readonly last: number;
  private visited = 0;

  constructor(private readonly ring: Points) {
    this.order = sortVertices(ring);
    this.nodeOf = new Int32Array(this.order.length);
    this.last = this.order.length - 1;
  }

  /** Runs until there are clashes to collect. False at the end of the ring. */
  advance(): boolean {
    const { ring, order, clashes } = this;
    let { visited } = this;
    for (; visited < order.length && clashes.length === 0; visited++) {
      const vertex = order[visited];
      if (visited > 0 && coincide(ring, order[visited - 1], vertex))
        this.dropTwin(vertex, order[visited - 1]);
      else this.visit(vertex);
    }
    this.visited = visited;
    return clashes.length > 0;
  }

  private visit(vertex: number): void {
    const { ring, line, nodeOf } = this;
    const before = vertex === 0 ? this.last : vertex - 1;
    const after = vertex === this.last ? 0 : vertex + 1;
    // The edges here bear the numbers of their first vertices: `before` and `vertex`.
    const beforeEnds = precedes(ring, before, vertex);
    const afterEnds = precedes(ring, after, vertex);
    if (beforeEnds && afterEnds) {
      this.end(before, vertex);
    } else if (!beforeEnds && !afterEnds) {
      if (sideOf(ring, vertex, after, before) > 0) this.start(vertex, before, vertex);
      else this.start(vertex, vertex, before);
    } else {
      const ending = beforeEnds ? before : vertex;
      const starting = beforeEnds ? vertex : before;
      const node = nodeOf[ending];
      if (nodeOf[starting] === DROPPED) {
        this.withdraw(ending);
      } else if (node === DROPPED) {
        this.start(vertex, starting, ending);
      } else {
        line.replace(node, starting);
        nodeOf[starting] = node;
        this.separateAround(starting, starting);
      }
    }
  }

  private start(vertex: number, upper: number, lower: number): void {
    const { line, nodeOf } = this;
    if (nodeOf[upper] === DROPPED) {
      if (nodeOf[lower] !== DROPPED) this.start(vertex, lower, upper);
      return;
    }
    nodeOf[upper] = line.insertBelow(line.findAbove(vertex, this.passesAbove), upper);
    if (nodeOf[lower] === DROPPED) {
      this.separateAround(upper, upper);
      return;
    }
    nodeOf[lower] = line.insertBelow(nodeOf[upper], lower);
    this.separateAround(upper, lower);
    if (nodeOf[upper] !== DROPPED) this.separateBelow(nodeOf[upper]);
  }

  private end(first: number, second: number): void {
    const { line, nodeOf } = this;
    const a = nodeOf[first];
    const b = nodeOf[second];
    if (a === DROPPED || b === DROPPED || (line.below(a) !== b && line.below(b) !== a)) {
      this.withdraw(first);
      this.withdraw(second);
      return;
    }
    const above = line.above(line.below(a) === b ? a : b);
    line.remove(a);
    line.remove(b);
    this.separateBelow(above);
  }

  /** A vertex on top of another loses both its edges. */
  private dropTwin(vertex: number, twin: number): void {
    for (const edge of [vertex === 0 ? this.last : vertex - 1, vertex]) {
      if (this.nodeOf[edge] === DROPPED) continue;
      this.clashes.push([edge, twin]);
      this.withdraw(edge);
    }
  }

  private withdraw(edge: number): void {
    const node = this.nodeOf[edge];
    this.nodeOf[edge] = DROPPED;
    if (node === DROPPED || node === NONE) return;
    const above = this.line.above(node);
    this.line.remove(node);
    this.separateBelow(above);
  }

  private separateAround(upper: number, lower: number): void {
    this.separateBelow(this.line.above(this.nodeOf[upper]));
    if (this.nodeOf[lower] !== DROPPED) this.separateBelow(this.nodeOf[lower]);
  }

  /** Drops the edges below a node until the next one keeps clear of it. */
  private separateBelow(node: number): void {
    if (node === NONE) return;
    const { line } = this;
    const edge = line.edgeAt(node);
    for (let below = line.below(node); below !== NONE; below = line.below(node)) {
      const other = line.edgeAt(below);
      if (!edgesMeet(this.ring, edge, other)) return;
      this.clashes.push([other, edge]);
      this.nodeOf[other] = DROPPED;
      line.remove(below);
    }
  }

  private readonly passesAbove = (edge: number, vertex: number): boolean => {
    const end = edge === this.last ? 0 : edge + 1;
    const side = sideOf(this.ring, edge, end, vertex);
    return precedes(this.ring, edge, end) ? side < 0 : side > 0;
  };
}
