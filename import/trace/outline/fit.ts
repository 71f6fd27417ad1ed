import { findContacts } from '../../../core/geometry/crossings';
import { distance, pickVertices, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Point, Points } from '../../../core/geometry/polygon';
import { simplify } from '../../../core/geometry/simplify';

/** In pixels. */
export interface Precision {
  /** How far the contour may wander from the true edge. */
  readonly tolerance: number;
  /** The length of contour that a sharp corner is smeared over. */
  readonly blur: number;
}

/** A point on it, and its direction as a unit vector. */
interface Line extends Point {
  readonly dx: number;
  readonly dy: number;
}

interface Edge {
  readonly from: Point;
  readonly length: number;
  readonly line: Line;
}

/** One vertex of the result, and the contour's own points that it stands for. */
interface Joint {
  readonly fitted: Point;
  readonly traced: readonly Point[];
}

/**
 * A polygon with few vertices and no crossing that follows the contour. Each edge is the best line
 * through its stretch, and each vertex is where two lines meet. That gives back the corners that pixels
 * blunt, and keeps the area that chords would cut off a curve.
 */
export function fitPolygon(contour: Points, maxVertices: number, { tolerance, blur }: Precision): Points {
  const kept = simplify(contour, { maxVertices, tolerance });
  const edges = kept.map((from, i) => fitEdge(contour, from, kept[(i + 1) % kept.length], blur / 2));
  const fitted = withoutCrossings(findJoints(edges, blur));
  return pickVertices(fitted, simplify(fitted, { maxVertices, tolerance: tolerance / 2 }));
}

/** Leaves out the points within `trim` of either end, where the contour may already be turning. */
function fitEdge(contour: Points, first: number, last: number, trim: number): Edge {
  const from = vertexAt(contour, first);
  const to = vertexAt(contour, last);
  const inner: Point[] = [];
  for (let vertex = first; vertex !== last; vertex = (vertex + 1) % vertexCount(contour)) {
    const point = vertexAt(contour, vertex);
    if (distance(point, from) > trim && distance(point, to) > trim) inner.push(point);
  }
  return { from, length: distance(from, to), line: bestLine(inner.length > 3 ? inner : [from, to]) };
}

function bestLine(points: readonly Point[]): Line {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const x = mean((point) => point.x);
  const y = mean((point) => point.y);
  const skew = mean((point) => (point.x - x) * (point.y - y));
  const angle =
    Math.atan2(
      2 * skew,
      mean((point) => (point.x - x) ** 2 - (point.y - y) ** 2),
    ) / 2;
  return { x, y, dx: Math.cos(angle), dy: Math.sin(angle) };
}

function findJoints(unordered: readonly Edge[], blur: number): Joint[] {
  // Starting after the longest edge, no corner is split between the end and the start.
  const longest = unordered.reduce((best, { length }, i) => (length > unordered[best].length ? i : best), 0);
  const edges = [...unordered.slice(longest), ...unordered.slice(0, longest + 1)];
  const joints: Joint[] = [];
  for (let i = 0; i + 1 < edges.length;) {
    const next = endOfBluntCorner(edges, i, blur);
    const traced = edges.slice(i + 1, next + 1).map(({ from }) => from);
    joints.push({
      traced,
      fitted: meetNear(edges[i], edges[next], traced, blur) ?? between(edges[i], edges[next], blur),
    });
    i = next;
  }
  return joints.length >= 3 ? joints : unordered.map(({ from }) => ({ fitted: from, traced: [from] }));
}

/** The edge to join edge `i` to: the next, or the one after a few short ones that only round a corner. */
function endOfBluntCorner(edges: readonly Edge[], i: number, blur: number): number {
  let end = i + 1;
  for (let next = i + 2; next < edges.length; next++) {
    const traced = edges.slice(i + 1, next + 1).map(({ from }) => from);
    const span = Math.max(...traced.map((point) => distance(point, traced[0])));
    if (span > blur) break;
    const isCorner = Math.min(edges[i].length, edges[next].length) >= 3 * span;
    if (isCorner && meetNear(edges[i], edges[next], traced, blur)) end = next;
  }
  return end;
}

/** Where the edges' lines meet, if that is near where the contour turns. */
function meetNear(before: Edge, after: Edge, turn: readonly Point[], blur: number): Point | undefined {
  const { line: a } = before;
  const { line: b } = after;
  const along = ((b.x - a.x) * b.dy - (b.y - a.y) * b.dx) / (a.dx * b.dy - a.dy * b.dx);
  const meeting = { x: a.x + along * a.dx, y: a.y + along * a.dy };
  const limit = Math.min(3 * blur, 0.4 * before.length, 0.4 * after.length);
  return turn.every((point) => distance(point, meeting) <= limit) ? meeting : undefined;
}

/** For lines that are nearly parallel: their shared vertex, moved to halfway between them. */
function between(before: Edge, after: Edge, blur: number): Point {
  const a = project(after.from, before.line);
  const b = project(after.from, after.line);
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return distance(middle, after.from) <= blur ? middle : after.from;
}

function project(point: Point, { x, y, dx, dy }: Line): Point {
  const along = (point.x - x) * dx + (point.y - y) * dy;
  return { x: x + along * dx, y: y + along * dy };
}

/** Takes the joints beside each crossing back to the contour, whose own vertices make none. */
function withoutCrossings(joints: readonly Joint[]): Points {
  const undone = new Set<Joint>();
  for (;;) {
    const vertices = joints.flatMap((joint) =>
      (undone.has(joint) ? joint.traced : [joint.fitted]).map((point) => ({ point, joint })),
    );
    const points = Float64Array.from(vertices.flatMap(({ point }) => [point.x, point.y]));
    const before = undone.size;
    for (const edge of findContacts(points, vertices.length).flatMap(({ edges }) => edges)) {
      undone.add(vertices[edge].joint).add(vertices[(edge + 1) % vertices.length].joint);
    }
    if (undone.size === before) return points;
  }
}
