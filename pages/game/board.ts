import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import { boundingBox } from '../../core/geometry/polygon';
import type { Box, Point, Points } from '../../core/geometry/polygon';
import { contains } from '../canvas/viewport';

export interface GamePiece {
  readonly fun: boolean;
  /** In cells from the board's top-left, as the piece lies in the finished puzzle. */
  readonly points: Points;
}

/** Any pieces that cover a board. Lengths are in cells. */
export interface GameBoard {
  readonly width: number;
  readonly height: number;
  readonly cornerRadius?: number;
  readonly pieces: readonly GamePiece[];
}

/** In cells: how far apart the points tested along an outline are, and how far from it. */
const PROBE = { spacing: 0.04, distance: 0.004 };
/** A piece that fewer of those points fall in only touches at a corner. */
const LEAST_HITS = 2;

const boxes = new WeakMap<GamePiece, Box>();
const neighbours = new WeakMap<GamePiece, (GamePiece | 'outside')[]>();

export function pieceBox(piece: GamePiece): Box {
  const box = boxes.get(piece) ?? boundingBox(piece.points);
  boxes.set(piece, box);
  return box;
}

export function pieceContains(piece: GamePiece, point: Point): boolean {
  return contains(pieceBox(piece), point) && pointInPolygon(piece.points, point.x, point.y);
}

/**
 * What lies on the other side of a piece's cuts. Vertices are not compared, because an exported page
 * simplifies each outline by itself.
 */
export function neighboursOf(piece: GamePiece, board: GameBoard): readonly (GamePiece | 'outside')[] {
  const known = neighbours.get(piece);
  if (known) return known;
  const near = board.pieces.filter((other) => overlap(pieceBox(other), pieceBox(piece), PROBE.distance));
  const hits = new Map<GamePiece | 'outside', number>();
  for (const point of pointsBeside(piece.points)) {
    const owner = near.find((other) => pieceContains(other, point)) ?? 'outside';
    hits.set(owner, (hits.get(owner) ?? 0) + 1);
  }
  const found = [...hits].flatMap(([owner, count]) => (owner !== piece && count >= LEAST_HITS ? owner : []));
  neighbours.set(piece, found);
  return found;
}

/** Whether the boxes overlap, or come closer than `slack`. */
export function overlap(a: Box, b: Box, slack = 0): boolean {
  return (
    Math.max(a.left, b.left) < Math.min(a.right, b.right) + slack &&
    Math.max(a.top, b.top) < Math.min(a.bottom, b.bottom) + slack
  );
}

/** Evenly spaced points just beside a ring, on both sides. */
function* pointsBeside(ring: Points): Generator<Point> {
  let along = PROBE.spacing / 2;
  for (let from = ring.length - 2, to = 0; to < ring.length; from = to, to += 2) {
    const [dx, dy] = [ring[to] - ring[from], ring[to + 1] - ring[from + 1]];
    const length = Math.hypot(dx, dy);
    for (; along < length; along += PROBE.spacing) {
      for (const side of [PROBE.distance, -PROBE.distance]) {
        yield {
          x: ring[from] + (along * dx + side * dy) / length,
          y: ring[from + 1] + (along * dy - side * dx) / length,
        };
      }
    }
    along -= length;
  }
}
