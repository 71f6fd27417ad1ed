/** A priority queue of the vertices 0…size − 1, cheapest first, whose costs can change. */
export class VertexQueue {
  private readonly heap: Int32Array;
  /** Each vertex's place in the heap, or -1. */
  private readonly places: Int32Array;
  private readonly costs: Float64Array;
  private length = 0;

  constructor(size: number) {
    this.heap = new Int32Array(size);
    this.places = new Int32Array(size).fill(-1);
    this.costs = new Float64Array(size);
  }

  get lowestCost(): number {
    return this.length > 0 ? this.costs[this.heap[0]] : Infinity;
  }

  /** Adds the vertex, or changes its cost. */
  set(vertex: number, cost: number): void {
    this.costs[vertex] = cost;
    this.settle(vertex, this.places[vertex] < 0 ? this.length++ : this.places[vertex]);
  }

  pop(): number {
    const cheapest = this.heap[0];
    this.places[cheapest] = -1;
    if (--this.length > 0) this.settle(this.heap[this.length], 0);
    return cheapest;
  }

  private settle(vertex: number, start: number): void {
    const { heap, costs } = this;
    let place = start;
    while (place > 0 && costs[heap[(place - 1) >> 1]] > costs[vertex]) {
      this.put(heap[(place - 1) >> 1], place);
      place = (place - 1) >> 1;
    }
    for (let child = 2 * place + 1; child < this.length; child = 2 * place + 1) {
      if (child + 1 < this.length && costs[heap[child + 1]] < costs[heap[child]]) child++;
      if (costs[heap[child]] >= costs[vertex]) break;
      this.put(heap[child], place);
      place = child;
    }
    this.put(vertex, place);
  }

  private put(vertex: number, place: number): void {
    this.heap[place] = vertex;
    this.places[vertex] = place;
  }
}
