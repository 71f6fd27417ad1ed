import type { Box, Point } from '../../core/geometry/polygon';
import { seededRandom } from '../../core/puzzle/random';
import { clamp } from '../canvas/viewport';
import type { Size } from '../canvas/viewport';

/** In cells: from one scattered piece to the next, which leaves room for their tabs. */
const PITCH = 1.45;
const JITTER = 0.12;
/** A table is no narrower than this, nor wider than its inverse. */
const NARROWEST = 0.4;

export interface Layout {
  /** In cells, with the board in its middle and the board's top-left at the origin. */
  readonly table: Box;
  /** Where the middle of each piece goes. */
  readonly places: readonly Point[];
}

/** Shuffled places around an empty board, on the smallest table of about this shape that has enough. */
export function scatter(board: Size, shape: Size, seed: number): Layout {
  const count = board.width * board.height;
  const aspect = clamp(shape.width / shape.height || 1, NARROWEST, 1 / NARROWEST);
  let layout: Layout;
  let height = Math.max(board.height, board.width / aspect) + 0.5;
  do {
    layout = placesAround(board, { width: aspect * height, height });
    height *= 1.02;
  } while (layout.places.length < count);

  const random = seededRandom(seed);
  const jitter = (): number => JITTER * (2 * random() - 1);
  const places = layout.places
    .map(({ x, y }) => ({ x: x + jitter(), y: y + jitter(), rank: random() }))
    .sort((a, b) => a.rank - b.rank);
  return { table: layout.table, places: places.slice(0, count) };
}

function placesAround(board: Size, { width, height }: Size): Layout {
  const left = (board.width - width) / 2;
  const top = (board.height - height) / 2;
  const table = { left, top, right: left + width, bottom: top + height };
  const places = [
    ...placesIn({ ...table, bottom: 0 }),
    ...placesIn({ ...table, top: board.height }),
    ...placesIn({ ...besideRows(table, board), right: 0 }),
    ...placesIn({ ...besideRows(table, board), left: board.width }),
  ];
  return { table, places };
}

/** The table's full height if nothing fits above the board, and otherwise only the board's. */
function besideRows(table: Box, board: Size): Box {
  return -table.top < PITCH ? table : { ...table, top: 0, bottom: board.height };
}

function placesIn({ left, top, right, bottom }: Box): Point[] {
  const spread = (from: number, to: number): number[] => {
    const length = Math.floor((to - from) / PITCH);
    return Array.from({ length }, (_, index) => from + ((index + 0.5) * (to - from)) / length);
  };
  return spread(top, bottom).flatMap((y) => spread(left, right).map((x) => ({ x, y })));
}
