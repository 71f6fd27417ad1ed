/** Where the Puzzle view's fun pieces lie. All settings made here have placements that fit their grid. */
import { middleCell } from '../../../../core/puzzle/cut';
import type { Cell, Grid } from '../../../../core/puzzle/cut';
import {
  funCapacity,
  placementsFit,
  smallestGridFor,
  spreadFunPieces,
} from '../../../../core/puzzle/placements';
import type { FunPlacement } from '../../../../core/puzzle/placements';
import { GRID_LIMITS } from '../../../../core/puzzle/scene';
import { clamp } from '../../../canvas/viewport';
import type { Size } from '../../../canvas/viewport';
import type { OtherTemplate, ViewSettings } from '../../messages';

export function placementsOf({ placements, grid }: ViewSettings): readonly FunPlacement[] {
  return placements ?? [{ template: 0, ...middleCell(grid) }];
}

/** With the one being edited. */
export function templateCount({ otherTemplates = [] }: ViewSettings): number {
  return otherTemplates.length + 1;
}

/** One piece of each template, as far as they fit. */
export function withGrid(settings: ViewSettings, grid: Grid, seed = 1): ViewSettings {
  const templates = templateCount(settings);
  const count = Math.min(templates, funCapacity(grid));
  const placements = templates > 1 ? spreadFunPieces(grid, { count, templates, seed }) : undefined;
  return { ...settings, grid, placements };
}

/** The grid grows to hold them. */
export function withTemplates(
  settings: ViewSettings,
  otherTemplates: readonly OtherTemplate[],
): ViewSettings {
  const grid = withinLimits(smallestGridFor(otherTemplates.length + 1, settings.grid));
  return withGrid({ ...settings, view: 'puzzle', otherTemplates }, grid);
}

/** About as many cells as before, in the picture's proportions, so that little of it is cropped. */
export function withGridForPicture(settings: ViewSettings, { width, height }: Size): ViewSettings {
  const { least, most } = GRID_LIMITS;
  const sides = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const needed = placementsOf(settings).length;
  const cells = settings.grid.columns * settings.grid.rows;
  const misfit = ({ columns, rows }: Grid): number =>
    4 * Math.abs(Math.log((columns * height) / (rows * width))) +
    Math.abs(Math.log((columns * rows) / cells));
  const grid = sides
    .flatMap((columns) => sides.map((rows) => ({ columns, rows })))
    .filter((candidate) => funCapacity(candidate) >= needed)
    .reduce((best, candidate) => (misfit(candidate) < misfit(best) ? candidate : best), settings.grid);
  return grid === settings.grid ? settings : withGrid(settings, grid);
}

/** The placements once one has moved to a cell, changing places with any that is there. Undefined if it cannot. */
export function moved(
  settings: ViewSettings,
  index: number,
  { row, column }: Cell,
): FunPlacement[] | undefined {
  const before = placementsOf(settings);
  const from = before[index];
  const after = before.map((placement, other) => {
    if (other === index) return { ...placement, row, column };
    return isSameCell(placement, { row, column }) ? { ...from, template: placement.template } : placement;
  });
  return placementsFit(after, settings.grid) ? after : undefined;
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

function withinLimits({ columns, rows }: Grid): Grid {
  const { least, most } = GRID_LIMITS;
  return { columns: clamp(columns, least, most), rows: clamp(rows, least, most) };
}
