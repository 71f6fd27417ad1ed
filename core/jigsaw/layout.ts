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

/** In cells. A fun piece is larger than an ordinary one, and a word is high enough to be read. */
const USUAL = { area: 1.7, shorterSide: 1.15, leastSize: 0.5, mostSize: 5 };
/** In cells: the room to leave for ordinary pieces between a fun piece and the next, or the border. */
const MARGIN = 0.56;
/** A picture's subject is most often in its middle, this share of each side, which stays free if it can. */
const MIDDLE = 0.3;

/** A template's upright box at its usual size. */
interface UprightBox {
  readonly size: number;
  readonly width: number;
  readonly height: number;
}

/** Where a footprint goes, and by what factor it could grow there. */
interface Spot extends Point {
  readonly room: number;
}

/** The grid of about so many pieces that crops the least from the picture. */
export function gridFor(picture: PictureSize, pieces: number): Grid {
  const { least, most } = PUZZLE_LIMITS.side;
  const factor = (a: number, b: number): number => Math.max(a / b, b / a);
  const miss = ({ columns, rows }: Grid): number =>
    factor(columns * rows, pieces) * factor(columns / rows, picture.width / picture.height);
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
  return roomAlong(columns) * roomAlong(rows);
}

function roomAlong(cells: number): number {
  return Math.max(1, Math.floor((cells - 1) / 2));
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
 * Places for more fun pieces, one for each path: evenly over an empty board, or else each in the emptiest
 * place. On a crowded board they come out smaller, and at last overlap.
 */
export function spreadPieces(
  { grid, seed, pieces }: Pick<PuzzleFile, 'grid' | 'seed' | 'pieces'>,
  paths: readonly string[],
  templates: JigsawTemplates,
): PlacedPiece[] {
  const outlineOf = (piece: PlacedPiece): Points =>
    placeOutline(templates.get(piece.template)?.points ?? UNIT_SQUARE, piece);
  const upright = paths.map((template) => ({
    template,
    x: 0,
    y: 0,
    size: 1,
    ...uprightPose(templates.get(template)),
  }));
  const footprints = upright.map((piece) => footprintOf(outlineOf(piece)));
  const sparesMiddle = 3 * (pieces.length + paths.length) <= roomFor(grid);
  const spots = pieces.length === 0 ? evenSpots(grid, footprints, seed, sparesMiddle) : [];
  const taken = pieces.map((piece) => boundingBox(outlineOf(piece)));
  return footprints.map((footprint, index) => {
    const { x, y, room } = spots.at(index) ?? emptiestSpot(grid, footprint, taken, sparesMiddle);
    const size = Math.max(USUAL.leastSize, Math.min(1, room) * footprint.size);
    const round = (value: number): number => Math.round(value * 100) / 100;
    const piece = { ...upright[index], x: round(x), y: round(y), size: round(size) };
    taken.push(boundingBox(outlineOf(piece)));
    return piece;
  });
}

/** Of a centred outline of size 1. */
function footprintOf(outline: Points): UprightBox {
  const { right, bottom } = boundingBox(outline);
  const sizes = [
    Math.sqrt(USUAL.area / signedArea(outline)),
    USUAL.shorterSide / 2 / Math.min(right, bottom),
  ];
  const size = Math.min(Math.max(DEFAULT_PIECE_SIZE, ...sizes), USUAL.mostSize);
  return { size, width: 2 * right * size, height: 2 * bottom * size };
}

/** Stands a template up as its preview does, by the names of its corners. */
function uprightPose(template: FunTemplate | undefined): Pick<PlacedPiece, 'angle' | 'mirror'> {
  const { xy, yy, mirrors } = template?.corners
    ? orientationOf(template.points, template.corners)
    : UNCHANGED;
  return { angle: yy === 0 ? -90 * xy : 90 - 90 * yy, mirror: mirrors };
}

function isInMiddle({ x, y }: Point, { columns, rows }: Grid): boolean {
  return Math.max(Math.abs(x / columns - 0.5), Math.abs(y / rows - 0.5)) < MIDDLE / 2;
}

/** Divides the board into bands, and each band into a share for each footprint, by its width. */
function evenSpots(
  grid: Grid,
  footprints: readonly UprightBox[],
  seed: number,
  sparesMiddle: boolean,
): Spot[] {
  const { columns, rows } = grid;
  const count = footprints.length;
  const random = seededRandom(seed);
  const squarest = Math.min(Math.round(0.2 + Math.sqrt((count * rows) / columns)), roomAlong(rows), count);
  const bands = Math.max(squarest, Math.ceil(count / roomAlong(columns)));
  const bandHeight = (rows - MARGIN) / bands;
  const spots = Array.from({ length: bands }, (_, band) => {
    const members = footprints.slice(
      Math.floor((band * count) / bands),
      Math.floor(((band + 1) * count) / bands),
    );
    const widths = members.reduce((sum, { width }) => sum + width, 0);
    const free = columns - (members.length + 1) * MARGIN;
    const [factor, slack] = [Math.min(1, free / widths), Math.max(0, free - widths) / members.length];
    let left = MARGIN;
    return members.map(({ width, height }) => {
      const stray = (play: number): number => (Math.max(0, play) * (random() - 0.5)) / 2;
      const x = left + (factor * width + slack) / 2 + stray(slack);
      const y = MARGIN / 2 + (band + 0.5) * bandHeight + stray(bandHeight - MARGIN - height);
      left += factor * width + slack + MARGIN;
      return { x, y, room: Math.min(factor, (bandHeight - MARGIN) / height) };
    });
  }).flat();
  const middle = sparesMiddle ? spots.findIndex((spot) => isInMiddle(spot, grid)) : -1;
  if (middle < 0) return spots;
  // A stand-in takes that spot, and the others move up.
  return evenSpots(grid, footprints.toSpliced(middle, 0, footprints[middle]), seed, false).toSpliced(
    middle,
    1,
  );
}

function emptiestSpot(
  grid: Grid,
  { width, height }: UprightBox,
  taken: readonly Box[],
  sparesMiddle: boolean,
): Spot {
  const { columns, rows } = grid;
  const step = Math.sqrt(columns * rows) / 40;
  let best = { x: columns / 2, y: rows / 2, room: -Infinity };
  for (let y = step; y < rows; y += step) {
    for (let x = step; x < columns; x += step) {
      const across = (gap: number): number => (2 * (gap - MARGIN)) / width;
      const down = (gap: number): number => (2 * (gap - MARGIN)) / height;
      let room = Math.min(across(Math.min(x, columns - x)), down(Math.min(y, rows - y)));
      if (sparesMiddle && isInMiddle({ x, y }, grid)) room = Math.min(room, 1);
      for (const { left, top, right, bottom } of taken) {
        room = Math.min(
          room,
          Math.max(across(Math.max(left - x, x - right)), down(Math.max(top - y, y - bottom))),
        );
      }
      if (room > best.room) best = { x, y, room };
    }
  }
  return best;
}
