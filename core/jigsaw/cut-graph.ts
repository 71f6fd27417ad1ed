/**
 * The lines on a board as a planar graph, whose faces are the ordinary pieces. Two pieces share the very
 * points of the cut between them, so they cannot overlap or leave a gap. Points are compared by identity.
 */
import type { Point } from '../geometry/polygon';
import type { Grid } from '../puzzle/cut';
import { SegmentIndex } from './clearance';
import { directionTo, dot } from './spline';
import type { Line } from './spline';

/** A line from one junction to the next, with a face on its right. */
export interface HalfEdge {
  line: Line;
  /** The same cut the other way. A wall, which is the border or a fun piece's outline, has none. */
  twin?: HalfEdge;
}

export interface CutEdge extends HalfEdge {
  twin: HalfEdge;
}

/** Its edges in turn: clockwise round a piece, or anticlockwise round an island in one. */
export type Face = readonly HalfEdge[];

export class CutGraph {
  /** One of the two halves of each cut. */
  readonly cuts = new Set<CutEdge>();
  readonly walls = new Set<HalfEdge>();
  private readonly leaving = new Map<Point, HalfEdge[]>();
  private readonly segments: SegmentIndex;

  /** Each wall returns to its first point. */
  constructor(grid: Grid, walls: readonly Line[]) {
    this.segments = new SegmentIndex(grid);
    for (const line of walls) {
      this.segments.add(line);
      this.link(line, 'wall');
    }
  }

  /** Adds the cut if there is room for it. Its ends may be any points of the edges in `landings`. */
  tryCut(line: Line, landings: Iterable<HalfEdge> = [], share = 1): boolean {
    if (!this.segments.hasRoomFor(line, share)) return false;
    const edges = [...landings];
    for (const end of [line[0], lastOf(line)]) {
      const edge = this.leaving.has(end) ? undefined : edges.find((each) => each.line.includes(end));
      if (edge) edges.unshift(...this.divide(edge, end));
    }
    this.segments.add(line);
    this.link(line, 'cut');
    return true;
  }

  /** Gives the cut the first of the lines that has room, and says which that was. */
  reshape(cut: CutEdge, lines: Iterable<Line>): Line | undefined {
    this.segments.remove(cut.line);
    let chosen: Line | undefined;
    for (const line of lines) {
      if (!this.segments.hasRoomFor(line)) continue;
      cut.line = chosen = line;
      cut.twin.line = line.toReversed();
      break;
    }
    this.segments.add(cut.line);
    return chosen;
  }

  /** Also removes the cuts that this leaves with a loose end. */
  remove(edge: HalfEdge): void {
    const cut = this.unlink(edge);
    this.segments.remove(cut.line);
    this.trim(cut.line[0]);
    this.trim(lastOf(cut.line));
  }

  /** Removes the cut that ends here, if nothing else does. */
  trim(point: Point): void {
    const edges = this.edgesFrom(point);
    if (edges.length === 1 && edges[0].twin) this.remove(edges[0]);
  }

  edgesFrom(point: Point): readonly HalfEdge[] {
    return this.leaving.get(point) ?? [];
  }

  faceOf(first: HalfEdge): Face {
    const face = [first];
    for (let edge = this.next(first); edge !== first; edge = this.next(edge)) face.push(edge);
    return face;
  }

  faces(): Face[] {
    const unseen = new Set([...this.leaving.values()].flat());
    const faces: Face[] = [];
    for (const edge of unseen) {
      faces.push(this.faceOf(edge));
      for (const each of lastOf(faces)) unseen.delete(each);
    }
    return faces;
  }

  has(edge: HalfEdge): boolean {
    return this.edgesFrom(edge.line[0]).includes(edge);
  }

  /** The sharpest turn to the right. */
  private next({ line, twin }: HalfEdge): HalfEdge {
    const end = lastOf(line);
    const heading = directionTo(line[line.length - 2], end);
    const turn = (edge: HalfEdge): number => {
      const onward = directionTo(end, edge.line[1]);
      const side = heading.x * onward.y - heading.y * onward.x < 0 ? -1 : 1;
      return edge === twin ? -Infinity : side * (1 - dot(heading, onward));
    };
    return this.edgesFrom(end).reduce((best, edge) => (turn(edge) > turn(best) ? edge : best));
  }

  private divide(edge: HalfEdge, point: Point): HalfEdge[] {
    const { line, twin } = this.unlink(edge);
    const at = line.indexOf(point);
    return [line.slice(0, at + 1), line.slice(at)].map((part) => this.link(part, twin ? 'cut' : 'wall'));
  }

  private link(line: Line, kind: 'cut' | 'wall'): HalfEdge {
    const edge: HalfEdge = { line };
    if (kind === 'wall') this.walls.add(edge);
    else this.cuts.add(Object.assign(edge, { twin: { line: line.toReversed(), twin: edge } }));
    for (const half of halvesOf(edge))
      this.leaving.set(half.line[0], [...this.edgesFrom(half.line[0]), half]);
    return edge;
  }

  /** Gives the half that was linked. */
  private unlink(edge: HalfEdge): HalfEdge {
    const linked: Set<HalfEdge> = edge.twin ? this.cuts : this.walls;
    const first = linked.has(edge) ? edge : (edge.twin ?? edge);
    linked.delete(first);
    for (const half of halvesOf(edge)) {
      this.leaving.set(
        half.line[0],
        this.edgesFrom(half.line[0]).filter((other) => other !== half),
      );
    }
    return first;
  }
}

function halvesOf(edge: HalfEdge): HalfEdge[] {
  return edge.twin ? [edge, edge.twin] : [edge];
}

export function lastOf<Item>(items: readonly Item[]): Item {
  return items[items.length - 1];
}

/** Its points, without repeating the first. */
export function ringOf(face: Face): Point[] {
  return ([] as Point[]).concat(...face.map(({ line }) => line.slice(0, -1)));
}

/** What the line adds to the area of the face on its right. */
export function areaUnder(line: Line): number {
  let sum = 0;
  for (let i = 1; i < line.length; i++) sum += line[i - 1].x * line[i].y - line[i].x * line[i - 1].y;
  return sum / 2;
}

export function areaOf(face: Face): number {
  return face.reduce((sum, { line }) => sum + areaUnder(line), 0);
}
