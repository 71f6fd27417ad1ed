/** What a template's preview shows: one fun piece, fitted into a cell as the game might do it. */
import type { Point, Points } from '../geometry/polygon';
import { scalePoints, transformPoints } from '../geometry/transform';
import type { Corners } from '../template/corners';
import { cutPuzzle, middleCell } from './cut';
import type { Grid, Piece } from './cut';
import type { EdgePattern } from './edge';
import { normalizingTransform } from './normalize';
import type { Normalization } from './normalize';

export const VIEWS = ['piece', 'neighbours', 'puzzle'] as const;
export type View = (typeof VIEWS)[number];

export const DEFAULT_VIEW: View = 'neighbours';
export const DEFAULT_GRID: Grid = { columns: 6, rows: 6 };
export const NEIGHBOURS_GRID: Grid = { columns: 3, rows: 3 };
/** The fewest and the most rows or columns of a puzzle. */
export const GRID_LIMITS = { least: 3, most: 30 } as const;

/** The side of the board that a piece lies on alone, in cells: room for the farthest reach. */
const LONE_BOARD = 2;

export interface Outline {
  readonly points: Points;
  /** Null unless they name four vertices in turn. */
  readonly corners: Corners | null;
}

/** A template as a scene needs it: its outline in the file's units, and what names it. */
export interface FunTemplate extends Outline {
  /** Its file. */
  readonly name?: string;
  readonly title?: string | null;
  readonly author?: string | null;
}

export interface SceneOptions {
  readonly view: View;
  /** For the `puzzle` view. */
  readonly grid?: Grid;
  /** An earlier scene's, to hold the scale and position still during a drag. */
  readonly transform?: Normalization;
  readonly pattern?: EdgePattern;
}

/** A template where it lies on a board. */
export interface FunPiece {
  readonly template: FunTemplate;
  readonly outline: Points;
}

/** What a template's preview and a puzzle have in common, in cells from the top left corner. */
export interface Board {
  readonly view: View;
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly pieces: readonly Piece[];
  readonly funPieces: readonly FunPiece[];
  /** Each line once, as an open line, but for the fun pieces' outlines and `border`. */
  readonly cuts: readonly Points[];
  /** A ring. Without it, the border is a rectangle whose sides are among the cuts. */
  readonly border?: Points;
}

/** The template that a piece is made of, if it is a fun piece. */
export function templateOf({ funPieces }: Board, { fun, points }: Piece): FunTemplate | undefined {
  return fun ? (funPieces.find(({ outline }) => outline === points) ?? funPieces[0]).template : undefined;
}

/** Its view is `piece`, whatever was asked for, if there are no corners to cut from. */
export interface Scene extends Board {
  /** The template's ring, vertex for vertex. */
  readonly outline: Points;
  /** From the file's units to the board. */
  readonly transform: Normalization;
}

/** Where the board lies on a surface: a point in cells is at point × scale + (x, y) in pixels. */
export interface Placement extends Point {
  readonly scale: number;
}

export function buildScene(template: FunTemplate, options: SceneOptions): Scene {
  const { points, corners } = template;
  const { view, transform: held, pattern } = options;
  const fit = (centre: Point): Pick<Scene, 'outline' | 'transform' | 'funPieces'> => {
    const transform = held ? { ...held, to: centre } : normalizingTransform(points, corners, centre);
    const outline = transformPoints(transform, points);
    return { outline, transform, funPieces: [{ template, outline }] };
  };
  if (!corners || view === 'piece') {
    const fitted = fit({ x: LONE_BOARD / 2, y: LONE_BOARD / 2 });
    const pieces = [{ row: 0, column: 0, fun: true, points: fitted.outline }];
    return { view: 'piece', width: LONE_BOARD, height: LONE_BOARD, pieces, cuts: [], ...fitted };
  }
  const grid = view === 'puzzle' ? (options.grid ?? DEFAULT_GRID) : NEIGHBOURS_GRID;
  const { row, column } = middleCell(grid);
  const fitted = fit({ x: column + 0.5, y: row + 0.5 });
  const { pieces, cuts } = cutPuzzle(fitted.outline, corners, grid, pattern);
  return { view, width: grid.columns, height: grid.rows, pieces, cuts, ...fitted };
}

/** Points of a scene, in a surface's pixels. */
export function place(points: Points, { scale, x, y }: Placement): Points {
  return scalePoints(points, scale, x, y);
}

export function isView(name: unknown): name is View {
  return VIEWS.some((view) => view === name);
}

export function isGrid({ columns, rows }: Grid): boolean {
  return [columns, rows].every(
    (count) => Number.isInteger(count) && count >= GRID_LIMITS.least && count <= GRID_LIMITS.most,
  );
}
