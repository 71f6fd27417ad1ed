/** The shaping actions as edits of a template. */
import type { Points } from '../../geometry/polygon';
import { isSimplePolygon } from '../../geometry/simple-polygon';
import { findThinParts } from '../../puzzle/thin-parts';
import { Refusal } from '../../refusal';
import type { Template } from '../../template/template';
import { keepAligned } from '../alignment';
import { requireCorners, requireOutline } from '../preconditions';
import { reshape } from '../replace';
import type { TextEdit } from '../text-edit';
import { thicken } from './thicken';

export function thickenRows(template: Template, width: number): readonly TextEdit[] {
  const outline = { points: requireSimpleOutline(template), corners: requireCorners(template) };
  if (findThinParts(outline.points, outline.corners, width).length === 0)
    throw new Refusal('No part is thin.');
  const thickened = thicken(outline, { width });
  if (thickened === outline)
    throw new Refusal(
      'There is no room to thicken these parts. Move the vertices beside them, or the corners.',
    );
  return keepAligned(template, reshape(template, thickened.points, thickened.corners));
}

function requireSimpleOutline(template: Template): Points {
  const points = requireOutline(template);
  if (!isSimplePolygon(points))
    throw new Refusal('The outline crosses itself or has no area. Mend that first.');
  return points;
}
