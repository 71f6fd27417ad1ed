/** The general edit: other points in place of some vertices. */
import { placeKey, vertexAt, vertexCount } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { spliceRing } from '../geometry/runs';
import type { VertexRun } from '../geometry/runs';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { carryCorners } from './carry-corners';
import { Refusal } from '../refusal';
import { mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import { rowOf } from '../template/template';
import type { Template } from '../template/template';
import { setPoint } from './cells';
import { NO_FOUR_WILL_DO, setCornerIds, setCorners } from './corners';
import { setIds } from './ids';
import { removeEntries } from './layout';
import {
  requireCorners,
  requireCornersAmong,
  requireFinite,
  requireMovableRows,
  requireOutline,
  requireRowCount,
  requireVertex,
} from './preconditions';
import { insertRowsAfter, insertRowsAtStart } from './rows';
import { inOrder } from './text-edit';
import type { TextEdit } from './text-edit';

/** Other points for a run of vertices. A run of none lies before its `first`. */
export interface Replacement extends VertexRun {
  /** x0, y0, x1, y1… */
  readonly points: readonly number[];
  /** Among the vertices of the result. By default, those nearest to the old corners. */
  readonly corners?: Corners;
}

export function replaceVertices(template: Template, replacement: Replacement): TextEdit[] {
  const { first, count } = replacement;
  const before = requireOutline(template);
  requireVertex(template, first);
  if (count !== 0) requireVertex(template, count - 1);
  if (replacement.points.length % 2 !== 0) throw new Refusal('A point lacks its y.');
  const ring = spliceRing(before, replacement, Float64Array.from(replacement.points));
  return reshape(template, ring, replacement.corners);
}

/** Makes the rows list the ring, and changes only those that it must. It makes no crossing. */
export function reshape(template: Template, ring: Points, proposed?: Corners): TextEdit[] {
  const points = requireOutline(template);
  requireFinite(ring);
  requireRowCount(vertexCount(ring));
  if (proposed) requireCornersAmong(proposed, vertexCount(ring));
  if (!isSimplePolygon(ring) && isSimplePolygon(points))
    throw new Refusal('That would make the outline cross itself.');

  const renumbers = ring.length !== points.length;
  if (renumbers) requireMovableRows(template);
  const rows = renumbers ? renumberedRows(template, ring) : movedRows(template, ring);
  // A broken list of corners can be left for later only while the ids stay as they are.
  if (!template.corners && !(renumbers && template.cornerList)) return inOrder(rows);

  const corners = carryCorners({ points, corners: requireCorners(template) }, ring, proposed);
  if (!corners) throw new Refusal(NO_FOUR_WILL_DO);
  const ids = mapCorners(corners, (vertex) => vertex + 1);
  return inOrder([...(renumbers ? setCornerIds(template, ids) : setCorners(template, corners)), ...rows]);
}

function movedRows(template: Template, ring: Points): TextEdit[] {
  return Array.from(template.rows.ids, (_, row) => moveRow(template, row, vertexAt(ring, row))).flat();
}

function moveRow(template: Template, row: number, to: Point): TextEdit[] {
  const { x, y } = vertexAt(template.rows.points, row);
  return x === to.x && y === to.y ? [] : setPoint(template.text, rowOf(template, row), to);
}

/** Between two rows that keep their points, the old rows take new ones, and the rest are added or removed. */
function renumberedRows(template: Template, ring: Points): TextEdit[] {
  const { rows } = template;
  const edits: TextEdit[][] = [];
  const newIds = new Map<number, number>();
  const removed: number[] = [];
  let [row, vertex] = [0, 0];
  for (const [keptRow, keptVertex] of [...keptPoints(rows.points, ring), [rows.count, vertexCount(ring)]]) {
    for (; row < keptRow && vertex < keptVertex; row++, vertex++) {
      newIds.set(row, vertex + 1);
      edits.push(moveRow(template, row, vertexAt(ring, vertex)));
    }
    for (; row < keptRow; row++) removed.push(rows.entries[row]);
    if (vertex < keptVertex) {
      const added = ring.subarray(2 * vertex, 2 * keptVertex);
      edits.push([
        row === 0
          ? insertRowsAtStart(template, added)
          : insertRowsAfter(template, row - 1, vertex + 1, added),
      ]);
    }
    if (keptRow < rows.count) newIds.set(keptRow, keptVertex + 1);
    [row, vertex] = [keptRow + 1, keptVertex + 1];
  }
  return [
    ...edits.flat(),
    ...setIds(template, newIds.keys(), (old) => newIds.get(old) ?? 0),
    ...removeEntries(template, removed),
  ];
}

/** The old and new numbers of the points that both rings have, where they come in the same order. */
function keptPoints(before: Points, after: Points): [number, number][] {
  const oldNumbers = new Map<string, number>();
  for (let old = vertexCount(before) - 1; old >= 0; old--) oldNumbers.set(placeKey(before, old), old);
  const kept: [number, number][] = [];
  for (let vertex = 0, next = 0; vertex < vertexCount(after); vertex++) {
    const place = placeKey(after, vertex);
    const old = place === placeKey(before, next) ? next : (oldNumbers.get(place) ?? -1);
    if (old < next) continue;
    kept.push([old, vertex]);
    next = old + 1;
  }
  return kept;
}
