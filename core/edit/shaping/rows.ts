/** The shaping actions as edits of a template. */
import { isSimplePolygon } from '../../geometry/simple-polygon';
import type { Outline } from '../../puzzle/scene';
import { MOST_THICKENED_WIDTH } from '../../puzzle/thin-limits';
import { findThinParts } from '../../puzzle/thin-parts';
import { Refusal } from '../../refusal';
import { cornerDirection } from '../../template/corners';
import type { Template } from '../../template/template';
import type { Half, KnobForm } from '../intent';
import { requireCorners, requireOutline, requireVertex } from '../preconditions';
import { reshape } from '../replace';
import { orRefuse } from '../shape';
import type { TextEdit } from '../text-edit';
import { addKnob } from './knob';
import { rotateVertices } from './rotate';
import { smoothOutline } from './smooth';
import { makeSymmetric } from './symmetric';
import { isTooLongToThicken, thicken } from './thicken';

export function smoothRows(template: Template, vertices: readonly number[]): TextEdit[] {
  const ring = smoothOutline(requireSimpleOutline(template, vertices), vertices);
  return orRefuse(reshape(template, ring), 'This is smooth already. A sharp corner of the four stays sharp.');
}

export function addKnobRows(template: Template, vertices: readonly number[], form: KnobForm): TextEdit[] {
  if (vertices.length === 0) throw new Refusal(`Select the stretch for the ${form} first.`);
  return reshape(template, addKnob(requireSimpleOutline(template, vertices), vertices, form));
}

export function makeRowsSymmetric(template: Template, half: Half): TextEdit[] {
  const { points, corners } = makeSymmetric(requireSimpleOutline(template), half);
  const proposed = corners && cornerDirection(corners) !== 0 ? corners : undefined;
  return orRefuse(reshape(template, points, proposed), 'The piece is symmetric already.');
}

export function rotateRows(template: Template, vertices: readonly number[], degrees: number): TextEdit[] {
  if (!Number.isFinite(degrees)) throw new Refusal('The angle must be a number of degrees.');
  for (const vertex of vertices) requireVertex(template, vertex);
  const points = requireOutline(template);
  const ring = rotateVertices(points, vertices, degrees);
  return orRefuse(
    reshape(template, ring, template.corners ?? undefined),
    `A turn of ${degrees}° changes nothing.`,
  );
}

/** `width` is in cells. */
export function thickenRows(template: Template, width: number): TextEdit[] {
  if (!(width > 0 && width <= MOST_THICKENED_WIDTH))
    throw new Refusal(`The width must be over 0 and at most ${MOST_THICKENED_WIDTH} cell.`);
  const outline = { ...requireSimpleOutline(template), corners: requireCorners(template) };
  if (findThinParts(outline.points, outline.corners, width).length === 0)
    throw new Refusal('No part is thin.');
  if (isTooLongToThicken(outline))
    throw new Refusal('The outline has too many fine teeth to thicken. Simplify or smooth it first.');
  const thickened = thicken(outline, { width });
  if (thickened === outline)
    throw new Refusal(
      'There is no room to thicken these parts. Move the vertices beside them, or the corners.',
    );
  return reshape(template, thickened.points, thickened.corners);
}

function requireSimpleOutline(template: Template, vertices: readonly number[] = []): Outline {
  for (const vertex of vertices) requireVertex(template, vertex);
  const points = requireOutline(template);
  if (!isSimplePolygon(points))
    throw new Refusal('The outline crosses itself or has no area. Mend that first.');
  return { points, corners: template.corners };
}
