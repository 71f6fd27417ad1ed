/** An outline's axis of symmetry, and which of its vertices lie opposite each other. */
import { boundingBox, distance, longerSide, vertexAt, vertexCount } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { symmetryAxis } from '../geometry/symmetry';
import type { MirrorAxis } from '../geometry/symmetry';
import { addDecimals } from './decimals';

/** As a share of the outline's size: how far from a vertex's reflection its twin may lie. */
const TWIN_TOLERANCE = 0.004;

/** A level or upright line, in the file's units. */
export class MirrorLine {
  constructor(
    readonly coordinate: MirrorAxis,
    readonly at: number,
  ) {}

  /** The coordinate that a reflection leaves alone. */
  get along(): MirrorAxis {
    return this.coordinate === 'x' ? 'y' : 'x';
  }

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

  /** In reverse, as the opposite stretch of a ring runs. */
  reflectLine<Place extends Point>(line: readonly Place[]): Place[] {
    return line.map((point) => this.reflect(point)).reverse();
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

/** About the line where the outline is most nearly symmetric. */
export function mirrorOf(points: Points, coordinate: MirrorAxis): MirrorPairs {
  const rough = mirrorAbout(points, new MirrorLine(coordinate, symmetryAxis(points, coordinate)));
  return { ...rough, axis: axisBetweenTwins(points, rough.twins, coordinate) ?? rough.axis };
}

/** Most twins lie exactly opposite each other, and so give the axis to its last digit. Undefined if there are none. */
export function axisBetweenTwins(
  points: Points,
  twins: Int32Array,
  coordinate: MirrorAxis,
): MirrorLine | undefined {
  const valueOf = (vertex: number): number => vertexAt(points, vertex)[coordinate];
  const sums = [...twins]
    .flatMap((twin, vertex) => (twin < 0 ? [] : addDecimals(valueOf(vertex), valueOf(twin))))
    .sort((a, b) => a - b);
  const sum = sums.at(sums.length >> 1);
  return sum === undefined ? undefined : new MirrorLine(coordinate, sum / 2);
}

export function isSymmetric({ twins }: MirrorPairs): boolean {
  return !twins.includes(-1);
}

/** In the file's units. */
export function twinTolerance(points: Points): number {
  return TWIN_TOLERANCE * longerSide(boundingBox(points));
}

export function mirrorAbout(points: Points, axis: MirrorLine): MirrorPairs {
  const box = boundingBox(points);
  const reach = twinTolerance(points);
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
  // Of two vertices in one place, the twin is the one that comes next along the other half.
  const count = vertices.length;
  for (let step = 1; step < 2 * count; step++) {
    const [vertex, previous] = [step % count, nearest[(step - 1) % count]];
    const next = (previous + count - 1) % count;
    if (previous >= 0 && nearest[vertex] >= 0 && distance(vertices[next], vertices[nearest[vertex]]) === 0)
      nearest[vertex] = next;
  }
  return { axis, twins: nearest.map((twin, vertex) => (nearest[twin] === vertex ? twin : -1)) };
}
