import { boundingBox, vertexCount } from './polygon';
import type { Points } from './polygon';

const LEAF_SIZE = 8;

/**
 * A k-d tree over a ring's vertices that answers "is any vertex in this triangle?" while vertices
 * are being removed. Node 1 is the root, and node n has the children 2n and 2n + 1.
 */
export class VertexTree {
  private readonly order: Int32Array;
  private readonly leafOf: Int32Array;
  private readonly removed: Uint8Array;
  /** Left, top, right and bottom of each node. */
  private readonly boxes: Float64Array;
  private readonly remaining: Int32Array;
  /** A vertex this near counts as inside: its decimals may lie on an edge that its double misses. */
  private readonly margin: number;

  /** The triangle being searched: its box, and for each side a, b, c with ax + by + c ≥ 0 inside. */
  private readonly bounds = new Float64Array(4);
  private readonly sides = new Float64Array(9);

  constructor(private readonly points: Points) {
    const count = vertexCount(points);
    const nodes = 2 ** (Math.ceil(Math.log2(Math.max(1, count / LEAF_SIZE))) + 1);
    this.order = new Int32Array(count).map((_, vertex) => vertex);
    this.leafOf = new Int32Array(count);
    this.removed = new Uint8Array(count);
    this.boxes = new Float64Array(4 * nodes);
    this.remaining = new Int32Array(nodes);
    const { left, top, right, bottom } = boundingBox(points);
    this.margin = 1e-14 * Math.max(-left, -top, right, bottom);
    this.build(1, 0, count);
  }

  remove(vertex: number): void {
    this.removed[vertex] = 1;
    for (let node = this.leafOf[vertex]; node > 0; node >>= 1) this.remaining[node]--;
  }

  /** A vertex in or on the triangle, other than `tip` and those at `from` or `to`; -1 if there is none. */
  findInTriangle(from: number, tip: number, to: number): number {
    const { points, bounds } = this;
    for (let axis = 0; axis < 2; axis++) {
      bounds[axis] = Math.min(points[2 * from + axis], points[2 * tip + axis], points[2 * to + axis]);
      bounds[axis + 2] = Math.max(points[2 * from + axis], points[2 * tip + axis], points[2 * to + axis]);
    }
    const turn =
      (points[2 * tip] - points[2 * from]) * (points[2 * to + 1] - points[2 * from + 1]) -
      (points[2 * tip + 1] - points[2 * from + 1]) * (points[2 * to] - points[2 * from]);
    const inward = turn < 0 ? -1 : 1;
    this.setSide(0, from, tip, inward);
    this.setSide(3, tip, to, inward);
    this.setSide(6, to, from, inward);
    return this.search(1, 0, this.order.length, from, tip, to);
  }

  private setSide(at: number, from: number, to: number, inward: number): void {
    const { points, sides } = this;
    const a = inward * (points[2 * from + 1] - points[2 * to + 1]);
    const b = inward * (points[2 * to] - points[2 * from]);
    sides[at] = a;
    sides[at + 1] = b;
    sides[at + 2] =
      this.margin * (Math.abs(a) + Math.abs(b)) - a * points[2 * from] - b * points[2 * from + 1];
  }

  private search(node: number, start: number, end: number, from: number, tip: number, to: number): number {
    const { boxes, points } = this;
    const left = boxes[4 * node];
    const top = boxes[4 * node + 1];
    const right = boxes[4 * node + 2];
    const bottom = boxes[4 * node + 3];
    if (this.remaining[node] === 0 || !this.meets(left, top, right, bottom)) return -1;
    if (left === right && top === bottom && this.isAtEither(left, top, from, to)) return -1;
    if (end - start > LEAF_SIZE) {
      const middle = (start + end) >> 1;
      const found = this.search(2 * node, start, middle, from, tip, to);
      return found >= 0 ? found : this.search(2 * node + 1, middle, end, from, tip, to);
    }
    for (let i = start; i < end; i++) {
      const vertex = this.order[i];
      if (this.removed[vertex] || vertex === tip) continue;
      const x = points[2 * vertex];
      const y = points[2 * vertex + 1];
      if (this.meets(x, y, x, y) && !this.isAtEither(x, y, from, to)) return vertex;
    }
    return -1;
  }

  private isAtEither(x: number, y: number, from: number, to: number): boolean {
    const { points } = this;
    return (
      (x === points[2 * from] && y === points[2 * from + 1]) ||
      (x === points[2 * to] && y === points[2 * to + 1])
    );
  }

  private meets(left: number, top: number, right: number, bottom: number): boolean {
    const { bounds, sides } = this;
    if (left > bounds[2] || top > bounds[3] || right < bounds[0] || bottom < bounds[1]) return false;
    for (let i = 0; i < 9; i += 3) {
      const x = sides[i] > 0 ? right : left;
      const y = sides[i + 1] > 0 ? bottom : top;
      if (sides[i] * x + sides[i + 1] * y + sides[i + 2] < 0) return false;
    }
    return true;
  }

  private build(node: number, start: number, end: number): void {
    const { points, order, boxes } = this;
    for (let axis = 0; axis < 2; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let i = start; i < end; i++) {
        low = Math.min(low, points[2 * order[i] + axis]);
        high = Math.max(high, points[2 * order[i] + axis]);
      }
      boxes[4 * node + axis] = low;
      boxes[4 * node + axis + 2] = high;
    }
    this.remaining[node] = end - start;
    if (end - start <= LEAF_SIZE) {
      for (let i = start; i < end; i++) this.leafOf[order[i]] = node;
      return;
    }
    const middle = (start + end) >> 1;
    const wide = boxes[4 * node + 2] - boxes[4 * node] > boxes[4 * node + 3] - boxes[4 * node + 1];
    this.partition(start, end - 1, middle, wide ? 0 : 1);
    this.build(2 * node, start, middle);
    this.build(2 * node + 1, middle, end);
  }

  /** Quickselect: puts the vertices that are lower on the axis before `middle`, and the higher after. */
  private partition(first: number, last: number, middle: number, axis: number): void {
    const { points, order } = this;
    while (first < last) {
      // A scattered pivot, since outlines are full of sorted and mirrored runs.
      const pick = first + ((Math.imul(first + last, 0x9e3779b1) >>> 8) % (last - first + 1));
      const pivot = points[2 * order[pick] + axis];
      let low = first;
      let high = last;
      while (low <= high) {
        while (points[2 * order[low] + axis] < pivot) low++;
        while (points[2 * order[high] + axis] > pivot) high--;
        if (low > high) break;
        const swapped = order[low];
        order[low++] = order[high];
        order[high--] = swapped;
      }
      if (middle <= high) last = high;
      else if (middle >= low) first = low;
      else return;
    }
  }
}
