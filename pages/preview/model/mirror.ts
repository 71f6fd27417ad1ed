/** With Mirror on, what is done to one half of the outline is done to the other. */
import { boundingBox, distance, longerSide, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Point, Points } from '../../../core/geometry/polygon';
import { symmetryAxis } from '../../../core/geometry/symmetry';
import type { MirrorAxis } from '../../../core/geometry/symmetry';
import { addDecimals } from './precision';

/** As a share of the outline's size: how far from a vertex's reflection its twin may lie. */
const TWIN_TOLERANCE = 0.004;

/** A level or upright line, in the file's units. */
export class MirrorLine {
  constructor(
    readonly coordinate: MirrorAxis,
    readonly at: number,
  ) {}

  /** -1 or 1, and 0 on the axis. */
  sideOf(point: Point): number {
    return Math.sign(point[this.coordinate] - this.at);
  }

  distanceTo(point: Point): number {
    return Math.abs(point[this.coordinate] - this.at);
  }

  reflect<Place extends Point>(point: Place): Place {
    return { ...point, [this.coordinate]: addDecimals(2 * this.at, -point[this.coordinate]) };
  }

  /** The nearest place on the axis. */
  project<Place extends Point>(point: Place): Place {
    return { ...point, [this.coordinate]: this.at };
  }
}

/** The vertices of an outline, paired across an axis. */
export interface MirrorPairs {
  readonly axis: MirrorLine;
  /** For each vertex, the one at its reflection, or -1. A vertex on the axis is its own twin. */
  readonly twins: Int32Array;
}

/** About the axis that Make Symmetric would use. */
export function mirrorOf(points: Points, coordinate: MirrorAxis): MirrorPairs {
  const rough = mirrorAbout(points, new MirrorLine(coordinate, symmetryAxis(points, coordinate)));
  // Most twins lie exactly opposite each other, and so give the axis to its last digit.
  const valueOf = (vertex: number): number => vertexAt(points, vertex)[coordinate];
  const sums = [...rough.twins]
    .flatMap((twin, vertex) => (twin < 0 ? [] : addDecimals(valueOf(vertex), valueOf(twin))))
    .sort((a, b) => a - b);
  const sum = sums.at(sums.length >> 1);
  return sum === undefined ? rough : { ...rough, axis: new MirrorLine(coordinate, sum / 2) };
}

export function mirrorAbout(points: Points, axis: MirrorLine): MirrorPairs {
  const box = boundingBox(points);
  const reach = TWIN_TOLERANCE * longerSide(box);
  const vertices = Array.from({ length: vertexCount(points) }, (_, vertex) => vertexAt(points, vertex));
  const squareOf = ({ x, y }: Point): number =>
    Math.floor((y - box.top) / reach) * 0x1000 + Math.floor((x - box.left) / reach);
  const squares = new Map<number, number[]>();
  vertices.forEach((point, vertex) => {
    const others = squares.get(squareOf(point));
    if (others) others.push(vertex);
    else squares.set(squareOf(point), [vertex]);
  });

  const nearest = Int32Array.from(vertices, (point) => {
    const reflection = axis.reflect(point);
    let [best, least] = [-1, reach];
    for (const offset of [-0x1000, 0, 0x1000].flatMap((row) => [row - 1, row, row + 1])) {
      for (const other of squares.get(squareOf(reflection) + offset) ?? []) {
        const gap = distance(vertices[other], reflection);
        if (gap < least) [best, least] = [other, gap];
      }
    }
    return best;
  });
  return { axis, twins: nearest.map((twin, vertex) => (nearest[twin] === vertex ? twin : -1)) };
}

/** The vertices and their twins, in order. */
export function withTwins(vertices: Iterable<number>, mirror: MirrorPairs | undefined): number[] {
  const both = [...vertices].flatMap((vertex) => [vertex, mirror?.twins[vertex] ?? -1]);
  return [...new Set(both)].filter((vertex) => vertex >= 0).sort((a, b) => a - b);
}
