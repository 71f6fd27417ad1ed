import type { Box, Point } from '../../core/geometry/polygon';
import { seededRandom } from '../../core/puzzle/random';
import { clamp, contains } from '../canvas/viewport';
import type { Size } from '../canvas/viewport';
import { overlap } from './board';

/** In cells: from one scattered piece to the next, which leaves room for their tabs. */
const PITCH = 1.5;
/** In cells: a piece with a longer side takes more than one place. */
const LARGEST_IN_ONE_PLACE = 1.75;
const JITTER = 0.08;
/** A table is no narrower than this, nor wider than its inverse. */
const NARROWEST = 0.4;
/** Splitting the editor halves a pane's width, which should not yet move the pieces. */
const MOST_MISMATCH = 2.2;

export interface Scattering {
  /** In cells, with the board in its middle and the board's top-left at the origin. */
  readonly table: Box;
  /** Where the middle of each piece goes. */
  readonly places: readonly Point[];
}

/** The width of the table for this pane, over its height. */
function tableAspect({ width, height }: Size): number {
  return clamp(width / height || 1, NARROWEST, 1 / NARROWEST);
}

/** Whether a table is of about the pane's shape. It is not after a phone has been turned. */
export function suits({ left, top, right, bottom }: Box, pane: Size): boolean {
  const ratio = (right - left) / (bottom - top) / tableAspect(pane);
  return Math.max(ratio, 1 / ratio) < MOST_MISMATCH;
}

/** Shuffled places around the board for pieces of these sizes, on the smallest table that has enough. */
export function scatter(board: Size, sizes: readonly Size[], pane: Size, seed: number): Scattering {
  const aspect = tableAspect(pane);
  for (let height = Math.max(board.height, board.width / aspect) + 0.5; ; height *= 1.02) {
    const [left, top] = [(board.width - aspect * height) / 2, (board.height - height) / 2];
    const table = { left, top, right: board.width - left, bottom: board.height - top };
    const places = assignPlaces(sizes, marginsOf(table, board), seededRandom(seed));
    if (places) return { table, places };
  }
}

/** The table above, below, left and right of the board. */
function marginsOf(table: Box, board: Size): Box[] {
  const beside = -table.top < PITCH ? table : { ...table, top: 0, bottom: board.height };
  return [
    { ...table, bottom: 0 },
    { ...table, top: board.height },
    { ...beside, right: 0 },
    { ...beside, left: board.width },
  ];
}

/** Undefined if there is too little room. Large pieces choose first, and use up the places that they cover. */
function assignPlaces(sizes: readonly Size[], areas: Box[], random: () => number): Point[] | undefined {
  const jitter = (): number => JITTER * (2 * random() - 1);
  let free = areas
    .flatMap(placesIn)
    .map(({ x, y }) => ({ x: x + jitter(), y: y + jitter(), rank: random() }))
    .sort((a, b) => a.rank - b.rank);
  if (free.length < sizes.length) return undefined;
  const taken: Box[] = [];
  const large = new Map<Size, Point>();
  for (const size of sizes.filter(({ width, height }) => Math.max(width, height) > LARGEST_IN_ONE_PLACE)) {
    const place = free.find((candidate) => {
      const box = boxAround(candidate, size);
      return areas.some((area) => encloses(area, box)) && !taken.some((other) => overlap(other, box));
    });
    if (!place) return undefined;
    large.set(size, place);
    taken.push(boxAround(place, size));
    const covered = boxAround(place, { width: size.width + 1, height: size.height + 1 });
    free = free.filter((other) => !contains(covered, other));
  }
  if (free.length < sizes.length - large.size) return undefined;
  let next = 0;
  return sizes.map((size) => large.get(size) ?? free[next++]);
}

function placesIn({ left, top, right, bottom }: Box): Point[] {
  const spread = (from: number, to: number): number[] => {
    const length = Math.floor((to - from) / PITCH);
    return Array.from({ length }, (_, index) => from + ((index + 0.5) * (to - from)) / length);
  };
  return spread(top, bottom).flatMap((y) => spread(left, right).map((x) => ({ x, y })));
}

function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

function encloses(area: Box, { left, top, right, bottom }: Box): boolean {
  return contains(area, { x: left, y: top }) && contains(area, { x: right, y: bottom });
}
