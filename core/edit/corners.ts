/** Edits to the `Corners:` line. */
import { distance, vertexAt } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { bestCorners } from '../puzzle/best-corners';
import { mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import { trimmed } from '../template/lines';
import type { Template } from '../template/template';
import { replaceId } from './cells';
import { addMetadata } from './layout';
import { Refusal } from '../refusal';
import { insert, replace } from './text-edit';
import type { TextEdit } from './text-edit';

export const NO_FOUR_WILL_DO =
  'No four of these vertices will do as corners. Add a vertex where the shape lacks one, or undo a crossing.';

/** Gives each corner that has a row the id that `newId` has for that row. */
export function remapCorners(
  { text, cornerList }: Template,
  newId: (vertex: number, place: number) => number,
): TextEdit[] {
  return (cornerList?.ids ?? []).flatMap((corner, place) => {
    const id = corner.vertex < 0 ? corner.id : newId(corner.vertex, place);
    return corner.vertex < 0 || id === corner.id ? [] : [replaceId(text, corner, id)];
  });
}

/** Writes the four ids, changing no more of an existing line than it must. */
export function setCornerIds(template: Template, ids: Corners): TextEdit[] {
  const { text, cornerList: list } = template;
  if (!list) return [addMetadata(template, [`Corners: ${ids.join(',')}`])];
  if (list.complete) {
    return list.ids.flatMap((corner, slot) =>
      corner.id === ids[slot] ? [] : [replaceId(text, corner, ids[slot])],
    );
  }
  const { value, name } = list.line;
  if (value.start === value.end) return [replace({ start: name.end, end: value.end }, ` ${ids.join(',')}`)];
  const old = trimmed(text, { start: value.start, end: list.remark?.start ?? value.end });
  return [old.start < old.end ? replace(old, ids.join(',')) : insert(value.start, `${ids.join(',')} `)];
}

/** Names the vertices by their rows' ids as they stand. A vertex of -1 leaves that corner as it is written. */
export function setCorners(template: Template, corners: Corners): TextEdit[] {
  const written = template.cornerList?.complete ? template.cornerList.ids : undefined;
  const ids = mapCorners(corners, (vertex, slot) =>
    written && (vertex < 0 || vertex === written[slot].vertex)
      ? written[slot].id
      : idOfOnly(template, vertex),
  );
  return setCornerIds(template, ids);
}

function idOfOnly({ rows: { ids } }: Template, vertex: number): number {
  const id = ids[vertex];
  if (ids.indexOf(id) !== ids.lastIndexOf(id))
    throw new Refusal(`Two rows have id ${id}. Renumber the rows first.`);
  return id;
}

export function requireBestCorners(points: Points): Corners {
  if (points.some(Number.isNaN)) throw new Refusal('A row lacks a coordinate. Fix it first.');
  const corners = bestCorners(points);
  if (!corners) throw new Refusal(NO_FOUR_WILL_DO);
  return corners;
}

/**
 * For each id of the `Corners:` line, the new vertex that takes over its row, or -1 if it names no row. A corner
 * whose row goes passes to the nearer of the vertices beside it.
 */
export function cornersOnTheirRows({ rows, cornerList }: Template, origins: readonly number[]): number[] {
  const kept = new Set(origins);
  const corners = cornerList?.ids.map(({ vertex }) => vertex) ?? [];
  corners.forEach((corner, slot) => {
    if (corner < 0 || kept.has(corner)) return;
    const neighbours = [1, rows.count - 1].flatMap((step) => {
      let row = (corner + step) % rows.count;
      while (!kept.has(row) && !corners.includes(row)) row = (row + step) % rows.count;
      return corners.includes(row) ? [] : [row];
    });
    if (neighbours.length === 0)
      throw new Refusal(
        `Vertex ${rows.ids[corner]} is a corner, and no vertex beside it could take its place.`,
      );
    const gapTo = (row: number): number =>
      distance(vertexAt(rows.points, row), vertexAt(rows.points, corner));
    corners[slot] = neighbours.sort((a, b) => gapTo(a) - gapTo(b))[0];
  });
  return corners.map((row) => (row < 0 ? -1 : origins.indexOf(row)));
}
