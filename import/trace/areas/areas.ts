/**
 * Divides the blank into the areas that the ink encloses, although the ink has gaps. This is trapped-ball filling
 * with every size of ball at once: a watershed of the distance to ink, in which a neck parts two basins if it is
 * much narrower than both.
 */
import { DisjointSets } from '../bitmap/disjoint-sets';
import { squaredDistancesToInk } from '../bitmap/distance';
import { FULL, HALF, copyPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';

export interface Areas {
  /** For each blank pixel, its area. -1 for ink, and beyond the bounds. */
  readonly areaAt: Int32Array;
  readonly count: number;
  /** The necks between areas, the widest first. Widths are in pixels. */
  readonly necks: readonly Neck[];
}

interface Neck {
  readonly areas: readonly [number, number];
  readonly width: number;
}

/** A neck is at most this share of the widest place on either side of it. */
const NECK = 0.7;

/** The plane's outermost pixels count as ink, and so does all that is not `within`. */
export function findAreas(ink: Plane, within?: Plane): Areas {
  const { width } = ink;
  const { order, depths } = deepestFirst(walled(ink, within));
  const areaAt = new Int32Array(depths.length).fill(-1);
  // Basins are numbered from the deepest, so a set of them is named by its deepest.
  const basins = new DisjointSets();
  const peaks: number[] = [];
  const necks = new Map<number, Neck>();
  const meet = (own: number, other: number, depth: number): void => {
    if (other < 0 || other === own) return;
    const [first, second] = [basins.find(own), basins.find(other)];
    const key = Math.min(first, second) * depths.length + Math.max(first, second);
    if (first === second || necks.has(key)) return;
    if (depth >= NECK ** 2 * peaks[Math.max(first, second)]) basins.unite(first, second);
    else necks.set(key, { areas: [first, second], width: 2 * Math.sqrt(depth) - 1 });
  };
  for (let i = 0; i < order.length; i++) {
    const pixel = order[i];
    // A pixel joins the basin of its deepest neighbour. If none has a basin yet, it is the bottom of a new one.
    let deepest = areaAt[pixel - width] >= 0 ? pixel - width : 0;
    if (areaAt[pixel - 1] >= 0 && depths[pixel - 1] > depths[deepest]) deepest = pixel - 1;
    if (areaAt[pixel + 1] >= 0 && depths[pixel + 1] > depths[deepest]) deepest = pixel + 1;
    if (areaAt[pixel + width] >= 0 && depths[pixel + width] > depths[deepest]) deepest = pixel + width;
    if (deepest === 0) peaks.push(depths[pixel]);
    const own = (areaAt[pixel] = deepest === 0 ? basins.add() : areaAt[deepest]);
    meet(own, areaAt[pixel - width], depths[pixel]);
    meet(own, areaAt[pixel - 1], depths[pixel]);
    meet(own, areaAt[pixel + 1], depths[pixel]);
    meet(own, areaAt[pixel + width], depths[pixel]);
  }
  const roots = peaks.map((_, basin) => basins.find(basin));
  for (let pixel = 0; pixel < areaAt.length; pixel++)
    if (areaAt[pixel] >= 0) areaAt[pixel] = roots[areaAt[pixel]];
  return {
    areaAt,
    count: peaks.length,
    necks: [...necks.values()].map(({ areas, width }) => ({
      areas: [roots[areas[0]], roots[areas[1]]],
      width,
    })),
  };
}

function walled(ink: Plane, within?: Plane): Plane {
  const plane = copyPlane(ink);
  const { width, data } = plane;
  if (within) for (let pixel = 0; pixel < data.length; pixel++) data[pixel] |= ~within.data[pixel];
  data.fill(FULL, 0, width).fill(FULL, -width);
  for (let row = width; row < data.length; row += width) data[row - 1] = data[row] = FULL;
  return plane;
}

/** The blank pixels, by a counting sort of their squared distances to ink. */
function deepestFirst(plane: Plane): { order: Int32Array; depths: Int32Array } {
  const { width, height, data } = plane;
  const depths = squaredDistancesToInk(plane);
  const starts = new Int32Array((Math.min(width, height) >> 1) ** 2 + 1);
  for (let pixel = 0; pixel < data.length; pixel++) starts[depths[pixel]]++;
  let total = 0;
  for (let depth = starts.length - 1; depth > 0; depth--)
    starts[depth] = (total += starts[depth]) - starts[depth];
  const order = new Int32Array(total);
  for (let pixel = 0; pixel < data.length; pixel++)
    if (data[pixel] < HALF) order[starts[depths[pixel]]++] = pixel;
  return { order, depths };
}
