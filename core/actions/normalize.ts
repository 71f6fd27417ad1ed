import { sameRows } from '../edit/reshape';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { transformPoints } from '../geometry/transform';
import { normalizingTransform } from '../puzzle/normalize';
import { Refusal } from '../refusal';
import { EXACT_DIGITS, roundTo } from '../template/number';
import type { Action } from './action';

/** A millionth of a cell is far below a pixel. */
const FEWEST_DECIMALS = 6;

/** Writes the piece as it is fitted into a cell that runs from 0 to 1. */
export const normalize: Action = {
  id: 'normalize',
  title: 'Normalize the Coordinates',
  group: 'rows',
  unchanged: 'The coordinates are normalized already.',
  run({ points: before, corners }) {
    const exact = transformPoints(normalizingTransform(before, corners, { x: 0.5, y: 0.5 }), before);
    const wasSimple = isSimplePolygon(before);
    for (let decimals = FEWEST_DECIMALS; decimals < EXACT_DIGITS; decimals++) {
      const points = exact.map((value) => roundTo(value, decimals));
      if (!wasSimple || isSimplePolygon(points))
        return { points, decimals, origins: sameRows(points), isWhole: true };
    }
    throw new Refusal('Normalizing would make edges that all but touch cross each other.');
  },
};
