/** Adding, removing and reordering rows, with their ids and `Corners:` kept right. */
import { vertexAt, vertexCount } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { decimalsOf, roundTo } from '../template/number';
import type { TemplateRow } from '../template/row';
import { MAX_ROWS, MIN_ROWS, allVertices, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { setId, setPoint, spellLike } from './cells';
import { remapCorners } from './corners';
import { setIds } from './ids';
import { lineBreakAt, removeEntries } from './layout';
import { requireCoordinates, requireFinite, requireMovableRows, requireVertex } from './preconditions';
import { Refusal } from '../refusal';
import { applyEdits, inOrder, insert, rewrite } from './text-edit';
import type { TextEdit } from './text-edit';

/**
 * Puts the rows in the given order, each with its extra numbers and notes, and at its place in `points`
 * if those are given. It leaves `Corners:` to the caller.
 */
export function arrangeRows(template: Template, order: readonly number[], points?: Points): TextEdit[] {
  const { text, entries, rows } = template;
  return order.flatMap((vertex, position) => {
    const row = rowOf(template, vertex);
    const edits = setId(text, row, position + 1);
    if (points) edits.push(...setPoint(text, row, vertexAt(points, vertex)));
    if (vertex === position) return edits;
    return rewrite(text, entries.spanOf(rows.entries[position]), applyEdits(text, edits, row));
  });
}

export function reorderRows(template: Template, order: readonly number[]): TextEdit[] {
  const corners = remapCorners(template, (vertex) => order.indexOf(vertex) + 1);
  return inOrder([...corners, ...arrangeRows(template, order)]);
}

export function reverseRows(template: Template): TextEdit[] {
  requireMovableRows(template);
  if (template.rows.count < 2) throw new Refusal('There are no rows to reverse.');
  return reorderRows(template, allVertices(template).reverse());
}

export function insertRow(
  template: Template,
  after: number,
  at = midpointAfter(template, after),
): TextEdit[] {
  requireVertex(template, after);
  requireMovableRows(template);
  requireFinite([at.x, at.y]);
  if (template.rows.count >= MAX_ROWS) throw new Refusal('The template has as many rows as it may.');
  if (template.cornerList?.ids.some(({ id, vertex }) => vertex < 0 && id === template.rows.count + 1)) {
    throw new Refusal('A corner names an id that no row has, and a new row would hide that. Mend it first.');
  }
  const newId = (vertex: number): number => vertex + (vertex > after ? 2 : 1);
  return inOrder([
    ...remapCorners(template, newId),
    ...setIds(template, allVertices(template), newId),
    insertRowsAfter(template, after, after + 2, Float64Array.of(at.x, at.y)),
  ]);
}

export function insertRowsAfter(
  template: Template,
  after: number,
  firstId: number,
  points: Points,
): TextEdit {
  const model = rowOf(template, after);
  const lineBreak = lineBreakAt(template, model.end);
  return insert(model.end, lineBreak + rowsLike(template, model, firstId, points).join(lineBreak));
}

export function insertRowsAtStart(template: Template, points: Points): TextEdit {
  const model = rowOf(template, 0);
  const lineBreak = lineBreakAt(template, model.end);
  const start = template.entries.starts[template.rows.entries[0]];
  return insert(start, rowsLike(template, model, 1, points).join(lineBreak) + lineBreak);
}

/** New rows, spelt and spaced as the model is. */
function rowsLike({ text }: Template, { id, x, y }: TemplateRow, firstId: number, points: Points): string[] {
  const isTight = id && x && y && text.slice(id.end, x.start) === ',' && text.slice(x.end, y.start) === ',';
  return Array.from({ length: vertexCount(points) }, (_, i) =>
    [firstId + i, spellLike(x, points[2 * i]), spellLike(y, points[2 * i + 1])].join(isTight ? ',' : ', '),
  );
}

function midpointAfter(template: Template, vertex: number): Point {
  const [from, to] = [vertex, (vertex + 1) % template.rows.count].map((end) => {
    requireCoordinates(template, end);
    return vertexAt(template.rows.points, end);
  });
  const between = (a: number, b: number): number =>
    roundTo(a / 2 + b / 2, Math.max(decimalsOf(a), decimalsOf(b)) + 1);
  return { x: between(from.x, to.x), y: between(from.y, to.y) };
}

/** A corner whose row goes passes to the nearest vertex that keeps the four in turn. */
export function deleteRows(template: Template, vertices: readonly number[]): TextEdit[] {
  const { rows } = template;
  if (vertices.length === 0) throw new Refusal('Select the vertices to delete first.');
  for (const vertex of vertices) requireVertex(template, vertex);
  requireMovableRows(template);
  const deleted = new Set(vertices);
  if (rows.count - deleted.size < MIN_ROWS) throw new Refusal(`A piece needs at least ${MIN_ROWS} vertices.`);

  let kept = 0;
  const newIds = allVertices(template).map((vertex) => (deleted.has(vertex) ? 0 : ++kept));
  const corners = cornersAfterDeleting(template, deleted);
  return inOrder([
    ...remapCorners(template, (_, place) => newIds[corners[place]]),
    ...setIds(
      template,
      allVertices(template).filter((vertex) => !deleted.has(vertex)),
      (vertex) => newIds[vertex],
    ),
    ...removeEntries(
      template,
      rows.entries.filter((_, vertex) => deleted.has(vertex)),
    ),
  ]);
}

function cornersAfterDeleting({ rows, cornerList }: Template, deleted: ReadonlySet<number>): number[] {
  const corners = cornerList?.ids.map(({ vertex }) => vertex) ?? [];
  corners.forEach((corner, place) => {
    if (!deleted.has(corner)) return;
    const distance = (vertex: number): number =>
      Math.hypot(
        rows.points[2 * vertex] - rows.points[2 * corner],
        rows.points[2 * vertex + 1] - rows.points[2 * corner + 1],
      );
    const neighbours = [1, rows.count - 1].flatMap((step) => {
      let vertex = (corner + step) % rows.count;
      while (deleted.has(vertex) && !corners.includes(vertex)) vertex = (vertex + step) % rows.count;
      return corners.includes(vertex) ? [] : [vertex];
    });
    if (neighbours.length === 0) {
      throw new Refusal(
        `Vertex ${rows.ids[corner]} is a corner, and no vertex beside it could take its place.`,
      );
    }
    corners[place] = neighbours.sort((a, b) => distance(a) - distance(b))[0];
  });
  return corners;
}
