import { boundingBox, longerSide, signedArea } from '../../../core/geometry/polygon';
import type { Points } from '../../../core/geometry/polygon';
import { boxAround, containsBox, growBox } from '../bitmap/boxes';
import { depthIn, hullOf } from '../bitmap/hull';
import { HALF, countInk } from '../bitmap/plane';
import { findRegions, largest, touchesEdge } from '../bitmap/regions';
import { toDrawing, toPixels } from '../drawing';
import type { DrawnRegion } from '../drawn-region';
import { inkOn, shareOfBorder } from '../ink/ink';
import type { Ink } from '../ink/ink';
import { traceContour } from '../outline/contour';
import type { ColourLevels } from './background';
import { brightnessOf, differenceOf, isPaperColour, isWhite } from './colours';
import { isLineArt } from './clutter';
import { colourOf, findRuledPaper, paperIn } from './paper';
import { hasSharpCorners, isRectangular } from './rectangles';

/** Shares of the page: the least that a sheet of paper covers, a frame, and a card of any colour. */
const LEAST_SHEET = 0.12;
const LEAST_FRAME = 0.4;
const LEAST_CARD = 0.7;
/** A panel is at least this share of the part that it lies in, so a frame is thin. */
const LEAST_OF_PART = 0.75;
/** The drawing spans at least this share of its panel. */
const LEAST_CONTENT = 0.12;
/** Of a drawing's outline, at most this share runs along the panel's edge. */
const MOST_CONTACT = 0.3;
/** The least share of the border that a table beside the sheet takes. */
const LEAST_TABLE = 0.04;
/** A ruled sheet fills this share of its hull. */
const LEAST_OF_HULL = 0.95;
const CANDIDATES = 4;

/**
 * The drawing on a sheet of paper or inside a frame, given the ink as seen from outside. There is none
 * if the rectangle is empty, or is small enough to be the drawing itself.
 */
export function findInsidePanel(page: DrawnRegion, outer: Ink | undefined): Ink | undefined {
  if (outer?.parts.length === 0) return undefined;
  return (
    findOnSheet(page, outer) ?? (outer && (findOnRuledSheet(page, outer) ?? findInsideLine(page, outer)))
  );
}

/** A smooth rectangle: a sheet on a table, a card, or the paper within a solid frame. */
function findOnSheet(page: DrawnRegion, outer: Ink | undefined): Ink | undefined {
  const { width, height } = page.rendering;
  const part = outer && largest(outer.parts);
  const isRectangle =
    !!part && part.area >= LEAST_SHEET * page.area && isRectangular(hullOf([part], width), page.rendering);
  // With a table on one or two sides only, the sheet is what the border shows.
  const isBeside =
    !!outer &&
    outer.background.kind !== 'clear' &&
    !outer.background.panel &&
    shareOfBorder(outer) >= LEAST_TABLE;
  if (outer && !isRectangle && !isBeside && outer.background.kind !== 'photographed') return undefined;

  const candidates = page.smoothAreas
    .filter((area) => area.area >= page.area / 50 && page.rendering.data[4 * area.runs[0] + 3] >= HALF)
    .map((area) => ({ area, hull: hullOf([area], width) }))
    .filter(
      ({ hull }) => signedArea(hull) >= LEAST_SHEET * width * height && isRectangular(hull, page.rendering),
    )
    .sort((a, b) => signedArea(b.hull) - signedArea(a.hull));
  for (const { area, hull } of candidates.slice(0, CANDIDATES)) {
    const colour = colourOf(page, area);
    const share = part && containsBox(part, area) ? signedArea(hull) / part.area : 0;
    const fillsPart = share >= (isRectangle ? LEAST_OF_PART : 0.9) && share <= 1.05;
    const isPanel = outer
      ? (fillsPart && isSheetOrFrame(page, outer, colour, hull)) ||
        (isBeside && isPaperColour(colour) && touchesEdge(area, page.rendering))
      : isPaperColour(colour);
    const paper = isPanel && paperIn(page, [area]);
    if (!paper) continue;
    const inner = inkOn(page, { ...paper, panel: toDrawing(page.rendering, hull) });
    if (isContent(inner, hull, fillsPart ? MOST_CONTACT : MOST_CONTACT / 10)) return inner;
  }
  return undefined;
}

/** A sketch on ruled paper, which is a pale rectangle on the table. */
function findOnRuledSheet(page: DrawnRegion, outer: Ink): Ink | undefined {
  const { colour, panel } = outer.background;
  const part = largest(outer.parts);
  if (!colour || panel || page.drawing.fidelity !== 'lossy' || part.area < LEAST_SHEET * page.area)
    return undefined;
  const hull = hullOf([part], page.rendering.width);
  if (part.area < LEAST_OF_HULL * signedArea(hull) || !isRectangular(hull, page.rendering)) return undefined;
  const paper = findRuledPaper(page, part, part.area);
  if (!paper?.colour || brightnessOf(paper.colour) <= brightnessOf(colour)) return undefined;
  const inner = inkOn(page, { ...paper, panel: toDrawing(page.rendering, hull) });
  return isContent(inner, hull, MOST_CONTACT / 10) && isLineArt(inner) ? inner : undefined;
}

function isSheetOrFrame(page: DrawnRegion, { background }: Ink, colour: ColourLevels, hull: Points): boolean {
  const share =
    signedArea(hull) /
    (background.panel ? signedArea(toPixels(page.rendering, background.panel)) : page.area);
  if (share >= LEAST_CARD && hasSharpCorners(hull)) return true;
  if (!background.colour) return isWhite(colour) && share >= LEAST_FRAME;
  if (differenceOf(colour, background.colour) < 12) return share >= LEAST_FRAME;
  const isLighter = isPaperColour(colour) && brightnessOf(colour) > brightnessOf(background.colour);
  return (
    isLighter &&
    (share >= LEAST_FRAME || page.drawing.fidelity === 'lossy' || background.kind === 'photographed')
  );
}

/** A thin frame, which may be dashed or broken: ink that keeps to the rim of the hull of all ink. */
function findInsideLine(page: DrawnRegion, outer: Ink): Ink | undefined {
  if (outer.background.kind === 'photographed' && shareOfBorder(outer) >= LEAST_TABLE) return undefined;
  const hull = hullOf(outer.parts, page.rendering.width);
  if (signedArea(hull) < LEAST_FRAME * page.area || !isRectangular(hull, page.rendering)) return undefined;
  if (findRegions(outer.coverage, 'ink').length < 2) return undefined;
  const inner = inkOn(page, { ...outer.background, panel: toDrawing(page.rendering, hull) });
  if (!isContent(inner, hull, 0)) return undefined;
  const frame = boundingBox(hull);
  const isClear = containsBox(growBox(frame, -3), boxAround(inner.parts));
  return isClear && countInk(outer.coverage) - countInk(inner.coverage) >= longerSide(frame)
    ? inner
    : undefined;
}

function isContent({ parts, filled }: Ink, hull: Points, mostContact: number): boolean {
  if (parts.length === 0) return false;
  if (longerSide(boxAround(parts)) < LEAST_CONTENT * longerSide(boundingBox(hull))) return false;
  const contour = traceContour(filled, largest(parts));
  const touching = contour.filter((x, i) => i % 2 === 0 && depthIn(hull, x, contour[i + 1]) < 2).length;
  return touching <= (mostContact * contour.length) / 2;
}
