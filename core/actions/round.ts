import { sameRows } from '../edit/reshape';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { Refusal } from '../refusal';
import { EXACT_DIGITS, roundTo } from '../template/number';
import type { Action } from './action';

export const round: Action = {
  id: 'round',
  title: 'Round the Coordinates…',
  group: 'rows',
  question: {
    kind: 'number',
    whole: true,
    about: () => ({
      prompt: 'How many decimals should each coordinate keep?',
      suggestion: 3,
      least: 0,
      most: EXACT_DIGITS,
    }),
  },
  unchanged: 'No coordinate has more decimals than that.',
  run({ points: before }, { answer: decimals }) {
    if (!Number.isInteger(decimals) || decimals < 0)
      throw new Refusal('Decimals must be a whole number, 0 or more.');
    const points = before.map((value) => roundTo(value, decimals));
    if (!isSimplePolygon(points) && isSimplePolygon(before))
      throw new Refusal(
        `Rounded to ${decimals} decimals, the outline would collapse or cross itself. Keep more.`,
      );
    return { points, decimals, origins: sameRows(points) };
  },
};
