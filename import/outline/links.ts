/** The cheapest straight links that connect some areas. Bridges link the parts of a figure, and slits its blanks. */
import { distance } from '../../core/geometry/polygon';
import type { Box, Point } from '../../core/geometry/polygon';
import { boxOf } from './figure';
import type { Contours } from './figure';

/** The points of an area where a link of this width can end. */
export interface LinkEnds {
  readonly points: readonly Point[];
  readonly box: Box;
  readonly width: number;
}

export interface Link {
  readonly from: Point;
  readonly to: Point;
  readonly width: number;
  readonly cost: number;
}

/** What a link costs beyond its length, in the same units. `start` is the area that it leaves from. */
export type Penalty = (from: Point, to: Point, start: LinkEnds) => number;

/** Of two links that are equally long, the one nearer to the middle of the new area wins. */
const COST_OF_OFFSET = 0.1;

/** Takes the points where the rings cross a grid, so that a link can be exactly upright or level. */
export function linkEndsOn(rings: Contours, width: number, spacing: number): LinkEnds {
  const points = rings.flatMap((ring) => {
    const onGrid = ring.flatMap((from, i) => gridCrossings(from, ring[(i + 1) % ring.length], spacing));
    return onGrid.length > 0 ? onGrid : ring;
  });
  return { points, box: boxOf(rings), width };
}

function gridCrossings(from: Point, to: Point, spacing: number): Point[] {
  const points: Point[] = [];
  for (const axis of ['x', 'y'] as const) {
    const [low, high] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
    for (let line = Math.ceil(low / spacing); line * spacing < high; line++) {
      const share = (line * spacing - from[axis]) / (to[axis] - from[axis]);
      points.push({
        x: Math.round(from.x + share * (to.x - from.x)),
        y: Math.round(from.y + share * (to.y - from.y)),
      });
    }
  }
  return points;
}

/**
 * Grows a spanning tree from the first area, by Prim's method. `build` is given each link, and may refuse
 * it; a link elsewhere is then tried. An area that no link reaches is left out.
 */
export function linkAreas(
  areas: readonly LinkEnds[],
  penalty: Penalty,
  build: (link: Link) => boolean,
): void {
  const linked = areas.slice(0, 1);
  const waiting = new Map(areas.slice(1).map((area) => [area, cheapestLink(linked, area, penalty)]));
  while (waiting.size > 0) {
    const [area, link] = [...waiting].reduce((best, other) => (other[1].cost < best[1].cost ? other : best));
    if (link.cost === Infinity) return;
    waiting.delete(area);
    if (build(link)) {
      linked.push(area);
      for (const [other, known] of waiting) waiting.set(other, cheapestLink([area], other, penalty, known));
    } else {
      const rest = {
        ...area,
        points: area.points.filter((point) => distance(point, link.to) > link.width / 2),
      };
      waiting.set(rest, cheapestLink(linked, rest, penalty));
    }
  }
}

const NO_LINK: Link = { from: { x: 0, y: 0 }, to: { x: 0, y: 0 }, width: 0, cost: Infinity };

function cheapestLink(starts: readonly LinkEnds[], end: LinkEnds, penalty: Penalty, best = NO_LINK): Link {
  const { left, top, right, bottom } = end.box;
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const offsetOf = ({ x, y }: Point): number => Math.min(Math.abs(x - middle.x), Math.abs(y - middle.y));
  const gapTo = (box: Box): number =>
    Math.max(left - box.right, box.left - right, top - box.bottom, box.top - bottom);
  for (const start of starts) {
    if (gapTo(start.box) >= best.cost) continue;
    for (const from of start.points) {
      if (Math.max(left - from.x, from.x - right, top - from.y, from.y - bottom) >= best.cost) continue;
      for (const to of end.points) {
        const length = Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);
        if (length >= best.cost) continue;
        const cost = length + Math.min(COST_OF_OFFSET * offsetOf(to), end.width) + penalty(from, to, start);
        if (cost < best.cost) best = { from, to, width: Math.min(start.width, end.width), cost };
      }
    }
  }
  return best;
}
