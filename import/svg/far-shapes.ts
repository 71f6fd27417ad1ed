/** resvg crashes on some of what lies far out of sight, and drops more without a word. So that is drawn nearer. */
import type { PictureSize } from '../../core/geometry/pixels';
import { longerSide } from '../../core/geometry/polygon';
import type { Box } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import { boxArea, boxOfSize, containsBox, growBox, overlapOf } from '../trace/bitmap/boxes';
import { applyAffine, compose, invert } from '../vector/affine';
import type { Affine } from '../vector/affine';
import { flattenPath } from '../vector/bezier';
import { boxOf, replaceShapes, stepsOf, withAttribute } from './flattened';
import type { PlacedShape } from './flattened';

/** In widths and heights of the picture. */
const NEAR = { start: -0.5, end: 1.3 };

// In pixels.
const CURVE_ERROR = 0.1;
/** resvg's 32-bit floats fail from 2²⁴. */
const REACH = 2 ** 23;
/** Past this, our own 64-bit ones no longer tell where a line crosses the picture. */
const LONGEST = 2 ** 48;

/** Cuts short the paths that run millions of pixels out of the picture. `extent` holds them all, in pixels. */
export function withPathsInReach(content: string, toPixels: Affine, size: PictureSize, extent: Box): string {
  const picture = boxOfSize(size);
  const reach = growBox(picture, REACH);
  if (containsBox(reach, extent)) return content;
  return replaceShapes(content, ({ tag, matrix }) => {
    const shape = { tag, matrix: compose(toPixels, matrix) };
    const box = boxOf(shape);
    if (containsBox(reach, box)) return tag;
    const canBeCut = longerSide(box) <= LONGEST && !/ d="[^"]*[QC]/.test(tag);
    if (canBeCut || boxArea(overlapOf(box, picture)) === 0) return heldWithin(shape, reach);
    throw new Refusal(
      'A shape is thousands of times as large as the drawing, and cannot be drawn truly. Delete it, or crop it to the page.',
    );
  });
}

/**
 * A group with an opacity, a clip, a mask or a filter is drawn on a layer. resvg crashes on one that lies two
 * pictures' widths away, and cuts off what is nested in one that starts so far off. A close look has both.
 */
export function withLayersNear(content: string, toPixels: Affine, { width, height }: PictureSize): string {
  const near = {
    left: NEAR.start * width,
    top: NEAR.start * height,
    right: NEAR.end * width,
    bottom: NEAR.end * height,
  };
  let deepest = 0;
  const withoutFar = replaceShapes(content, ({ tag, matrix, layers }) => {
    deepest = Math.max(deepest, layers);
    if (layers === 0) return tag;
    const { left, top, right, bottom } = boxOf({ tag, matrix: compose(toPixels, matrix) });
    return left > near.right || top > near.bottom || right < near.left || bottom < near.top ? '' : tag;
  });
  if (deepest < 2) return withoutFar;
  const allowed = { ...near, right: Infinity, bottom: Infinity };
  return replaceShapes(withoutFar, ({ tag, matrix, layers }) => {
    const shape = { tag, matrix: compose(toPixels, matrix) };
    return layers === 0 || containsBox(allowed, boxOf(shape)) ? tag : heldWithin(shape, allowed);
  });
}

/** Where a path would leave the box, it runs along its side. An image is left as it is. */
function heldWithin({ tag, matrix }: PlacedShape, { left, top, right, bottom }: Box): string {
  const back = invert(matrix);
  if (!back || !tag.startsWith('<path')) return tag;
  const isClosed = / Z"/.test(tag) || !tag.includes(' fill="none"');
  const data = flattenPath(stepsOf({ tag, matrix }), CURVE_ERROR).map((line) => {
    const whole = isClosed ? [...line, ...line.slice(0, 2)] : line;
    const across = heldAt(heldAt(whole, 0, left, Math.max), 0, right, Math.min);
    const held = heldAt(heldAt(across, 1, top, Math.max), 1, bottom, Math.min);
    return `M ${applyAffine(back, held).join(' ')}`;
  });
  return withAttribute(tag, 'd', data.join(' ').replace(/(M \S+ \S+) /g, '$1 L '));
}

/** Keeps a line's x (axis 0) or y (axis 1) to one side of `limit`. */
function heldAt(line: readonly number[], axis: number, limit: number, hold: typeof Math.max): number[] {
  const held: number[] = [];
  for (let i = 0; i < line.length; i += 2) {
    const share = (limit - line[i - 2 + axis]) / (line[i + axis] - line[i - 2 + axis]);
    if (share > 0 && share < 1)
      held.push(...[i, i + 1].map((at) => line[at - 2] + share * (line[at] - line[at - 2])));
    held.push(...[0, 1].map((each) => (each === axis ? hold(limit, line[i + each]) : line[i + each])));
  }
  return held;
}
