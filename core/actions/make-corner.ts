import { requireBestCorners } from '../edit/corners';
import { sameRows } from '../edit/reshape';
import { Refusal } from '../refusal';
import { CORNER_NAMES, cornerDirection, mapCorners } from '../template/corners';
import type { Action } from './action';

export const makeCorner: Action = {
  id: 'makeCorner',
  title: 'Make This a Corner…',
  group: 'corners',
  selection: 'one',
  worksOn: 'rows',
  keys: ['1', '2', '3', '4'],
  question: { kind: 'choice', prompt: 'Which corner is this vertex?', options: CORNER_NAMES },
  offer: ({ name, openSlots }, slot) =>
    openSlots.includes(slot) ? `Make ${name} the ${CORNER_NAMES[slot]} corner` : undefined,
  run({ points, corners: valid }, { selection: [vertex], answer: slot, ids, namedCorners }) {
    const held = namedCorners?.indexOf(vertex) ?? -1;
    if (held >= 0) throw new Refusal(`Vertex ${ids[vertex]} is the ${CORNER_NAMES[held]} corner already.`);
    // While the line names the wrong vertices, one id is changed at a time and the others stay as written.
    const isBroken = namedCorners && !valid;
    const old = isBroken ? ([-1, -1, -1, -1] as const) : (valid ?? requireBestCorners(points));
    const corners = mapCorners(old, (corner, place) => (place === slot ? vertex : corner));
    if (!isBroken && !cornerDirection(corners)) {
      const [before, after] = [3, 1].map((step) => ids[old[(slot + step) % 4]]);
      throw new Refusal(
        `Vertex ${ids[vertex]} cannot be the ${CORNER_NAMES[slot]} corner, which must lie between the corners at ${before} and ${after}.`,
      );
    }
    return { points, corners, origins: sameRows(points) };
  },
};
