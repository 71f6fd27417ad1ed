import { MirrorLine } from '../edit/mirror';
import { oppositeSlots } from '../edit/mirror-corners';
import { HALF_NAMES, mirrorHalf } from '../edit/mirror-half';
import { carryCorners } from '../edit/carry-corners';
import { tidyDecimals } from '../edit/shaping/tidy';
import { nearestVertex, vertexAt } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { symmetryAxis } from '../geometry/symmetry';
import type { MirrorAxis } from '../geometry/symmetry';
import { mapCorners } from '../template/corners';
import { mostDecimalsIn, roundTo } from '../template/number';
import type { Action } from './action';

export const makeSymmetric: Action = {
  id: 'makeSymmetric',
  title: 'Make Symmetric…',
  group: 'draw',
  worksOn: 'simple outline',
  keys: ['Y'],
  question: {
    kind: 'choice',
    prompt: 'Which half should be copied over the other?',
    options: [...HALF_NAMES.x, ...HALF_NAMES.y],
    withMirror: HALF_NAMES,
  },
  unchanged: 'The piece is symmetric already.',
  run({ points: before, corners }, { answer, axis: shown }) {
    const [coordinate, side] = [answer < 2 ? 'x' : 'y', answer % 2 === 0 ? -1 : 1] as const;
    const axis = shown?.coordinate === coordinate ? shown : axisOf(before, coordinate);
    const points = mirrorHalf(before, axis, side);
    if (!corners) return { points };
    // The two corners of the kept half stay, and their reflections are the other two.
    const opposite = oppositeSlots(before, corners, coordinate);
    const mirrored = mapCorners(corners, (vertex, slot) => {
      const [own, other] = [vertex, corners[opposite[slot]]].map((corner) => vertexAt(before, corner));
      // A corner on the axis would be its own reflection.
      const depthOf = (point: Point): number => side * (point[coordinate] - axis.at) || -Infinity;
      return nearestVertex(points, depthOf(own) >= depthOf(other) ? own : axis.reflect(other));
    });
    return { points, corners: carryCorners({ points: before, corners }, points, mirrored) };
  },
};

/** On a half step, so that reflections need no more decimals than their originals. */
function axisOf(points: Points, coordinate: MirrorAxis): MirrorLine {
  const decimals = Math.max(tidyDecimals(points), mostDecimalsIn(points));
  return new MirrorLine(coordinate, roundTo(2 * symmetryAxis(points, coordinate), decimals) / 2);
}
