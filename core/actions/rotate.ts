import { carryCorners } from '../edit/carry-corners';
import { sameRows } from '../edit/reshape';
import { boundingBox, pickVertices, vertexAt, vertexCount } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { Refusal } from '../refusal';
import { SMALLEST_PART } from './action';
import type { Action } from './action';
import { mostDecimalsIn, roundTo } from '../template/number';
import { EXTRA_DECIMALS, tidyDecimals } from '../edit/shaping/tidy';

export const rotate: Action = {
  id: 'rotate',
  title: 'Rotate by Degrees…',
  group: 'orient',
  selection: 'any',
  question: {
    kind: 'number',
    whole: false,
    about: (selected) => ({
      prompt: `By how many degrees should ${selected >= SMALLEST_PART ? `the ${selected} selected vertices` : 'the piece'} turn clockwise? A minus turns the other way.`,
      suggestion: 15,
      least: -360,
      most: 360,
    }),
  },
  unchanged: 'That turn changes nothing.',
  run({ points: before, corners }, { selection, answer: degrees }) {
    if (!Number.isFinite(degrees)) throw new Refusal('The angle must be a number of degrees.');
    const points = rotateVertices(before, selection, degrees);
    return {
      points,
      corners: corners && carryCorners({ points: before, corners }, points, corners),
      origins: sameRows(points),
      isWhole: selection.length === vertexCount(points),
    };
  },
};

/** Clockwise about the middle of their box. They get more decimals where fewer would make a crossing. */
function rotateVertices(points: Points, turned: readonly number[], degrees: number): Points {
  const { left, top, right, bottom } = boundingBox(pickVertices(points, turned));
  const centre = { x: left / 2 + right / 2, y: top / 2 + bottom / 2 };
  const angle = ((degrees % 360) * Math.PI) / 180;
  // A right angle's sine and cosine are whole numbers, but not as they are computed.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((value) =>
    degrees % 90 === 0 ? Math.round(value) : value,
  );
  const withDecimals = (decimals: number): Points => {
    const ring = points.slice();
    for (const vertex of turned) {
      const { x, y } = vertexAt(points, vertex);
      const [dx, dy] = [x - centre.x, y - centre.y];
      ring[2 * vertex] = roundTo(centre.x + cos * dx - sin * dy, decimals);
      ring[2 * vertex + 1] = roundTo(centre.y + sin * dx + cos * dy, decimals);
    }
    return ring;
  };

  const fewest = Math.max(tidyDecimals(points), mostDecimalsIn(points));
  const ring = withDecimals(fewest);
  return isSimplePolygon(ring) || !isSimplePolygon(points) ? ring : withDecimals(fewest + EXTRA_DECIMALS);
}
