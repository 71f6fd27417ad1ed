import { vertexAt, vertexCount } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { Polyline } from '../geometry/polyline';
import { reversePoints } from '../geometry/transform';
import { CORNER_SLOTS, cornerDirection } from '../template/corners';
import type { Corners } from '../template/corners';
import { layEdge, STANDARD_EDGE } from './edge';
import type { EdgePattern, TabSide } from './edge';
import { laySpokes } from './spokes';
import type { Spoke, SpokeForm } from './spokes';

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Piece extends Cell {
  readonly fun: boolean;
  /** From its top-left corner, towards its top-right. */
  readonly points: Points;
}

export interface Puzzle {
  /** Row by row. */
  readonly pieces: readonly Piece[];
  /** Every edge once, as an open line, but for the fun piece's own sides. */
  readonly cuts: readonly Points[];
  readonly spokes: readonly SpokeForm[];
}

/** A grid edge runs from its node to the right, or down. */
interface GridEdge extends Spoke {
  /** How many of its ends are corners of the fun piece. */
  readonly movedEnds: number;
  /** Close enough to the fun piece for a spoke to reach it. */
  readonly isNear: boolean;
  line: Points;
}

/** The cell that the fun piece takes. */
export function funCell({ columns, rows }: Grid): Cell {
  return { row: (rows - 1) >> 1, column: (columns - 1) >> 1 };
}

/**
 * Cuts a board, in cells, around an outline that already lies on `funCell(grid)`. Each edge is made
 * once and given to both of its pieces, so they fit without a gap.
 */
export function cutPuzzle(
  outline: Points,
  corners: Corners,
  grid: Grid,
  pattern: EdgePattern = STANDARD_EDGE,
): Puzzle {
  const { columns, rows } = grid;
  const fun = funCell(grid);
  const { across, down } = layGrid(outline, corners, grid, pattern);
  const edges = [...across, ...down].flat();

  const spokes = edges.filter((edge) => edge.movedEnds === 1);
  const near = edges.filter((edge) => edge.movedEnds === 0 && edge.isNear);
  const obstacles = [new Polyline(outline, 'closed'), ...near.map((edge) => new Polyline(edge.line))];
  const laid = laySpokes(spokes, obstacles, pattern);
  laid.forEach(({ line }, index) => (spokes[index].line = line));

  const [top, right, bottom, left] = sidesOf(outline, corners);
  across[fun.row][fun.column].line = top;
  down[fun.row][fun.column + 1].line = right;
  across[fun.row + 1][fun.column].line = reversePoints(bottom);
  down[fun.row][fun.column].line = reversePoints(left);

  const pieces = tabulate(rows, columns, (row, column) => ({
    row,
    column,
    fun: row === fun.row && column === fun.column,
    points: joinLines([
      across[row][column].line,
      down[row][column + 1].line,
      reversePoints(across[row + 1][column].line),
      reversePoints(down[row][column].line),
    ]),
  }));
  return {
    pieces: pieces.flat(),
    cuts: edges.filter((edge) => edge.movedEnds < 2).map((edge) => edge.line),
    spokes: laid.map(({ form }) => form),
  };
}

/** The checkerboard's edges, with the fun cell's nodes moved onto the corners. */
function layGrid(
  outline: Points,
  corners: Corners,
  grid: Grid,
  pattern: EdgePattern,
): { across: GridEdge[][]; down: GridEdge[][] } {
  const { columns, rows } = grid;
  const fun = funCell(grid);
  const moved = corners.map((vertex) => vertexAt(outline, vertex));
  const nodes = tabulate<Point>(rows + 1, columns + 1, (y, x) => ({ x, y }));
  nodes[fun.row].splice(fun.column, 2, moved[0], moved[1]);
  nodes[fun.row + 1].splice(fun.column, 2, moved[3], moved[2]);

  const edgeTo = (row: number, column: number, to: Point, side: TabSide): GridEdge => {
    const from = nodes[row][column];
    const movedEnds = Number(moved.includes(from)) + Number(moved.includes(to));
    const isNear = Math.abs(row - fun.row) <= 2 && Math.abs(column - fun.column) <= 2;
    return { from, to, side, movedEnds, isNear, line: layEdge(pattern, from, to, side) };
  };
  // The cell below and to the right of a node has tabs all round if its row + column is even.
  const hasTabs = (row: number, column: number): boolean => (row + column) % 2 === 0;
  return {
    across: tabulate(rows + 1, columns, (row, column) =>
      edgeTo(row, column, nodes[row][column + 1], row % rows === 0 ? 0 : hasTabs(row, column) ? -1 : 1),
    ),
    down: tabulate(rows, columns + 1, (row, column) =>
      edgeTo(row, column, nodes[row + 1][column], column % columns === 0 ? 0 : hasTabs(row, column) ? 1 : -1),
    ),
  };
}

/** From each corner to the next, both included. A vertex that repeats the one before it is left out. */
function sidesOf(outline: Points, corners: Corners): Points[] {
  const count = vertexCount(outline);
  const step = cornerDirection(corners) < 0 ? -1 : 1;
  return CORNER_SLOTS.map((slot) => {
    const edges = (step * (corners[(slot + 1) % 4] - corners[slot]) + count) % count;
    const side = new Float64Array(2 * (edges + 1));
    let length = 0;
    for (let i = 0; i <= edges; i++) {
      const at = 2 * ((corners[slot] + step * i + count) % count);
      if (length > 0 && outline[at] === side[length - 2] && outline[at + 1] === side[length - 1]) continue;
      side[length++] = outline[at];
      side[length++] = outline[at + 1];
    }
    return side.subarray(0, length);
  });
}

/** The ring of lines that each begin where the one before ends. */
function joinLines(lines: readonly Points[]): Points {
  const ring = new Float64Array(lines.reduce((length, line) => length + line.length - 2, 0));
  let length = 0;
  for (const line of lines) {
    ring.set(line.subarray(0, -2), length);
    length += line.length - 2;
  }
  return ring;
}

function tabulate<T>(rows: number, columns: number, make: (row: number, column: number) => T): T[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => make(row, column)),
  );
}
