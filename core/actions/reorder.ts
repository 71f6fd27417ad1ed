/** The actions that list the same vertices in another order. */
import { requireCorners } from '../edit/preconditions';
import { pickRows, sameRows } from '../edit/reshape';
import { vertexCount } from '../geometry/polygon';
import type { Action } from './action';

export const startAtTopLeft: Action = {
  id: 'startAtTopLeft',
  title: 'Start the Rows at Top-Left',
  group: 'rows',
  worksOn: 'rows',
  unchanged: 'The rows start at the top-left corner already.',
  run({ points, corners }) {
    const [topLeft] = requireCorners(corners);
    const order = sameRows(points).map((position) => (position + topLeft) % vertexCount(points));
    return { ...pickRows(points, order), isWhole: true };
  },
};

export const reverse: Action = {
  id: 'reverse',
  title: 'Reverse the Rows',
  group: 'rows',
  worksOn: 'rows',
  unchanged: 'There are no rows to reverse.',
  run: ({ points }) => ({ ...pickRows(points, sameRows(points).reverse()), isWhole: true }),
};
