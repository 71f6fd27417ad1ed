/** A board as a laser or a plotter cuts it. */
import { squaredDistance } from '../core/geometry/distances';
import { placeKey, vertexAt, vertexCount } from '../core/geometry/polygon';
import type { Point, Points } from '../core/geometry/polygon';
import { reversePoints, scalePoints } from '../core/geometry/transform';
import { directionTo, dot } from '../core/jigsaw/spline';
import type { Board } from '../core/puzzle/scene';
import { joinLines } from '../core/puzzle/cut';

export interface CutPath {
  /** In millimetres from the board's top left corner. */
  readonly points: Points;
  readonly isClosed: boolean;
}

export interface CutPlan {
  readonly width: number;
  readonly height: number;
  /** In the order to cut them. */
  readonly paths: readonly CutPath[];
  /** To be cut last: until then the sheet holds every piece still. */
  readonly border: CutPath;
}

const STEPS_PER_MILLIMETRE = 1000;

export function planCuts(board: Board, width: number): CutPlan {
  const scale = width / board.width;
  const path = (points: Points, isClosed: boolean): CutPath => ({
    points: rounded(scalePoints(points, scale)),
    isClosed,
  });
  const isSide = (cut: Points): boolean =>
    cut.every((_, i) => cut[i & ~1] % board.width === 0 || cut[i | 1] % board.height === 0);
  const rectangle = Float64Array.of(0, 0, board.width, 0, board.width, board.height, 0, board.height);
  return {
    width,
    height: round(scale * board.height),
    paths: [
      // While the sheet is still whole, nothing can shift under a fun piece's fine outline.
      ...board.funPieces.map(({ outline }) => path(outline, true)),
      ...chain(board.cuts.filter((cut) => !isSide(cut))).map((line) => path(line, false)),
    ],
    border: path(board.border ?? rectangle, true),
  };
}

/**
 * Joins cuts into long lines, since each start leaves a burn mark. A line goes on as straight as it can at
 * each junction, and the next starts near where it ended.
 */
function chain(cuts: readonly Points[]): Points[] {
  const leaving = new Map<string, { cut: Points; line: Points }[]>();
  for (const cut of cuts) {
    for (const line of [cut, reversePoints(cut)]) {
      leaving.set(placeKey(line, 0), [...(leaving.get(placeKey(line, 0)) ?? []), { cut, line }]);
    }
  }
  const unused = new Set(cuts);
  const extend = (lines: Points[]): Points => {
    const last = lines[lines.length - 1];
    const end = vertexCount(last) - 1;
    const heading = directionTo(vertexAt(last, end - 1), vertexAt(last, end));
    const straightness = ({ line }: { line: Points }): number =>
      dot(heading, directionTo(vertexAt(line, 0), vertexAt(line, 1)));
    const next = (leaving.get(placeKey(last, end)) ?? [])
      .sort((a, b) => straightness(b) - straightness(a))
      .at(0);
    return next && straightness(next) > 0 && unused.delete(next.cut)
      ? extend([...lines, next.line])
      : joinLines(lines);
  };
  const lines = new Set<Points>();
  for (const cut of unused) {
    unused.delete(cut);
    lines.add(extend([reversePoints(extend([cut]))]));
  }

  const ordered: Points[] = [];
  for (let head: Point = { x: 0, y: 0 }; lines.size > 0;) {
    const ends = [...lines].flatMap((line) =>
      [0, vertexCount(line) - 1].map((vertex) => ({
        line,
        vertex,
        away: squaredDistance(head, vertexAt(line, vertex)),
      })),
    );
    const { line, vertex } = ends.reduce((best, end) => (end.away < best.away ? end : best));
    lines.delete(line);
    ordered.push(vertex === 0 ? line : reversePoints(line));
    head = vertexAt(line, vertexCount(line) - 1 - vertex);
  }
  return ordered;
}

function round(millimetres: number): number {
  return Math.round(millimetres * STEPS_PER_MILLIMETRE) / STEPS_PER_MILLIMETRE;
}

/** Without the steps of no length that rounding leaves, at which a laser would dwell. */
function rounded(line: Points): Points {
  const steps = line.map(round);
  return steps.filter((_, index) => {
    const x = index & ~1;
    return steps[x] !== steps[x - 2] || steps[x + 1] !== steps[x - 1];
  });
}
