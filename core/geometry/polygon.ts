/** A ring as x0, y0, x1, y1… It is not closed: the last vertex joins the first. y grows downward. */
export type Points = Float64Array;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function vertexCount(points: Points): number {
  return points.length >> 1;
}

export function vertexAt(points: ArrayLike<number>, vertex: number): Point {
  return { x: points[2 * vertex], y: points[2 * vertex + 1] };
}

export function boundingBox(points: Points): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let i = 0; i < points.length; i += 2) {
    if (points[i] < left) left = points[i];
    if (points[i] > right) right = points[i];
    if (points[i + 1] < top) top = points[i + 1];
    if (points[i + 1] > bottom) bottom = points[i + 1];
  }
  return { left, top, right, bottom };
}

export function longerSide({ left, top, right, bottom }: Box): number {
  return Math.max(right - left, bottom - top);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Positive for a ring that runs clockwise on screen. */
export function signedArea(points: Points): number {
  // Measured from the first vertex, so that a far offset costs no precision.
  const [x, y] = points;
  let sum = 0;
  for (let i = 2; i + 3 < points.length; i += 2) {
    sum += (points[i] - x) * (points[i + 3] - y) - (points[i + 2] - x) * (points[i + 1] - y);
  }
  return sum / 2;
}

/** The ring of the given vertices, in the given order. */
export function pickVertices(points: Points, vertices: ArrayLike<number>): Points {
  const picked = new Float64Array(2 * vertices.length);
  for (let i = 0; i < vertices.length; i++) {
    picked[2 * i] = points[2 * vertices[i]];
    picked[2 * i + 1] = points[2 * vertices[i] + 1];
  }
  return picked;
}

export function nearestVertex(points: Points, { x, y }: Point): number {
  let nearest = 0;
  let least = Infinity;
  for (let i = 0; i < points.length; i += 2) {
    const squared = (points[i] - x) ** 2 + (points[i + 1] - y) ** 2;
    if (squared < least) [nearest, least] = [i >> 1, squared];
  }
  return nearest;
}

/** The first vertex at exactly this point, or -1. */
export function vertexIndexOf(points: Points, { x, y }: Point): number {
  for (let i = 0; i < points.length; i += 2) if (points[i] === x && points[i + 1] === y) return i >> 1;
  return -1;
}

/** Equal for vertices at the same point. */
export function placeKey(points: Points, vertex: number): string {
  return `${points[2 * vertex]} ${points[2 * vertex + 1]}`;
}

export function toPoints(list: readonly Point[]): Points {
  const points = new Float64Array(2 * list.length);
  for (let i = 0; i < list.length; i++) {
    points[2 * i] = list[i].x;
    points[2 * i + 1] = list[i].y;
  }
  return points;
}
