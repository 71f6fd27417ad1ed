/** Turns "this outline becomes that one" into the least edits of the text. */
import { pickVertices, placeKey, vertexAt, vertexCount } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { Refusal } from '../refusal';
import type { Corners } from '../template/corners';
import type { TemplateRow } from '../template/row';
import { rowOf } from '../template/template';
import type { Template } from '../template/template';
import { setId, setPoint, spellLike } from './cells';
import { cornersOnTheirRows, remapCorners, setCorners } from './corners';
import { setIds } from './ids';
import { lineBreakAt, removeEntries } from './layout';
import { requireCoordinates, requireFinite, requireMovableRows, requireRowCount } from './preconditions';
import { applyEdits, inOrder, insert, rewrite } from './text-edit';
import type { TextEdit } from './text-edit';

/** What an outline is to become. */
export interface EditedOutline {
  readonly points: Points;
  /** Left out, each corner stays on its row. A corner of -1 stays as it is written. */
  readonly corners?: Corners | null;
  /**
   * For each vertex, the old one whose row it takes over with its notes and extra numbers, or -1 for a new row.
   * Left out, the rows are matched by their places.
   */
  readonly origins?: readonly number[];
  /** No coordinate is written with more, not even trailing zeros. */
  readonly decimals?: number;
}

/** The `origins` of an edit that adds, removes and reorders no row. */
export function sameRows(points: Points): number[] {
  return Array.from({ length: vertexCount(points) }, (_, vertex) => vertex);
}

/** The edit that leaves these vertices, in this order. */
export function pickRows(
  points: Points,
  origins: readonly number[],
): EditedOutline & { origins: readonly number[] } {
  return { points: pickVertices(points, origins), origins };
}

export function keepsRows(before: Points, origins: readonly number[]): boolean {
  return origins.length === vertexCount(before) && origins.every((origin, vertex) => origin === vertex);
}

/** The ids and the `Corners:` line stay right. */
export function reshape(template: Template, edited: EditedOutline): TextEdit[] {
  const { rows, cornerList } = template;
  const { corners, origins = matchVertices(rows.points, edited.points) } = edited;
  if (keepsRows(rows.points, origins)) {
    const moves = origins.flatMap((row) => moveRow(template, row, edited, row));
    return inOrder([...(corners ? setCorners(template, corners) : []), ...moves]);
  }
  requireMovableRows(template);
  requireRowCount(origins.length, rows.count);
  if (cornerList?.ids.some(({ id, vertex }) => vertex < 0 && id > rows.count && id <= origins.length)) {
    throw new Refusal('A corner names an id that no row has, and a new row would hide that. Fix it first.');
  }
  return renumberRows(template, { ...edited, origins });
}

/** As `reshape`, for a caller that knows the ids to be safe to change. */
export function renumberRows(
  template: Template,
  edited: EditedOutline & { readonly origins: readonly number[] },
): TextEdit[] {
  const { text, entries, rows } = template;
  const { points, origins } = edited;
  // The rows that are kept fill their own lines, in their new order.
  const lines = origins.filter((origin) => origin >= 0).sort((a, b) => a - b);
  const edits: TextEdit[][] = [];
  const newIds = new Map<number, number>();
  for (let vertex = 0, filled = 0; vertex < origins.length; vertex++) {
    const row = origins[vertex];
    if (row < 0) {
      const first = vertex;
      while (origins[vertex + 1] < 0) vertex++;
      const added = points.subarray(2 * first, 2 * vertex + 2);
      edits.push([insertRows(template, filled === 0 ? undefined : lines[filled - 1], first + 1, added)]);
    } else if (row === lines[filled++]) {
      newIds.set(row, vertex + 1);
      edits.push(moveRow(template, row, edited, vertex));
    } else {
      const source = rowOf(template, row);
      const changes = [...setId(text, source, vertex + 1), ...moveRow(template, row, edited, vertex)];
      const line = entries.spanOf(rows.entries[lines[filled - 1]]);
      edits.push(rewrite(text, line, applyEdits(text, changes, source)));
    }
  }
  const kept = new Set(lines);
  const corners = edited.corners ?? cornersOnTheirRows(template, origins);
  return inOrder([
    ...remapCorners(template, (_, slot) => corners[slot] + 1),
    ...edits.flat(),
    ...setIds(template, newIds.keys(), (row) => newIds.get(row) ?? 0),
    ...removeEntries(
      template,
      rows.entries.filter((_, row) => !kept.has(row)),
    ),
  ]);
}

/**
 * The `origins` for an outline that has become another. A point that both have, in the same order, keeps its row.
 * Between two such, the old rows take the new points for as long as there are any.
 */
export function matchVertices(before: Points, after: Points): number[] {
  if (before.length === after.length) return sameRows(before);
  const rowsByPlace = new Map<string, number>();
  for (let row = vertexCount(before) - 1; row >= 0; row--) rowsByPlace.set(placeKey(before, row), row);
  const origins: number[] = [];
  let nextRow = 0;
  const fillUpTo = (row: number, vertex: number): void => {
    while (origins.length < vertex) origins.push(nextRow < row ? nextRow++ : -1);
  };
  for (let vertex = 0; vertex < vertexCount(after); vertex++) {
    const place = placeKey(after, vertex);
    const row = place === placeKey(before, nextRow) ? nextRow : (rowsByPlace.get(place) ?? -1);
    if (row < nextRow) continue;
    fillUpTo(row, vertex);
    origins.push(row);
    nextRow = row + 1;
  }
  fillUpTo(vertexCount(before), vertexCount(after));
  return origins;
}

function moveRow(template: Template, row: number, edited: EditedOutline, vertex: number): TextEdit[] {
  const [from, to] = [vertexAt(template.rows.points, row), vertexAt(edited.points, vertex)];
  if (edited.decimals === undefined && Object.is(from.x, to.x) && Object.is(from.y, to.y)) return [];
  requireCoordinates(template, row);
  requireFinite([to.x, to.y]);
  return setPoint(template.text, rowOf(template, row), to, edited.decimals);
}

/** After a row, or else before the first. They are spelt and spaced as that row is. */
function insertRows(
  template: Template,
  after: number | undefined,
  firstId: number,
  points: Points,
): TextEdit {
  requireFinite(points);
  const model = rowOf(template, after ?? 0);
  const separator = isTight(template.text, model) ? ',' : ', ';
  const lineBreak = lineBreakAt(template, model.end);
  const rows = sameRows(points)
    .map((i) => [firstId + i, spellLike(model.x, points[2 * i]), spellLike(model.y, points[2 * i + 1])])
    .map((cells) => cells.join(separator))
    .join(lineBreak);
  return after === undefined
    ? insert(template.entries.starts[template.rows.entries[0]], rows + lineBreak)
    : insert(model.end, lineBreak + rows);
}

function isTight(text: string, { id, x, y }: TemplateRow): boolean {
  return !!id && !!x && !!y && text.slice(id.end, x.start) === ',' && text.slice(x.end, y.start) === ',';
}
