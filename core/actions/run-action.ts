import { carryCorners } from '../edit/carry-corners';
import { cornersOnTheirRows, NO_FOUR_WILL_DO } from '../edit/corners';
import { keepSymmetry } from '../edit/keep-symmetry';
import type { SymmetricEdit } from '../edit/keep-symmetry';
import { mirrorOf } from '../edit/mirror';
import { requireFinite, requireOutline, requireVertex } from '../edit/preconditions';
import { reshape, sameRows } from '../edit/reshape';
import type { EditedOutline } from '../edit/reshape';
import type { TextEdit } from '../edit/text-edit';
import { vertexAt } from '../geometry/polygon';
import { isSimplePolygon } from '../geometry/simple-polygon';
import type { MirrorAxis } from '../geometry/symmetry';
import { Refusal } from '../refusal';
import { mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import type { Template } from '../template/template';
import { SMALLEST_PART, unmetNeed } from './action';
import type { Action } from './action';

export interface ActionArguments {
  /** Vertices count from 0. */
  readonly selection?: readonly number[];
  readonly answer?: number;
  /** Set while Mirror is on. */
  readonly mirror?: MirrorAxis;
}

/** Throws a `Refusal` if the action cannot be done, or changes nothing. */
export function runAction(template: Template, action: Action, given: ActionArguments = {}): TextEdit[] {
  const { rows, corners, cornerList } = template;
  const points = action.worksOn === 'rows' ? rows.points : requireOutline(template);
  const selection = selectionFor(template, action, given.selection ?? []);
  if (action.worksOn === 'simple outline' && !isSimplePolygon(points))
    throw new Refusal('The outline crosses itself or has no area. Fix that first.');

  const mirror = given.mirror && rows.complete ? mirrorOf(points, given.mirror) : undefined;
  const lean = mirror
    ? selection.reduce((sum, vertex) => sum + mirror.axis.sideOf(vertexAt(points, vertex)), 0)
    : 0;
  const complete = (edit: SymmetricEdit): EditedOutline => {
    const cornered = { ...edit, corners: edit.corners ?? cornersAfter(template, edit) };
    return mirror ? keepSymmetry({ points, corners }, cornered, mirror, Math.sign(lean) || -1) : cornered;
  };
  const namedCorners = cornerList?.complete ? cornerList.ids.map(({ vertex }) => vertex) : undefined;
  const answer = given.answer ?? action.usual ?? 0;
  const context = { selection, answer, ids: rows.ids, namedCorners, axis: mirror?.axis, complete };
  const edited = complete(action.run({ points, corners }, context));

  if (action.worksOn !== 'rows') {
    requireFinite(edited.points);
    if (!isSimplePolygon(edited.points) && isSimplePolygon(points))
      throw new Refusal('That would make the outline cross itself.');
  }
  const edits = reshape(template, edited);
  if (edits.length === 0) throw new Refusal(action.unchanged ?? 'There is nothing to change.');
  return edits;
}

function selectionFor(template: Template, action: Action, given: readonly number[]): number[] {
  const selection = action.selection ? [...new Set(given)].sort((a, b) => a - b) : [];
  for (const vertex of selection) requireVertex(template, vertex);
  const unmet = unmetNeed(action, selection.length);
  if (unmet) throw new Refusal(unmet);
  const isAll = !action.selection || (action.selection === 'any' && selection.length < SMALLEST_PART);
  return isAll ? sameRows(template.rows.points) : selection;
}

/** Null while the `Corners:` line is broken, which leaves each of its ids to its row. */
function cornersAfter(template: Template, { points, origins }: EditedOutline): Corners | null {
  const { corners, rows } = template;
  if (!corners) return null;
  if (origins) {
    const onRows = cornersOnTheirRows(template, origins);
    return mapCorners(corners, (_, slot) => onRows[slot]);
  }
  const carried = carryCorners({ points: rows.points, corners }, points);
  if (!carried) throw new Refusal(NO_FOUR_WILL_DO);
  return carried;
}
