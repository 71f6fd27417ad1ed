import { requireCorners } from '../edit/preconditions';
import { pickRows, sameRows } from '../edit/reshape';
import { boundingBox, vertexAt } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { applySymmetry } from '../geometry/transform';
import type { Symmetry } from '../geometry/transform';
import { DIAGONALS } from '../puzzle/normalize';
import { mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import { mostDecimalsIn, roundTo } from '../template/number';
import type { Action } from './action';

export const flipHorizontally = orienting('flipHorizontally', 'Flip Left to Right', {
  xx: -1,
  xy: 0,
  yx: 0,
  yy: 1,
});
export const flipVertically = orienting('flipVertically', 'Flip Top to Bottom', {
  xx: 1,
  xy: 0,
  yx: 0,
  yy: -1,
});
export const turn = orienting('turn', 'Turn a Quarter Clockwise', { xx: 0, xy: -1, yx: 1, yy: 0 });

/** The corners take the names of their new places, and the rows still run the same way round. */
function orienting(id: string, title: string, symmetry: Symmetry): Action {
  const flips = symmetry.xx * symmetry.yy < symmetry.xy * symmetry.yx;
  return {
    id,
    title,
    group: 'orient',
    run({ points, corners }) {
      const order = flips ? sameRows(points).reverse() : sameRows(points);
      const renamed = renamedCorners(requireCorners(corners), symmetry);
      return {
        ...pickRows(orientedPoints(points, symmetry), order),
        corners: mapCorners(renamed, (vertex) => order.indexOf(vertex)),
        isWhole: true,
      };
    },
  };
}

/** Each corner's vertex, in the slot that the symmetry carries its own slot to. */
export function renamedCorners(corners: Corners, symmetry: Symmetry): Corners {
  const carried = DIAGONALS.map((diagonal) => applySymmetry(symmetry, diagonal));
  return mapCorners(corners, (_, slot) => {
    return corners[carried.findIndex(({ x, y }) => x === DIAGONALS[slot].x && y === DIAGONALS[slot].y)];
  });
}

/** The bounding box keeps its top-left, so the result needs no more decimals than there were. */
export function orientedPoints(points: Points, { xx, xy, yx, yy }: Symmetry): Points {
  const { left, top, right, bottom } = boundingBox(points);
  const along = (sign: number, value: number, low: number, high: number): number =>
    sign === 0 ? 0 : sign > 0 ? value - low : high - value;
  const decimals = mostDecimalsIn(points);
  return points.map((value, i) => {
    const [fromX, fromY, origin] = i % 2 ? [yx, yy, top] : [xx, xy, left];
    if ((i % 2 ? fromY : fromX) === 1) return value;
    const { x, y } = vertexAt(points, i >> 1);
    return roundTo(origin + along(fromX, x, left, right) + along(fromY, y, top, bottom), decimals);
  });
}
