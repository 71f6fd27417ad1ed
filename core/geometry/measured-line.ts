import { interpolate, squaredDistanceToSegment } from './distances';
import { vertexAt, vertexCount } from './polygon';
import type { Point, Points } from './polygon';

/** A line or ring whose places are named by their distance along it from its first vertex. */
export class MeasuredLine {
  readonly length: number;
  /** The place of each vertex, and for a ring that of the first again. */
  readonly places: Float64Array;

  constructor(
    readonly points: Points,
    readonly kind: 'open' | 'closed',
  ) {
    const edges = vertexCount(points) - (kind === 'open' ? 1 : 0);
    this.places = new Float64Array(edges + 1);
    for (let edge = 0; edge < edges; edge++) {
      const to = 2 * edge + 2 === points.length ? 0 : 2 * edge + 2;
      const dx = points[to] - points[2 * edge];
      const dy = points[to + 1] - points[2 * edge + 1];
      this.places[edge + 1] = this.places[edge] + Math.sqrt(dx * dx + dy * dy);
    }
    this.length = this.places[edges];
  }

  /** The last edge that starts at or before the place. */
  edgeAt(place: number): number {
    let low = 0;
    for (let high = this.places.length - 2; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.places[middle] <= place) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** On a ring, a place may lie before the start or past the end. */
  pointAt(place: number): Point {
    const isBeyond = this.kind === 'closed' && (place < 0 || place > this.length);
    const within = isBeyond ? place - Math.floor(place / this.length) * this.length : place;
    const edge = this.edgeAt(within);
    const from = vertexAt(this.points, edge);
    const to = vertexAt(this.points, (edge + 1) % vertexCount(this.points));
    const share = (within - this.places[edge]) / (this.places[edge + 1] - this.places[edge] || 1);
    return interpolate(from, to, share);
  }

  /** How far it is from one place to another, on a ring by the shorter way. */
  between(a: number, b: number): number {
    const direct = Math.abs(a - b);
    return this.kind === 'open' ? direct : Math.min(direct, this.length - direct);
  }
}

/** A part of a line, bounded by its chord and by how far it strays from that. */
export class Section {
  readonly from: Point;
  readonly to: Point;
  /** Nothing in it lies farther from its chord. */
  readonly deviation: number;
  /** Nothing in it lies farther than `radius` from `centre`. */
  readonly centre: Point;
  readonly radius: number;
  private readonly firstEdge: number;
  private readonly lastEdge: number;
  private split: readonly [Section, Section] | undefined;

  constructor(
    private readonly line: MeasuredLine,
    readonly start: number,
    readonly end: number,
  ) {
    this.from = line.pointAt(start);
    this.to = line.pointAt(end);
    this.centre = interpolate(this.from, this.to, 0.5);
    this.radius = (end - start) / 2;
    this.firstEdge = line.edgeAt(start);
    this.lastEdge = line.edgeAt(end);
    while (this.lastEdge > this.firstEdge && line.places[this.lastEdge] >= end) this.lastEdge--;
    let farthest = 0;
    for (let vertex = this.firstEdge + 1; vertex <= this.lastEdge; vertex++) {
      farthest = Math.max(
        farthest,
        squaredDistanceToSegment(vertexAt(line.points, vertex), this.from, this.to),
      );
    }
    this.deviation = Math.sqrt(farthest);
  }

  /** It lies within one edge. */
  get isStraight(): boolean {
    return this.firstEdge === this.lastEdge;
  }

  /** Split at its middle vertex. */
  halves(): readonly [Section, Section] {
    const { line, start, end } = this;
    const middle = line.places[(this.firstEdge + this.lastEdge + 1) >> 1];
    return (this.split ??= [new Section(line, start, middle), new Section(line, middle, end)]);
  }
}

/** The line in equal sections no longer than `step`, each made when it is reached. */
export function* sectionsOf(line: MeasuredLine, step: number): Generator<Section> {
  const count = Math.ceil(line.length / step);
  for (let i = 0; i < count; i++)
    yield new Section(line, (line.length * i) / count, line.length * ((i + 1) / count));
}
