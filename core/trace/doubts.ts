/** Outlines that must not be offered as a plain success. */
import { boundingBox, longerSide, signedArea } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { hasSharpCorners } from './background/rectangles';
import { boxArea } from './bitmap/boxes';
import { hullOf } from './bitmap/hull';
import { forEachPixel, largest } from './bitmap/regions';
import type { Survey } from './background/survey';
import { pixelSizeOf } from './drawing';
import type { Figure } from './ink/ink';
import type { TraceDoubt } from './notes';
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

/** An outline that covers this share of the page is its edge, and so is a rectangle of this share with a picture in it. */
const FRAME_SHARE = { any: 0.97, rectangle: 0.3 };
/** A picture has edges, steeper than this many levels, on this share of its pixels. */
const DETAIL = { slope: 24, share: 0.01 };
/** In pixels: how far into a shape its own edge shows as a slope. */
const EDGE_DEPTH = 3;
/** A thread is on average narrower than this share of its length. */
const THREAD_WIDTH = 0.022;
/** A fragment is less than this share of the ink. */
const FRAGMENT_SHARE = 0.34;

export function fragmentDoubt(share: number): TraceDoubt | undefined {
  if (share >= FRAGMENT_SHARE) return undefined;
  return {
    cause: 'fragment',
    message: `The outline holds only ${percent(share)} of the ink.`,
    remedies: ['join', 'keep', 'split'],
  };
}

export function threadDoubt(points: Points): TraceDoubt | undefined {
  let perimeter = 0;
  for (let to = 0, from = points.length - 2; to < points.length; from = to, to += 2)
    perimeter += Math.hypot(points[to] - points[from], points[to + 1] - points[from + 1]);
  return (2 * signedArea(points)) / perimeter < THREAD_WIDTH * longerSide(boundingBox(points))
    ? THREAD
    : undefined;
}

/** A rectangle is in doubt only if it holds a picture: a plain one is what was drawn, and a boxed one what was asked for. */
export function frameDoubt(points: Points, figure: Figure, { page, ink }: Survey): TraceDoubt | undefined {
  const share = signedArea(points) / boxArea(page.rendering.box);
  if (share >= FRAME_SHARE.any) return FRAME;
  const isBoxed = boxArea(page.rendering.box) < boxArea(page.drawing.box);
  if (isBoxed || share < FRAME_SHARE.rectangle) return undefined;
  const hull = hullOf(figure.parts, figure.filled.width);
  const isConvex = signedArea(points) / pixelSizeOf(figure.page.rendering) ** 2 >= 0.97 * signedArea(hull);
  if (!isConvex || !hasSharpCorners(hull)) return undefined;
  return ink?.background.kind === 'photographed' || hasDetail(figure) ? FRAME : undefined;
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
