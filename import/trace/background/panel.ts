/** A panel is a rectangle that may hold the drawing: a frame, a card or a sheet of paper. All is in pixels. */
import { boundingBox, longerSide, pickVertices, signedArea } from '../../../core/geometry/polygon';
import type { Points } from '../../../core/geometry/polygon';
import { simplify } from '../../../core/geometry/simplify';
import { inset, pixelsAlong } from '../bitmap/hull';
import { HALF } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';

/** How much of a rectangle a hull fills: with round or torn corners, and with sharp ones. */
export const RECTANGULAR = { roughly: 0.93, exactly: 0.985 };
/** Shares of a panel's length: how wide a frame may be, and how far inside its edge the drawing begins. */
const WIDEST_FRAME = 0.06;
const MARGIN = 0.01;
/** A frame may be dashed or wobbly, so it need only cover this share of a ring. */
const LEAST_INKED = 0.3;

/** 1 for a rectangle, also if it is seen at a slant. */
export function rectangularity(hull: Points): number {
  const area = signedArea(hull);
  if (!(area > 0)) return 0;
  let best = signedArea(pickVertices(hull, simplify(hull, { maxVertices: 4 }))) / area;
  // A triangle fits inside four corners too, but fills only half of any box.
  let filled = 0;
  for (let to = 0, from = hull.length - 2; to < hull.length; from = to, to += 2) {
    const angle = Math.atan2(hull[to + 1] - hull[from + 1], hull[to] - hull[from]);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const { left, top, right, bottom } = boundingBox(
      hull.map((value, i) => value * cos + (i % 2 ? -hull[i - 1] : hull[i + 1]) * sin),
    );
    filled = Math.max(filled, area / ((right - left) * (bottom - top)));
  }
  if (filled < RECTANGULAR.roughly ** 3) best = 0;
  return Math.max(best, filled);
}

/** The panel without its edge, which may be blurred. `frame` is the width of a frame to leave out as well. */
export function insideOf(hull: Points, frame = 0): Points {
  return inset(hull, frame + Math.max(2, MARGIN * longerSide(boundingBox(hull))));
}

/** How wide the lines along the hull are, with the blanks between them. Undefined if the shape is solid. */
export function frameWidth(hull: Points, ink: Plane): number | undefined {
  const widest = Math.round(WIDEST_FRAME * longerSide(boundingBox(hull)));
  for (let depth = widest; depth > 0; depth--) {
    const ring = pixelsAlong(inset(hull, depth), ink);
    const isInked = ring.filter((pixel) => ink.data[pixel] >= HALF).length >= LEAST_INKED * ring.length;
    if (isInked) return depth < widest ? depth : undefined;
  }
  return 0;
}
