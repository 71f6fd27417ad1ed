/** Where a board of a real size would break. */
import type { Gap } from '../geometry/closest-points';
import { findGaps, narrowestOf } from '../geometry/gaps';
import { MeasuredLine } from '../geometry/measured-line';
import { boundingBox } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { thinSearch } from '../puzzle/thin-limits';
import { isNeck, liesOn } from '../puzzle/thin-parts';
import { nameOfPiece } from './faults';
import type { Jigsaw } from './jigsaw';

export interface WeakPart {
  /** A neck or an inlet is a fun piece's own. A gap lies between one and the next, or the border. */
  readonly kind: 'neck' | 'inlet' | 'gap' | 'ordinary';
  /** Places in the file's `pieces`. None if it is `ordinary`: the board is then too small for its grid. */
  readonly pieces: readonly number[];
  readonly millimetres: number;
  readonly from: Point;
  readonly to: Point;
  readonly message: string;
}

/** In cells. To search for wider parts would take long, and find every tab. */
const WIDEST = 0.3;

/** The parts under the puzzle's minimum, the narrowest first. None without a width in millimetres. */
export function findWeakParts(jigsaw: Jigsaw, boardWidth = jigsaw.puzzle.cut.width): WeakPart[] {
  const { puzzle, funPieces, border } = jigsaw;
  if (boardWidth === undefined || puzzle.cut.narrowest === 0) return [];
  const cell = boardWidth / jigsaw.width;
  const search = thinSearch(Math.min(puzzle.cut.narrowest / cell, WIDEST));
  const gapsOf = (ring: Points): Gap[] => findGaps(new MeasuredLine(ring, 'closed'), search).map(narrowestOf);
  const describe = (kind: WeakPart['kind'], pieces: number[], { width, from, to }: Gap): WeakPart => {
    const [first, second = 'the border'] = pieces.map((index) => nameOfPiece(puzzle, index));
    const size = `${formatMillimetres(width * cell)} mm`;
    const message = {
      neck: `${first} has a neck of ${size}.`,
      inlet: `${first} leaves a neighbour a part of ${size}.`,
      gap: `Only ${size} lie between ${first} and ${second}.`,
      ordinary: `An ordinary piece has a part of ${size}. Make the board wider, or the pieces fewer.`,
    }[kind];
    return { kind, pieces, millimetres: width * cell, from, to, message };
  };

  const own = funPieces.flatMap(({ index, outline }) =>
    gapsOf(outline).map((gap) => describe(isNeck(outline, gap) ? 'neck' : 'inlet', [index], gap)),
  );
  const boxes = funPieces.map(({ outline }) => boundingBox(outline));
  const funPieceAt = (point: Point): number | undefined =>
    funPieces.find(({ outline }, i) => {
      const { left, top, right, bottom } = boxes[i];
      return (
        Math.max(left - point.x, point.x - right, top - point.y, point.y - bottom) < 1e-6 &&
        liesOn(outline, point)
      );
    })?.index;
  const ordinary = jigsaw.pieces.flatMap(({ fun, points }) =>
    (fun ? [] : gapsOf(points)).flatMap((gap) => {
      const ends = [gap.from, gap.to];
      const pieces = ends.flatMap((end) => funPieceAt(end) ?? []);
      // The fun piece's own inlets and necks are listed already, and a socket is the neighbour's tab.
      if (pieces[0] === pieces[1] && pieces.length === 2) return [];
      const walls = pieces.length + ends.filter((end) => liesOn(border, end)).length;
      if (walls === 2 && pieces.length > 0) return describe('gap', pieces, gap);
      return isNeck(points, gap) ? describe('ordinary', [], gap) : [];
    }),
  );
  return [...own, ...ordinary].sort((a, b) => a.millimetres - b.millimetres);
}

/** Rounded down, so that a part under the minimum never reads as the minimum. */
export function formatMillimetres(millimetres: number): string {
  const steps = millimetres < 1 ? 100 : 10;
  return String(Math.floor(millimetres * steps + 0.01) / steps);
}
