import type { Point } from '../../../core/geometry/polygon';
import { roundTo } from '../../../core/template/number';
import type { Pointer } from '../../canvas/input';
import { decimalsFor, nearestMultiple, roundStep } from './precision';
import type { Projection } from './projection';

/** In pixels. */
const GRID_SPACING = 16;
const REACH = 4;
/** Lining up with a neighbour makes a level or upright edge, which is most often what is meant. */
const NEIGHBOUR_REACH = 6;

/** Points, in the file's units, whose x and y attract. */
export interface SnapTargets {
  readonly neighbours: readonly Point[];
  readonly others: readonly Point[];
}

export interface Snapped {
  /** In the file's units, fit to be written. */
  readonly point: Point;
  /** The vertices that it lines up with. */
  readonly guides: readonly Point[];
}

/** In the file's units. */
export function gridStep({ pixelsPerUnit }: Projection): number {
  return roundStep(GRID_SPACING, pixelsPerUnit);
}

/** Where a vertex goes for this pointer. */
export function snap(pointer: Pointer, projection: Projection, targets: SnapTargets): Snapped {
  const raw = projection.toFile(pointer);
  const guides: Point[] = [];
  const along = (axis: 'x' | 'y'): number => {
    const rounded = roundTo(raw[axis], decimalsFor(projection.pixelsPerUnit));
    if (!projection.snapping || pointer.free) return rounded;

    const gap = (value: number): number => Math.abs(value - raw[axis]) * projection.pixelsPerUnit;
    const nearest = (points: readonly Point[], reach: number): Point | undefined => {
      let best: Point | undefined;
      for (const point of points) if (gap(point[axis]) < (best ? gap(best[axis]) : reach)) best = point;
      return best;
    };
    const gridLine = nearestMultiple(raw[axis], gridStep(projection));
    const magnet =
      nearest(targets.neighbours, NEIGHBOUR_REACH) ?? nearest(targets.others, Math.min(REACH, gap(gridLine)));
    if (!magnet) return gap(gridLine) < REACH ? gridLine : rounded;
    guides.push(magnet);
    return magnet[axis];
  };
  return { point: { x: along('x'), y: along('y') }, guides };
}
