import { sameRows } from '../edit/reshape';
import { vertexAt, vertexCount } from '../geometry/polygon';
import { spliceRing } from '../geometry/runs';
import { Refusal } from '../refusal';
import { decimalsOf, roundTo } from '../template/number';
import type { Action } from './action';

export const insertVertex: Action = {
  id: 'insertVertex',
  title: 'Insert Vertex After This One',
  group: 'vertex',
  selection: 'some',
  worksOn: 'rows',
  keys: ['I', 'Insert'],
  selectsNext: true,
  offer: ({ lastId }) => `Insert a vertex after vertex ${lastId}`,
  run({ points }, { selection }) {
    const first = selection[selection.length - 1] + 1;
    const [from, to] = [vertexAt(points, first - 1), vertexAt(points, first % vertexCount(points))];
    if ([from.x, from.y, to.x, to.y].some(Number.isNaN))
      throw new Refusal('A row at one end of this edge lacks a coordinate. Fix it first.');
    const middle = Float64Array.of(halfway(from.x, to.x), halfway(from.y, to.y));
    return {
      points: spliceRing(points, { first, count: 0 }, middle),
      origins: sameRows(points).toSpliced(first, 0, -1),
    };
  },
};

function halfway(a: number, b: number): number {
  return roundTo(a / 2 + b / 2, Math.max(decimalsOf(a), decimalsOf(b)) + 1);
}
