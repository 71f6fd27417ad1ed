/** A board as a laser or a plotter cuts it. */
import { signedArea } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { reversePoints, scalePoints } from '../geometry/transform';
import { Refusal } from '../refusal';
import { joinLines } from './cut';
import type { Cell, Piece } from './cut';
import type { FunPiece, Scene } from './scene';
import { isNeck, narrowestPart } from './thin-parts';

/** In millimetres from the board's top-left. */
export interface CutPlan {
  readonly width: number;
  readonly height: number;
  /** In the order to cut them. Each is a whole line of the grid, from border to border. */
  readonly paths: readonly Points[];
  /** A ring, to be cut last: until then the sheet holds every piece still. */
  readonly border: Points;
}

const STEPS_PER_MILLIMETRE = 1000;
/** Widths within this factor are one place, measured from the pieces on either side of it. */
const SAME_WIDTH = 1.05;

/** Throws a `Refusal` if the cuts would run through a piece. */
export function planCuts(scene: Scene, width: number): CutPlan {
  requireSoundPieces(scene);
  const scale = width / scene.width;
  const height = round(scale * scene.height);
  const { across, down } = scene.edges;
  const downColumns = down[0].map((_, column) => down.map((row) => row[column]));
  const paths = [...across.slice(1, -1), ...downColumns.slice(1, -1)].map((edges, index) => {
    const path = rounded(scalePoints(joinLines(edges), scale));
    // Each starts on the side where the one before it ended.
    return index % 2 === 0 ? path : reversePoints(path);
  });
  return { width, height, paths, border: Float64Array.of(0, 0, width, 0, width, height, 0, height) };
}

/** The least width of any piece's material, in cells, and the piece that would break there. */
export function narrowestOnBoard({ pieces }: Scene): { width: number; piece: Piece } | undefined {
  const parts = pieces.flatMap((piece) => {
    const gap = narrowestPart(piece.points);
    return gap ? { piece, gap } : [];
  });
  const narrowest = parts.sort((a, b) => a.gap.width - b.gap.width).at(0);
  if (!narrowest) return undefined;
  const { width } = narrowest.gap;
  const neck = parts.find(({ piece, gap }) => gap.width <= SAME_WIDTH * width && isNeck(piece.points, gap));
  return { width, piece: (neck ?? narrowest).piece };
}

/** The fun piece that has a part in shaping this cell's piece, if there is one. */
export function funPieceNear({ funPieces }: Scene, { row, column }: Cell): FunPiece | undefined {
  return funPieces.find((fun) => Math.abs(fun.row - row) <= 1 && Math.abs(fun.column - column) <= 1);
}

/** Pieces that share their edges cover the board exactly once if each is simple and runs clockwise. */
function requireSoundPieces(scene: Scene): void {
  for (const piece of scene.pieces) {
    const cause = funPieceNear(scene, piece);
    if (!cause || (isSimplePolygon(piece.points) && signedArea(piece.points) > 0)) continue;
    const name = cause.template.name ?? 'the fun piece';
    throw new Refusal(`The cuts around ${name} would cross and ruin its piece. Mend its warnings first.`);
  }
}

function round(millimetres: number): number {
  return Math.round(millimetres * STEPS_PER_MILLIMETRE) / STEPS_PER_MILLIMETRE;
}

/** Without the steps of no length that rounding leaves, at which a laser would dwell. */
function rounded(line: Points): Points {
  const steps = line.map(round);
  return steps.filter((_, index) => {
    const x = index & ~1;
    return steps[x] !== steps[x - 2] || steps[x + 1] !== steps[x - 1];
  });
}
