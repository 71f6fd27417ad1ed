import type { Symmetry } from '../geometry/transform';
import { foreignKind } from '../template/recognize';
import { allVertices } from '../template/template';
import type { Template } from '../template/template';
import { keepAligned } from './alignment';
import { makeCorner, pickCorners } from './corners';
import type { Intent } from './intent';
import { setOutline } from './outline';
import { requireCorners, requireMovableRows, requireStillReadable, requireVertex } from './preconditions';
import { Refusal } from '../refusal';
import { attempt } from './attempt';
import type { Attempt } from './attempt';
import { replaceVertices } from './replace';
import { deleteRows, insertRow, reorderRows, reverseRows } from './rows';
import { moveVertices, normalizeCoordinates, orientPiece, roundCoordinates, simplifyRows } from './shape';
import { addKnobRows, makeRowsSymmetric, rotateRows, smoothRows, thickenRows } from './shaping/rows';
import type { TextEdit } from './text-edit';

const FLIPS: Record<'horizontal' | 'vertical', Symmetry> = {
  horizontal: { xx: -1, xy: 0, yx: 0, yy: 1 },
  vertical: { xx: 1, xy: 0, yx: 0, yy: -1 },
};
const QUARTER_TURN: Symmetry = { xx: 0, xy: -1, yx: 1, yy: 0 };

/** The least edits that carry out the intent, or why there are none. */
export function editsFor(template: Template, intent: Intent): Attempt {
  return attempt(() => {
    if (template.tooLarge) throw new Refusal('The file is too large to edit.');
    const foreign = template.rows.count === 0 && foreignKind(template.text);
    if (foreign) throw new Refusal(`This is ${foreign}, not a piece template.`);
    const edits = carryOut(template, intent);
    requireStillReadable(template, edits);
    return intent.kind === 'setOutline' ? edits : keepAligned(template, edits);
  });
}

function carryOut(template: Template, intent: Intent): TextEdit[] {
  switch (intent.kind) {
    case 'move':
      return moveVertices(template, intent.moves);
    case 'insert':
      return insertRow(template, intent.after, intent.at);
    case 'delete':
      return deleteRows(template, intent.vertices);
    case 'replace':
      return replaceVertices(template, intent);
    case 'makeCorner':
      requireVertex(template, intent.vertex);
      return makeCorner(template, intent.vertex, intent.slot);
    case 'pickCorners':
      return pickCorners(template);
    case 'startAtTopLeft':
      return startAtTopLeft(template);
    case 'reverse':
      return reverseRows(template);
    case 'flip':
      return orientPiece(template, FLIPS[intent.direction]);
    case 'turn':
      return orientPiece(template, QUARTER_TURN);
    case 'normalize':
      return normalizeCoordinates(template);
    case 'round':
      return roundCoordinates(template, intent.decimals);
    case 'simplify':
      return simplifyRows(template, intent.vertices, intent.among);
    case 'smooth':
      return smoothRows(template, intent.vertices);
    case 'rotate':
      return rotateRows(template, intent.vertices, intent.degrees);
    case 'addKnob':
      return addKnobRows(template, intent.vertices, intent.form);
    case 'makeSymmetric':
      return makeRowsSymmetric(template, intent.half);
    case 'thicken':
      return thickenRows(template, intent.width);
    case 'setOutline':
      return setOutline(template, Float64Array.from(intent.points), intent.corners);
  }
}

function startAtTopLeft(template: Template): TextEdit[] {
  const [topLeft] = requireCorners(template);
  requireMovableRows(template);
  if (topLeft === 0) throw new Refusal('The rows start at the top-left corner already.');
  return reorderRows(
    template,
    allVertices(template).map((position) => (position + topLeft) % template.rows.count),
  );
}
