/** A box round the subject. */
import type { Box } from '../../../core/geometry/polygon';
import { Refusal } from '../../../core/refusal';
import { hasRoughBorder, isCluttered } from '../background/clutter';
import { surveyOf, surveyPage } from '../background/survey';
import type { Survey } from '../background/survey';
import { boxArea, overlapOf, shorterSide } from '../bitmap/boxes';
import { findRegions, largest, touchesEdge } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { boxToDrawing, pixelSizeOf } from '../drawing';
import { DrawnRegion } from '../drawn-region';
import { erase, inkOn, shareOfBorder } from '../ink/ink';
import type { Ink } from '../ink/ink';
import { describeBox } from '../wording';

/** If the ink lies on more of the box's border, the box has a background of its own. Exact ink may be cut closer. */
const MOST_BORDER = { exact: 0.98, other: 0.6 };
/** In the page's pixels. */
const LEAST_SIDE = 2;

/** The part of the box that is on the page. Throws a `Refusal` if there is none. */
export function cropOnPage({ drawing, rendering }: DrawnRegion, crop: Box): Box {
  const box = overlapOf(crop, drawing.box);
  if (boxArea(box) === 0)
    throw new Refusal(`The box lies outside the picture, which spans ${describeBox(drawing.box)}.`);
  if (shorterSide(box) < LEAST_SIDE * Math.min(1, pixelSizeOf(rendering)))
    throw new Refusal('The box is too small to hold anything.');
  return box;
}

/** What the box holds: ink on the page's background if that shows in it, or else on a background of its own. */
export function surveyCrop(whole: Survey, crop: Box): Survey {
  const page = new DrawnRegion(whole.page.drawing, crop);
  if (whole.isCluttered && hasRoughBorder(page.rendering)) return { page, isCluttered: true, notes: [] };
  const onPage =
    whole.ink && !whole.isCluttered
      ? withoutNeighbours(inkOn(page, whole.ink.background), whole.ink)
      : undefined;
  if (onPage) {
    const isExact = page.drawing.fidelity === 'vector' || onPage.background.kind === 'clear';
    const isOnPanel = !onPage.background.panel || onPage.parts.length > 0;
    if (
      isOnPanel &&
      shareOfBorder(onPage) <= MOST_BORDER[isExact ? 'exact' : 'other'] &&
      !isCluttered(onPage)
    )
      return surveyOf(onPage);
  }
  const own = surveyPage(page);
  return own.ink?.parts.length === 0 && onPage ? surveyOf(onPage) : own;
}

/** Without the bits of other drawings that reach into the box. */
function withoutNeighbours(cropped: Ink, whole: Ink): Ink {
  const { rendering } = cropped.page;
  const cut = cropped.parts.filter((part) => touchesEdge(part, rendering) && part !== largest(cropped.parts));
  if (cut.length === 0) return cropped;
  const outside = findRegions(whole.coverage, 'ink')
    .map((region) => boxToDrawing(whole.page.rendering, region))
    .filter((box) => boxArea(overlapOf(box, rendering.box)) < boxArea(box) / 2);
  const isNeighbour = (part: Region): boolean => {
    const own = boxToDrawing(rendering, part);
    return outside.some((box) => boxArea(overlapOf(box, own)) >= boxArea(own) / 2);
  };
  return erase(cropped, cut.filter(isNeighbour));
}
