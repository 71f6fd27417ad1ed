import { requireRowCount } from '../edit/preconditions';
import { pickRows, sameRows } from '../edit/reshape';
import { vertexCount } from '../geometry/polygon';
import type { Action } from './action';

export const deleteVertices: Action = {
  id: 'deleteVertices',
  title: 'Delete Selected Vertices',
  group: 'vertex',
  selection: 'some',
  worksOn: 'rows',
  keys: ['Delete', 'Backspace'],
  offer: ({ name }) => `Delete ${name}`,
  run({ points }, { selection }) {
    const deleted = new Set(selection);
    const kept = sameRows(points).filter((vertex) => !deleted.has(vertex));
    requireRowCount(kept.length, vertexCount(points));
    return pickRows(points, kept);
  },
};
