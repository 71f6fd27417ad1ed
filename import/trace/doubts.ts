/** Outlines that must not be offered as a plain success. */
import { boundingBox, longerSide, signedArea } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { hasSharpCorners, isRectangular } from './background/rectangles';
import { boxArea } from './bitmap/boxes';
import { hullOf } from './bitmap/hull';
import { countInk, histogramOf } from './bitmap/plane';
import { areaOf, forEachPixel, largest } from './bitmap/regions';
import type { Survey } from './background/survey';
import { pixelSizeOf } from './drawing';
import type { Figure } from './ink/ink';
import type { TraceDoubt } from '../notes';
import { percent } from './wording';

export const PHOTO: TraceDoubt = {
  cause: 'photo',
  message: 'The subject does not stand out plainly from its background, so the outline is only a guess.',
  remedies: ['crop', 'keep', 'drop'],
};

export const FRAME: TraceDoubt = {
  cause: 'frame',
  message: 'The outline is only the edge of the picture, or of a frame or sheet in it.',
  remedies: ['crop', 'keep'],
};

const THREAD: TraceDoubt = {
  cause: 'thread',
  message: 'The outline is a mere thread: the lines enclose nothing, or their gaps are too wide to close.',
  remedies: ['join', 'threshold'],
};

/** An outline that covers so much of a clear or an opaque page is its edge. A rectangle may be a frame from this size. */
const PAGE_SHARE = { clear: 0.995, opaque: 0.97, rectangle: 0.3 };
const CONVEX_SHARE = 0.97;
const INKED = { lines: 0.25, solid: 0.98 };
/** A picture has edges, steeper than this many levels, on this share of its pixels. */
const DETAIL = { slope: 24, share: 0.01 };
/** In pixels: how far into a shape its own edge shows as a slope. */
const EDGE_DEPTH = 3;
/** A thread is on average narrower than this share of its length. */
const THREAD_WIDTH = 0.022;
/** A fragment is less than this share of the ink. */
const FRAGMENT_SHARE = 0.34;
/** Opacity, in levels of 255. */
const VISIBLE_FROM = 20;

export function fragmentDoubt(share: number): TraceDoubt | undefined {
  if (share >= FRAGMENT_SHARE) return undefined;
  return {
    cause: 'fragment',
    message: `The outline holds only ${percent(share)} of the ink.`,
    remedies: ['join', 'keep', 'split'],
  };
}

/** On a clear page, what is too faint to be ink may be most of the drawing. */
export function faintDoubt({ ink }: Survey): TraceDoubt | undefined {
  if (ink?.background.kind !== 'clear') return undefined;
  const visible = histogramOf(ink.strength).reduce(
    (sum, count, level) => (level >= VISIBLE_FROM ? sum + count : sum),
    0,
  );
  const doubt = fragmentDoubt(areaOf(ink.parts) / visible);
  return doubt && { ...doubt, remedies: ['threshold'] };
}

export function threadDoubt(points: Points): TraceDoubt | undefined {
  let perimeter = 0;
  for (let to = 0, from = points.length - 2; to < points.length; from = to, to += 2)
    perimeter += Math.hypot(points[to] - points[from], points[to + 1] - points[from + 1]);
  return (2 * signedArea(points)) / perimeter < THREAD_WIDTH * longerSide(boundingBox(points))
    ? THREAD
    : undefined;
}

/**
 * A rectangle that is smaller than the page is in doubt only if it holds a picture. A plain one is what was drawn,
 * and one in a box is what was asked for.
 */
export function frameDoubt(points: Points, figure: Figure, { page, ink }: Survey): TraceDoubt | undefined {
  const share = signedArea(points) / boxArea(page.rendering.box);
  const isClear = ink?.background.kind === 'clear';
  if (share >= (isClear ? PAGE_SHARE.clear : PAGE_SHARE.opaque)) return FRAME;
  const isBoxed = boxArea(page.rendering.box) < boxArea(page.drawing.box);
  if (isBoxed || share < PAGE_SHARE.rectangle || !isRectangle(points, figure)) return undefined;
  // Holes in a bold shape are its design. A frame is fine lines, and a picture is solid.
  const inked = countInk(figure.coverage) / areaOf(figure.parts);
  if (isClear && inked > INKED.lines && inked < INKED.solid) return undefined;
  return ink?.background.kind === 'photographed' || hasDetail(figure) ? FRAME : undefined;
}

function isRectangle(points: Points, { page: { rendering }, parts }: Figure): boolean {
  const hull = hullOf(parts, rendering.width);
  const isConvex = signedArea(points) / pixelSizeOf(rendering) ** 2 >= CONVEX_SHARE * signedArea(hull);
  return isConvex && hasSharpCorners(hull) && isRectangular(hull, rendering);
}

/** Edges within the figure, beyond those of its own outline. */
function hasDetail({ page: { slopes }, parts }: Figure): boolean {
  const main = largest(parts);
  let edges = 0;
  forEachPixel(main, (pixel) => {
    if (slopes.data[pixel] > DETAIL.slope) edges++;
  });
  const ofOutline = 2 * EDGE_DEPTH * (main.right - main.left + main.bottom - main.top);
  return edges > ofOutline + DETAIL.share * main.area;
}
