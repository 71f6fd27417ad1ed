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

export interface GridCut {
  /** Row by row. */
  readonly pieces: readonly Piece[];
  /** Every edge once, as an open line, but for the fun piece's own sides. */
  readonly cuts: readonly Points[];
  readonly spokes: readonly SpokeForm[];
}

/** Edges by the row and column of the node that they leave, to the right or down. */
interface GridEdges {
  readonly across: readonly (readonly GridEdge[])[];
  readonly down: readonly (readonly GridEdge[])[];
}

interface GridEdge extends Spoke {
  /** How many of its ends are corners of the fun piece. */
  readonly movedEnds: number;
  line: Points;
}

/** Above or left of the middle, where a side's count is even. */
export function middleCell({ columns, rows }: Grid): Cell {
  return { row: (rows - 1) >> 1, column: (columns - 1) >> 1 };
}

/**
 * Cuts a board around an outline that already lies on `middleCell(grid)`. Each edge is made once and given
 * to both of its pieces, so they fit without a gap.
 */
export function cutPuzzle(outline: Points, corners: Corners, grid: Grid, pattern = STANDARD_EDGE): GridCut {
  const middle = middleCell(grid);
  const edges = layGrid(
    grid,
    corners.map((vertex) => vertexAt(outline, vertex)),
    pattern,
  );
  const spokes = fitFunPiece(middle, outline, corners, edges, pattern);
  const { across, down } = edges;
  const pieces = tabulate(grid.rows, grid.columns, (row, column) => ({
    row,
    column,
    fun: row === middle.row && column === middle.column,
    points: joinLines([
      across[row][column].line,
      down[row][column + 1].line,
      reversePoints(across[row + 1][column].line),
      reversePoints(down[row][column].line),
    ]).subarray(0, -2),
  }));
  const cuts = [...across, ...down].flat().filter((edge) => edge.movedEnds < 2);
  return { pieces: pieces.flat(), cuts: cuts.map(({ line }) => line), spokes };
}

/** The checkerboard's edges, with the nodes of the middle cell moved onto the fun piece's corners. */
function layGrid({ columns, rows }: Grid, moved: readonly Point[], pattern: EdgePattern): GridEdges {
  const nodes = tabulate<Point>(rows + 1, columns + 1, (y, x) => ({ x, y }));
  const middle = middleCell({ columns, rows });
  nodes[middle.row].splice(middle.column, 2, moved[0], moved[1]);
  nodes[middle.row + 1].splice(middle.column, 2, moved[3], moved[2]);

  const edgeTo = (row: number, column: number, to: Point, side: TabSide): GridEdge => {
    const from = nodes[row][column];
    const movedEnds = Number(moved.includes(from)) + Number(moved.includes(to));
    return { from, to, side, movedEnds, line: layEdge(pattern, from, to, side) };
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

/** Gives the edges of the fun piece's cell its sides, and lays its spokes within its eight neighbours. */
function fitFunPiece(
  { row, column }: Cell,
  outline: Points,
  corners: Corners,
  { across, down }: GridEdges,
  pattern: EdgePattern,
): SpokeForm[] {
  const near = [
    ...across.slice(row - 1, row + 3).flatMap((edges) => edges.slice(column - 1, column + 2)),
    ...down.slice(row - 1, row + 2).flatMap((edges) => edges.slice(column - 1, column + 3)),
  ];
  const spokes = near.filter((edge) => edge.movedEnds === 1);
  const fixed = near.filter((edge) => edge.movedEnds === 0).map((edge) => new Polyline(edge.line));
  const laid = laySpokes(spokes, [new Polyline(outline, 'closed'), ...fixed], pattern);
  laid.forEach(({ line }, index) => (spokes[index].line = line));

  const [top, right, bottom, left] = sidesOf(outline, corners);
  across[row][column].line = top;
  down[row][column + 1].line = right;
  across[row + 1][column].line = reversePoints(bottom);
  down[row][column].line = reversePoints(left);
  return laid.map(({ form }) => form);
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

/** One open line from lines that each begin where the one before ends. */
export function joinLines(lines: readonly Points[]): Points {
  const joined = new Float64Array(lines.reduce((length, line) => length + line.length - 2, 2));
  let length = 0;
  for (const line of lines) {
    joined.set(line, length);
    length += line.length - 2;
  }
  return joined;
}

function tabulate<T>(rows: number, columns: number, make: (row: number, column: number) => T): T[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => make(row, column)),
  );
}
