import { interpolate } from '../../geometry/distances';
import { distance } from '../../geometry/polygon';
import { isSimplePolygon } from '../../geometry/simple-polygon';
import { normalizingTransform } from '../../puzzle/normalize';
import type { Outline } from '../../puzzle/scene';
import { THIN_APART, THIN_WIDTH } from '../../puzzle/thin-limits';
import { findThinParts } from '../../puzzle/thin-parts';
import type { ThinPart } from '../../puzzle/thin-parts';
import { tuckedCorners } from '../../puzzle/tucked';
import { cornerDirection } from '../../template/corners';
import type { EditedOutline } from '../reshape';

/** An edit that enlarges the piece shrinks it in its cell, and every part with it, to no less than about this share. */
const RESCALING = 0.7;

/**
 * A test of whether an edit does the outline no harm. It must not cross itself or have more tucked corners, and
 * each part under `width` must have been about as narrow before, and not wide enough to pass for sturdy.
 */
export function asSturdyAs(before: Outline, width = THIN_WIDTH): (edited: EditedOutline) => boolean {
  if (!before.corners) return ({ points }) => isSimplePolygon(points);
  const tucked = tuckedCorners(before.points, before.corners).length;
  const oldParts = findThinParts(before.points, before.corners, width);
  const reach = THIN_APART * 2 * normalizingTransform(before.points, before.corners).halfUnit;
  const wasThere = (part: ThinPart): boolean =>
    oldParts.some(
      (old) =>
        part.width >= RESCALING * old.width &&
        (part.width >= THIN_WIDTH || old.width < THIN_WIDTH) &&
        distance(interpolate(old.from, old.to, 0.5), interpolate(part.from, part.to, 0.5)) < reach,
    );
  return ({ points, corners }) =>
    isSimplePolygon(points) &&
    !!corners &&
    cornerDirection(corners) !== 0 &&
    tuckedCorners(points, corners).length <= tucked &&
    findThinParts(points, corners, width).every(wasThere);
}
