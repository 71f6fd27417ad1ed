import { requireBestCorners } from '../edit/corners';
import { sameRows } from '../edit/reshape';
import type { Action } from './action';

export const pickCorners: Action = {
  id: 'pickCorners',
  title: 'Pick the Best Four Corners',
  group: 'corners',
  unchanged: 'These are the best four corners already.',
  run: ({ points }) => ({ points, corners: requireBestCorners(points), origins: sameRows(points) }),
};
