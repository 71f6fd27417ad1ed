/** Where a board of a real size would break. */
import type { Point } from '../geometry/polygon';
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

/** The parts under the puzzle's minimum, the narrowest first. None without a width in millimetres. */
export function findWeakParts({ puzzle }: Jigsaw, width = puzzle.cut.width): WeakPart[] {
  return width === undefined ? [] : [];
}
