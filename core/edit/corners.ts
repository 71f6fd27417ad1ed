/** Edits to the `Corners:` line. */
import { bestCorners } from '../puzzle/best-corners';
import { CORNER_NAMES, cornerDirection, mapCorners } from '../template/corners';
import type { CornerSlot, Corners } from '../template/corners';
import { trimmed } from '../template/lines';
import type { Template } from '../template/template';
import { replaceId } from './cells';
import { addMetadata } from './layout';
import { requireOutline } from './preconditions';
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

/** Names the vertices by their rows' ids as they stand. */
export function setCorners(template: Template, corners: Corners): TextEdit[] {
  return setCornerIds(
    template,
    mapCorners(corners, (vertex) => idOfOnly(template, vertex)),
  );
}

function idOfOnly({ rows: { ids } }: Template, vertex: number): number {
  const id = ids[vertex];
  if (ids.indexOf(id) !== ids.lastIndexOf(id))
    throw new Refusal(`Two rows have id ${id}. Renumber the rows first.`);
  return id;
}

function findBestCorners(template: Template): Corners {
  const corners = bestCorners(requireOutline(template));
  if (!corners) throw new Refusal(NO_FOUR_WILL_DO);
  return corners;
}

export function pickCorners(template: Template): TextEdit[] {
  const edits = setCorners(template, findBestCorners(template));
  if (edits.length === 0) throw new Refusal('These are the best four corners already.');
  return edits;
}

export function makeCorner(template: Template, vertex: number, slot: CornerSlot): TextEdit[] {
  const { text, cornerList: list, rows } = template;
  const id = idOfOnly(template, vertex);
  const held = list?.complete ? list.ids.findIndex((corner) => corner.vertex === vertex) : -1;
  if (held >= 0) throw new Refusal(`Vertex ${id} is the ${CORNER_NAMES[held]} corner already.`);
  // While the line is broken, any step towards mending it is welcome.
  if (list?.complete && !template.corners) return [replaceId(text, list.ids[slot], id)];

  const old = template.corners ?? findBestCorners(template);
  const corners = mapCorners(old, (corner, place) => (place === slot ? vertex : corner));
  if (!cornerDirection(corners)) {
    const [before, after] = [3, 1].map((step) => rows.ids[old[(slot + step) % 4]]);
    throw new Refusal(
      `Vertex ${id} cannot be the ${CORNER_NAMES[slot]} corner, which must lie between the corners at ${before} and ${after}.`,
    );
  }
  return setCorners(template, corners);
}
