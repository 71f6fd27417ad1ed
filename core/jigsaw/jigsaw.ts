/**
 * From a puzzle file and its templates to the pieces. The fun pieces are cut out of the board, the grid is
 * laid round them, the pieces are brought to size, and the tabs come last, so that none is cut in half.
 */
import { toPoints } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import type { Board, FunTemplate } from '../puzzle/scene';
import { Refusal } from '../refusal';
import { balance } from './balance';
import { areaOf, CutGraph, ringOf } from './cut-graph';
import { findFaults } from './faults';
import type { JigsawFault, JigsawFunPiece } from './faults';
import { layGrid } from './grid-cuts';
import { mainCell } from './main-cell';
import { borderOf, placeOutline, wallsOf } from './outlines';
import type { PuzzleFile } from './puzzle-file';
import { addTabs } from './tabs';

export type { JigsawFault, JigsawFunPiece };

/** By their paths as the puzzle writes them. One that is missing or has errors is left out. */
export type JigsawTemplates = ReadonlyMap<string, FunTemplate>;

/** Without faults, its pieces are simple polygons that cover the board exactly once. */
export interface Jigsaw extends Board {
  readonly view: 'puzzle';
  readonly puzzle: PuzzleFile;
  readonly funPieces: readonly JigsawFunPiece[];
  readonly border: Points;
  readonly faults: readonly JigsawFault[];
}

/** Of all fun pieces together. */
const MOST_VERTICES = 1_000_000;

/** Throws a `Refusal` only if the templates have too many vertices. */
export function cutJigsaw(puzzle: PuzzleFile, templates: JigsawTemplates): Jigsaw {
  const { grid, seed } = puzzle;
  const vertices = puzzle.pieces.reduce(
    (sum, { template }) => sum + (templates.get(template)?.points.length ?? 0) / 2,
    0,
  );
  if (vertices > MOST_VERTICES) {
    const most = MOST_VERTICES.toLocaleString('en');
    throw new Refusal(`The fun pieces have over ${most} vertices together. Place fewer, or simplify them.`);
  }
  const funPieces = puzzle.pieces.flatMap((piece, index) => {
    const template = templates.get(piece.template);
    return template ? { index, template, outline: placeOutline(template.points, piece) } : [];
  });
  const border = borderOf(grid, puzzle.cornerRadius);
  const { faults, sound } = findFaults(puzzle, funPieces, border);
  const outlines = sound.map(({ outline }) => outline);
  const walls = wallsOf(border, outlines);

  const graph = new CutGraph(grid, walls.lines);
  layGrid(graph, grid, seed, outlines);
  balance(graph);
  addTabs(graph, seed);

  const isVertex = (point: Point): boolean => !walls.added.has(point) || graph.edgesFrom(point).length > 1;
  const ordinary = graph
    .faces()
    .filter((face) => areaOf(face) > 0)
    .map((face) => toPoints(face.every(({ twin }) => twin) ? ringOf(face) : ringOf(face).filter(isVertex)));
  const pieces = [...outlines, ...ordinary]
    .map((points, index) => ({ ...mainCell(points), fun: index < outlines.length, points }))
    .sort((a, b) => a.row - b.row || a.column - b.column);
  const cuts = Array.from(graph.cuts, ({ line }) => toPoints(line));
  return {
    view: 'puzzle',
    puzzle,
    width: grid.columns,
    height: grid.rows,
    pieces,
    funPieces,
    cuts,
    border,
    faults,
  };
}
