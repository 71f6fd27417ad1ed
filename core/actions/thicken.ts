import { requireCorners } from '../edit/preconditions';
import { isTooLongToThicken, thicken } from '../edit/shaping/thicken';
import { MOST_THICKENED_WIDTH, THIN_WIDTH } from '../puzzle/thin-limits';
import { findThinParts } from '../puzzle/thin-parts';
import { Refusal } from '../refusal';
import type { Action } from './action';

export const thickenThinParts: Action = {
  id: 'thicken',
  title: 'Thicken Thin Parts',
  group: 'draw',
  worksOn: 'simple outline',
  keys: ['U'],
  question: {
    kind: 'number',
    whole: false,
    about: () => ({
      prompt: 'How wide should every part be at least, in percent of a cell?',
      suggestion: 100 * THIN_WIDTH,
      least: 1,
      most: 100 * MOST_THICKENED_WIDTH,
    }),
  },
  usual: 100 * THIN_WIDTH,
  unchanged: 'There is no room to thicken these parts. Move the vertices beside them, or the corners.',
  run({ points, corners }, { answer }) {
    const width = answer / 100;
    if (!(width > 0 && width <= MOST_THICKENED_WIDTH))
      throw new Refusal(`The width must be over 0 and at most ${MOST_THICKENED_WIDTH} cell.`);
    const outline = { points, corners: requireCorners(corners) };
    if (findThinParts(points, outline.corners, width).length === 0) throw new Refusal('No part is thin.');
    if (isTooLongToThicken(outline))
      throw new Refusal('The outline has too many fine teeth to thicken. Simplify or smooth it first.');
    return thicken(outline, { width });
  },
};
