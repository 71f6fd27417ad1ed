/** An outline with a gap in it encloses nothing, though anyone can see what it is meant to. */
import { discCentres } from '../bitmap/closing';
import { squaredDistance } from '../bitmap/nearest';
import { FULL, HALF, copyPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillHoles, findRegions, indexRegions } from '../bitmap/regions';
import type { InkMap } from '../bitmap/ink-map';
import { thinLineLength, thinWallShares } from '../bitmap/walls';

/**
 * A fine line may have a gap as wide as the reach. A bold one that leaves more than a crack is meant to be open,
 * like a letter C. Widths of line are shares of the ink's longer side, and gaps are shares of the reach.
 */
const LEAKS = [
  { line: 0.035, gap: 1 },
  { line: 0.1, gap: 0.3 },
];
/** At least this share of what is enclosed has only a line round it. */
const LEAST_THIN = 0.3;
/** What is enclosed has at least this many times the square of its gap, and this share of the ink's square. */
const LEAST_AREA = { ofGap: 4, ofInk: 0.02 };
/** Regions are found from the top left, where the margin is. */
const OUTSIDE = 0;

interface Basins {
  /** For each blank pixel, its basin. */
  readonly basinAt: Int32Array;
  /** For each basin, its widest opening, in pixels. */
  readonly gaps: Float64Array;
}

/**
 * A copy of the plane in which what lines enclose but for a gap is filled. Undefined if there is no such gap.
 * The plane needs `marginFor` round the ink.
 */
export function closeLeaks(ink: InkMap, reach: number, size: number): Plane | undefined {
  const { plane } = ink;
  if (reach <= 0 || thinLineLength(plane, LEAKS[1].line * size) < size) return undefined;
  const basins = findBasins(ink, reach / 2 + 1);
  if (!basins) return undefined;
  const { basinAt, gaps } = basins;
  const areas = new Float64Array(gaps.length);
  for (let pixel = 0; pixel < basinAt.length; pixel++) if (basinAt[pixel] >= 0) areas[basinAt[pixel]]++;
  const thinShares = LEAKS.map(({ line }) => thinWallShares(plane, basinAt, gaps.length, line * size));
  const isLeak = Array.from(
    gaps,
    (gap, basin) =>
      basin !== OUTSIDE &&
      areas[basin] >= Math.max(LEAST_AREA.ofGap * gap * gap, LEAST_AREA.ofInk * size * size) &&
      LEAKS.some((leak, i) => gap <= leak.gap * reach + 2 && thinShares[i][basin] >= LEAST_THIN),
  );
  if (!isLeak.includes(true)) return undefined;
  const closed = copyPlane(plane);
  for (let pixel = 0; pixel < basinAt.length; pixel++) {
    if (basinAt[pixel] > OUTSIDE && isLeak[basinAt[pixel]]) closed.data[pixel] = FULL;
  }
  fillHoles(closed);
  return closed;
}

/**
 * Divides the blank among the places where a disc of the radius has room, along the narrowest openings between
 * them: a watershed of the distance to ink. Undefined if the disc can go everywhere that it has room.
 */
function findBasins({ plane, nearest }: InkMap, radius: number): Basins | undefined {
  const { width, data } = plane;
  const centres = findRegions(discCentres(plane, nearest, radius), 'ink');
  if (centres.length < 2) return undefined;
  const basinAt = indexRegions(centres, data.length);
  const gaps = new Float64Array(centres.length);
  const steps = [-1, 1, -width, width];
  // One queue for each width of opening, served from the widest down.
  const queues = Array.from({ length: Math.ceil(2 * radius) + 1 }, (): number[] => []);
  for (let pixel = width; pixel < data.length - width; pixel++) {
    const isBesideUnclaimed =
      (basinAt[pixel - 1] | basinAt[pixel + 1] | basinAt[pixel - width] | basinAt[pixel + width]) < 0;
    if (basinAt[pixel] >= 0 && isBesideUnclaimed) queues[queues.length - 1].push(pixel);
  }
  for (let opening = queues.length - 1; opening >= 0; opening--) {
    for (const pixel of queues[opening]) {
      const basin = basinAt[pixel];
      for (const step of steps) {
        const next = pixel + step;
        if (data[next] >= HALF || basinAt[next] === basin) continue;
        const room = Math.min(
          opening,
          Math.round(2 * Math.sqrt(squaredDistance(next, nearest[next], width))),
        );
        if (basinAt[next] < 0) {
          basinAt[next] = basin;
          queues[room].push(next);
        } else {
          for (const side of [basin, basinAt[next]]) gaps[side] = Math.max(gaps[side], room);
        }
      }
    }
  }
  return { basinAt, gaps };
}
