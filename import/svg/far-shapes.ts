/** resvg crashes on some of what lies far out of sight, and drops more without a word. So that is drawn nearer. */
import type { PictureSize } from '../../core/geometry/pixels';
import { longerSide } from '../../core/geometry/polygon';
import type { Box } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import { boxArea, boxOfSize, containsBox, growBox, overlapOf } from '../trace/bitmap/boxes';
import { applyAffine, compose, invert, transformedBox } from '../vector/affine';
import type { Affine } from '../vector/affine';
import { flattenPath } from '../vector/bezier';
import { stepsOf, withAttribute } from './flattened';
import type { PlacedShape } from './flattened';

/** In widths and heights of the picture. */
const NEAR = { left: -0.5, top: -0.5, right: 1.3, bottom: 1.3 };

// In pixels.
const CURVE_ERROR = 0.1;
/** resvg's 32-bit floats fail from 2²⁴. */
const REACH = 2 ** 23;
/** Past this, our own 64-bit ones no longer tell where a line crosses the picture. */
const LONGEST = 2 ** 48;

/**
 * The shape's tag, cut short or left out where resvg would fail. A group with an opacity, a clip, a mask or a
 * filter is drawn on a layer. resvg crashes on a layer that lies two pictures' widths away, and cuts off what is
 * nested in one that starts so far off. A close look at a drawing has both.
 */
export function drawnNear(
  shape: PlacedShape,
  toPixels: Affine,
  size: PictureSize,
  hasNestedLayers: boolean,
): string {
  const { tag, layers } = shape;
  const box = transformedBox(toPixels, shape.box);
  const picture = boxOfSize(size);
  const near = transformedBox([size.width, 0, 0, size.height, 0, 0], NEAR);
  const isFar =
    box.left > near.right || box.top > near.bottom || box.right < near.left || box.bottom < near.top;
  const reach = growBox(picture, REACH);
  if (isFar && (layers > 0 || !containsBox(reach, box))) return '';

  const canBeCut = (): boolean => longerSide(box) <= LONGEST && !/ d="[^"]*[QC]/.test(tag);
  if (!containsBox(reach, box) && boxArea(overlapOf(box, picture)) > 0 && !canBeCut()) {
    throw new Refusal(
      'A shape is thousands of times as large as the drawing, and cannot be drawn truly. Delete it, or crop it to the page.',
    );
  }
  const allowed = layers > 0 && hasNestedLayers ? { ...reach, left: near.left, top: near.top } : reach;
  return containsBox(allowed, box) ? tag : heldWithin(tag, compose(toPixels, shape.matrix), allowed);
}

/** Where a path would leave the box, it runs along its side. An image is left as it is. */
function heldWithin(tag: string, matrix: Affine, { left, top, right, bottom }: Box): string {
  const back = invert(matrix);
  if (!back || !tag.startsWith('<path')) return tag;
  const isFilled = !tag.includes(' fill="none"');
  const data = flattenPath(stepsOf({ tag, matrix }), CURVE_ERROR).map((line) => {
    const whole = isFilled ? [...line, ...line.slice(0, 2)] : line;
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
