/**
 * The lines on a board as a planar graph, whose faces are the ordinary pieces. Two pieces share the very
 * points of the cut between them, so they cannot overlap or leave a gap. Points are compared by identity.
 */
import type { Point } from '../geometry/polygon';
import type { Grid } from '../puzzle/cut';
import { Obstacles } from './clearance';
import { directionTo, distancesAlong, dot, lastOf } from './spline';
import type { PointLine } from './spline';

/** A line from one junction to the next, with a face on its right. */
export interface HalfEdge {
  line: PointLine;
  /** The same cut the other way. A wall, which is the border or a fun piece's outline, has none. */
  twin?: HalfEdge;
}

export interface CutEdge extends HalfEdge {
  twin: HalfEdge;
}

/** Its edges in turn: clockwise round a piece, or anticlockwise round an island in one. */
export type Face = readonly HalfEdge[];

/** In cells. Longer cuts stay two, and so get two tabs. */
const LONGEST_JOINED = 1.35;

/** A plain cut keeps more than the clearance, which leaves it room to bend for a tab. */
const ROOM_FOR_TABS = 1.15;

export class CutGraph {
  /** One of the two halves of each cut. */
  readonly cuts = new Set<CutEdge>();
  readonly walls = new Set<HalfEdge>();
  private readonly leaving = new Map<Point, HalfEdge[]>();
  private readonly obstacles: Obstacles;

  /** Each wall returns to its first point. */
  constructor(grid: Grid, walls: readonly PointLine[]) {
    this.obstacles = new Obstacles(grid, walls);
    for (const line of walls) this.link({ line });
  }

  /** Adds the cut if there is room for it. Its ends may be any points of the edges in `landings`. */
  tryCut(line: PointLine, landings: Iterable<HalfEdge> = [], share = 1): CutEdge | undefined {
    if (!this.obstacles.leaveRoomFor(line, ROOM_FOR_TABS * share)) return undefined;
    const edges = [...landings];
    for (const end of [line[0], lastOf(line)]) {
      const edge = this.edgesFrom(end).length > 0 ? undefined : edges.find((each) => each.line.includes(end));
      if (edge) edges.push(this.divide(edge, end));
    }
    this.obstacles.add(line);
    return this.link(cutAlong(line));
  }

  /** Gives the cut the first of these lines with a tab that has room, and says if one had. */
  tryTabs(cut: CutEdge, lines: Iterable<PointLine>): boolean {
    this.obstacles.remove(cut.line);
    for (const line of lines) {
      if (!this.obstacles.leaveRoomFor(line)) continue;
      setLine(cut, line);
      this.obstacles.addWithTab(line);
      return true;
    }
    this.obstacles.add(cut.line);
    return false;
  }

  /** Also removes the cuts that this leaves with a loose end. */
  remove(edge: HalfEdge): void {
    const cut = this.unlink(edge);
    this.obstacles.remove(cut.line);
    this.trim(cut.line[0]);
    this.trim(lastOf(cut.line));
  }

  /** Removes a cut that ends here alone, or joins two short ones that pass smoothly through. */
  trim(point: Point): void {
    const edges = this.edgesFrom(point);
    if (edges.length === 0 || !edges.every(isCut)) return;
    if (edges.length === 1) {
      this.remove(edges[0]);
      return;
    }
    const [kept, other] = edges;
    const isSmooth = dot(directionTo(point, kept.line[1]), directionTo(other.line[1], point)) > 0.95;
    const line = [...other.twin.line, ...kept.line.slice(1)];
    if (edges.length > 2 || !isSmooth || lastOf(distancesAlong(line)) > LONGEST_JOINED) return;
    this.obstacles.remove(this.unlink(other).line);
    this.obstacles.remove(this.unlink(kept).line);
    setLine(kept, line);
    this.obstacles.add(this.link(kept).line);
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
    const seen = new Set<HalfEdge>();
    const faces: Face[] = [];
    for (const edges of this.leaving.values()) {
      for (const edge of edges) {
        if (seen.has(edge)) continue;
        faces.push(this.faceOf(edge));
        for (const each of lastOf(faces)) seen.add(each);
      }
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
    const edges = this.edgesFrom(end);
    let [best, sharpest] = [edges[0], -Infinity];
    for (const edge of edges) {
      if (edge === twin) continue;
      const onward = directionTo(end, edge.line[1]);
      const turn = (heading.x * onward.y < heading.y * onward.x ? -1 : 1) * (1 - dot(heading, onward));
      if (turn > sharpest) [best, sharpest] = [edge, turn];
    }
    return best;
  }

  /** The edge keeps the part before the point, so that it still names its face. Gives the rest. */
  private divide(half: HalfEdge, point: Point): HalfEdge {
    const edge = this.unlink(half);
    const at = edge.line.indexOf(point);
    const rest = edge.line.slice(at);
    setLine(edge, edge.line.slice(0, at + 1));
    this.link(edge);
    return this.link(edge.twin ? cutAlong(rest) : { line: rest });
  }

  private link<Edge extends HalfEdge>(edge: Edge): Edge {
    if (isCut(edge)) this.cuts.add(edge);
    else this.walls.add(edge);
    for (const half of halvesOf(edge))
      this.leaving.set(half.line[0], [...this.edgesFrom(half.line[0]), half]);
    return edge;
  }

  /** Gives the half that was linked. */
  private unlink(edge: HalfEdge): HalfEdge {
    const first = isCut(edge) && !this.cuts.has(edge) ? edge.twin : edge;
    if (isCut(first)) this.cuts.delete(first);
    else this.walls.delete(first);
    for (const half of halvesOf(edge)) {
      const others = this.edgesFrom(half.line[0]).filter((other) => other !== half);
      this.leaving.set(half.line[0], others);
    }
    return first;
  }
}

function cutAlong(line: PointLine): CutEdge {
  const twin: HalfEdge = { line: line.toReversed() };
  const cut = { line, twin };
  twin.twin = cut;
  return cut;
}

function isCut(edge: HalfEdge): edge is CutEdge {
  return edge.twin !== undefined;
}

function setLine(edge: HalfEdge, line: PointLine): void {
  edge.line = line;
  if (edge.twin) edge.twin.line = line.toReversed();
}

function halvesOf(edge: HalfEdge): HalfEdge[] {
  return edge.twin ? [edge, edge.twin] : [edge];
}

/** Its points, without repeating the first. */
export function ringOf(face: Face): Point[] {
  return ([] as Point[]).concat(...face.map(({ line }) => line.slice(0, -1)));
}

/** What the line adds to the area of the face on its right. */
export function areaUnder(line: PointLine): number {
  let sum = 0;
  for (let i = 1; i < line.length; i++) sum += line[i - 1].x * line[i].y - line[i].x * line[i - 1].y;
  return sum / 2;
}

export function areaOf(face: Face): number {
  return face.reduce((sum, { line }) => sum + areaUnder(line), 0);
}
