import { vertexCount } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { scalePoints, transformPoints } from '../geometry/transform';
import { Refusal } from '../refusal';
import type { Corners } from '../template/corners';
import { cutBoard, middleCell } from './cut';
import type { Cell, Grid, GridEdges, Piece } from './cut';
import type { EdgePattern } from './edge';
import { normalizingTransform } from './normalize';
import type { Normalization } from './normalize';
import { placementsFit } from './placements';
import type { FunPlacement } from './placements';

export const VIEWS = ['piece', 'neighbours', 'puzzle'] as const;
export type View = (typeof VIEWS)[number];

export const DEFAULT_VIEW: View = 'neighbours';
export const DEFAULT_GRID: Grid = { columns: 6, rows: 6 };
export const NEIGHBOURS_GRID: Grid = { columns: 3, rows: 3 };
/** The fewest and the most rows or columns of a puzzle. */
export const GRID_LIMITS = { least: 3, most: 30 } as const;

/** The side of the board that a piece lies on alone, in cells: room for the farthest reach. */
const LONE_BOARD = 2;

/** Of all fun pieces on a board together. */
const MOST_VERTICES = 1_000_000;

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
  /** For the `puzzle` view: the templates that placements count from 1. The scene's own is 0. */
  readonly otherTemplates?: readonly FunTemplate[];
  /** For the `puzzle` view. By default, the scene's own template takes the middle cell. */
  readonly placements?: readonly FunPlacement[];
  /** An earlier scene's, to hold the scale and position still during a drag. */
  readonly transform?: Normalization;
  readonly pattern?: EdgePattern;
}

/** A template where it lies on a board. */
export interface FunPiece extends Cell {
  readonly template: FunTemplate;
  /** The template's ring, vertex for vertex. */
  readonly outline: Points;
  /** From the file's units to the board. */
  readonly transform: Normalization;
}

/** What a view shows, in cells from the board's top-left. */
export interface Scene {
  /** `piece`, whatever was asked for, if there are no corners to cut from. */
  readonly view: View;
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly pieces: readonly Piece[];
  /** In the order of their placements. */
  readonly funPieces: readonly FunPiece[];
  /** Every edge once, as an open line, the board's border included. The fun pieces' are their outlines. */
  readonly cuts: readonly Points[];
  /** The cuts and the fun pieces' sides, by their place in the grid. A piece alone has none. */
  readonly edges: GridEdges<Points>;
  /** The outline and transform of the first fun piece made of the scene's own template: the one to edit. */
  readonly outline: Points;
  readonly transform: Normalization;
}

/** Where the board lies on a surface: a point in cells is at point × scale + (x, y) in pixels. */
export interface Placement extends Point {
  readonly scale: number;
}

/** Throws a `Refusal` if the placements do not fit, or leave out the scene's own template. */
export function buildScene(own: FunTemplate, options: SceneOptions): Scene {
  if (!own.corners || options.view === 'piece') return loneScene(own, options.transform);
  const {
    grid = DEFAULT_GRID,
    otherTemplates = [],
    placements = [{ template: 0, ...middleCell(grid) }],
  } = options.view === 'puzzle' ? options : { grid: NEIGHBOURS_GRID };
  if (!placementsFit(placements, grid)) throw new Refusal('The fun pieces do not fit on these cells.');

  const templates = [own, ...otherTemplates];
  requireFewVertices(placements.map(({ template }) => templates.at(template)));
  const funPieces = placements.map(({ template: index, row, column }) => {
    const template = templates.at(index);
    if (!template?.corners)
      throw new Refusal(`${template?.name ?? 'A template'} has no corners to cut from.`);
    const centre = { x: column + 0.5, y: row + 0.5 };
    const placed = normalize(template, centre, index === 0 ? options.transform : undefined);
    return { ...placed, row, column, corners: template.corners };
  });
  const edited = funPieces.find(({ template }) => template === own);
  if (!edited) throw new Refusal(`${own.name ?? 'The template'} has no place on the board.`);

  const { pieces, cuts, edges } = cutBoard(funPieces, grid, options.pattern);
  const { outline, transform } = edited;
  const size = { width: grid.columns, height: grid.rows };
  return { view: options.view, ...size, pieces, funPieces, cuts, edges, outline, transform };
}

function requireFewVertices(placed: readonly (FunTemplate | undefined)[]): void {
  const total = placed.reduce((sum, template) => sum + (template ? vertexCount(template.points) : 0), 0);
  if (total <= MOST_VERTICES) return;
  const most = MOST_VERTICES.toLocaleString('en');
  throw new Refusal(`The fun pieces have over ${most} vertices together. Place fewer, or simplify them.`);
}

function loneScene(template: FunTemplate, held: Normalization | undefined): Scene {
  const placed = normalize(template, { x: LONE_BOARD / 2, y: LONE_BOARD / 2 }, held);
  const { outline, transform } = placed;
  return {
    view: 'piece',
    width: LONE_BOARD,
    height: LONE_BOARD,
    pieces: [{ row: 0, column: 0, fun: true, points: outline }],
    funPieces: [{ ...placed, row: 0, column: 0 }],
    cuts: [],
    edges: { across: [], down: [] },
    outline,
    transform,
  };
}

function normalize(template: FunTemplate, centre: Point, held?: Normalization): Omit<FunPiece, keyof Cell> {
  const { points, corners } = template;
  const transform = held ? { ...held, to: centre } : normalizingTransform(points, corners, centre);
  return { template, transform, outline: transformPoints(transform, points) };
}

/** The fun piece on a cell, if it has one. */
export function funPieceAt({ funPieces }: Scene, { row, column }: Cell): FunPiece | undefined {
  return funPieces.find((piece) => piece.row === row && piece.column === column);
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
