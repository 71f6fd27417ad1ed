/** First choices for a new puzzle: its grid, and where its fun pieces go. */
import type { PictureSize } from '../geometry/pixels';
import { boundingBox, signedArea } from '../geometry/polygon';
import type { Box, Point, Points } from '../geometry/polygon';
import type { Grid } from '../puzzle/cut';
import { orientationOf, UNCHANGED } from '../puzzle/normalize';
import { seededRandom } from '../puzzle/random';
import type { FunTemplate } from '../puzzle/scene';
import type { JigsawTemplates } from './jigsaw';
import { placeOutline, UNIT_SQUARE } from './outlines';
import { completePuzzle, DEFAULT_PIECE_SIZE, PUZZLE_LIMITS } from './puzzle-file';
import type { PlacedPiece, PuzzleFile, WrittenPuzzle } from './puzzle-file';

/** In cells. A fun piece is a little larger than an ordinary one, so that it stands out. */
const FUN_AREA = 1.7;
const LARGEST_SIZE = 5;
/** In cells: the room to leave for ordinary pieces between a fun piece and the next, or the border. */
const MARGIN = 0.55;
const RELAXATIONS = 25;

/** The grid of about so many pieces that crops the least from the picture. */
export function gridFor(picture: PictureSize, pieces: number): Grid {
  const { least, most } = PUZZLE_LIMITS.side;
  const factor = (a: number, b: number): number => Math.max(a / b, b / a);
  const miss = ({ columns, rows }: Grid): number =>
    factor(columns * rows, pieces) * factor(columns / rows, picture.width / picture.height) ** 2;
  let best: Grid = { columns: least, rows: least };
  for (let columns: number = least; columns <= most; columns++) {
    for (let rows: number = least; rows <= most; rows++) {
      if (miss({ columns, rows }) < miss(best)) best = { columns, rows };
    }
  }
  return best;
}

/** How many fun pieces of a usual size have room on a grid. */
export function roomFor({ columns, rows }: Grid): number {
  return Math.max(1, Math.floor((columns - 1) / 2)) * Math.max(1, Math.floor((rows - 1) / 2));
}

/** A puzzle with a fun piece for each path. */
export function newPuzzle(
  fields: Omit<WrittenPuzzle, 'version' | 'pieces'>,
  paths: readonly string[],
  templates: JigsawTemplates,
): PuzzleFile {
  const empty = completePuzzle({ version: 1, ...fields });
  return { ...empty, pieces: spreadPieces(empty, paths, templates) };
}

/**
 * Places for more fun pieces, one for each path, spread evenly over the room that the puzzle's own pieces
 * leave. On a crowded board they come out smaller, and at last overlap.
 */
export function spreadPieces(
  puzzle: Pick<PuzzleFile, 'grid' | 'seed' | 'pieces'>,
  paths: readonly string[],
  templates: JigsawTemplates,
): PlacedPiece[] {
  const { grid, pieces } = puzzle;
  const pointsOf = (path: string): Points => templates.get(path)?.points ?? UNIT_SQUARE;
  const taken = pieces.map((piece) => boundingBox(placeOutline(pointsOf(piece.template), piece)));
  const centres = spreadCentres(puzzle, paths.length);
  const poses = paths.map((path) => uprightPose(templates.get(path)));
  const shapes = paths.map((path, index) =>
    placeOutline(pointsOf(path), { x: 0, y: 0, size: 1, ...poses[index] }),
  );
  const boxes = shapes.map(boundingBox);
  const wanted = shapes.map((shape, index) => {
    const { right, bottom } = boxes[index];
    const fitting = Math.min((grid.columns / 2 - MARGIN) / right, (grid.rows / 2 - MARGIN) / bottom);
    const usual = Math.max(DEFAULT_PIECE_SIZE, Math.sqrt(FUN_AREA / signedArea(shape)));
    const size = Math.min(usual, LARGEST_SIZE, fitting);
    const within = (value: number, half: number, length: number): number =>
      Math.max(half + MARGIN, Math.min(value, length - half - MARGIN));
    const x = within(centres[index].x, size * right, grid.columns);
    const y = within(centres[index].y, size * bottom, grid.rows);
    return { x, y, size, across: size * right, down: size * bottom };
  });
  return wanted.map((own, index) => {
    const { x, y, across, down } = own;
    // Two new pieces that crowd each other shrink by the same factor.
    const beside = (other: typeof own): number =>
      Math.max(
        (Math.abs(x - other.x) - MARGIN) / (across + other.across),
        (Math.abs(y - other.y) - MARGIN) / (down + other.down),
      );
    const outside = ({ left, top, right, bottom }: Box): number =>
      Math.max(
        (Math.max(left - x, x - right) - MARGIN) / across,
        (Math.max(top - y, y - bottom) - MARGIN) / down,
      );
    const factor = Math.min(1, ...wanted.filter((other) => other !== own).map(beside), ...taken.map(outside));
    const size = Math.max(factor * own.size, 0.5);
    const round = (value: number): number => Math.round(value * 100) / 100;
    return { template: paths[index], x: round(x), y: round(y), size: round(size), ...poses[index] };
  });
}

/** Stands a template up as its preview does, by the names of its corners. */
function uprightPose(template: FunTemplate | undefined): Pick<PlacedPiece, 'angle' | 'mirror'> {
  const { xy, yy, mirrors } = template?.corners
    ? orientationOf(template.points, template.corners)
    : UNCHANGED;
  return { angle: yy === 0 ? -90 * xy : 90 - 90 * yy, mirror: mirrors };
}

/** Lloyd's relaxation: again and again, each new centre moves to the middle of the area nearest to it. */
function spreadCentres(
  { grid, seed, pieces }: Pick<PuzzleFile, 'grid' | 'seed' | 'pieces'>,
  count: number,
): Point[] {
  const { columns, rows } = grid;
  const random = seededRandom(seed);
  const total = pieces.length + count;
  // A picture's subject is most often in the middle, so that stays free while there is room.
  const fixed = [...pieces, ...(3 * total <= roomFor(grid) ? [{ x: columns / 2, y: rows / 2 }] : [])];
  const samples = gridPoints(grid, Math.ceil(Math.sqrt((40 * (total + 10)) / (columns * rows))));
  const sites: Point[] = [...fixed];
  while (sites.length < fixed.length + count) {
    const tries = Array.from({ length: 10 }, () => ({
      x: columns * (0.1 + 0.8 * random()),
      y: rows * (0.1 + 0.8 * random()),
    }));
    const rooms = tries.map((point) => nearestOf(sites, point).squared);
    sites.push(tries[rooms.indexOf(Math.max(...rooms))]);
  }
  for (let round = 0; round < RELAXATIONS; round++) {
    const sums = sites.map(() => ({ x: 0, y: 0, count: 0 }));
    for (const sample of sites.length > 0 ? samples : []) {
      const sum = sums[nearestOf(sites, sample).index];
      sum.x += sample.x;
      sum.y += sample.y;
      sum.count++;
    }
    sums.forEach(({ x, y, count }, index) => {
      if (index >= fixed.length && count > 0) sites[index] = { x: x / count, y: y / count };
    });
  }
  return sites.slice(fixed.length);
}

function gridPoints({ columns, rows }: Grid, perCell: number): Point[] {
  return Array.from({ length: columns * rows * perCell * perCell }, (_, index) => ({
    x: ((index % (columns * perCell)) + 0.5) / perCell,
    y: (Math.floor(index / (columns * perCell)) + 0.5) / perCell,
  }));
}

function nearestOf(sites: readonly Point[], { x, y }: Point): { index: number; squared: number } {
  const nearest = { index: 0, squared: Infinity };
  for (let index = 0; index < sites.length; index++) {
    const [dx, dy] = [sites[index].x - x, sites[index].y - y];
    if (dx * dx + dy * dy < nearest.squared) Object.assign(nearest, { index, squared: dx * dx + dy * dy });
  }
  return nearest;
}
