/**
 * resvg draws a group with an opacity, a clip, a mask or a filter on a layer. It crashes on a layer that lies
 * two pictures' widths away, and cuts off what is nested in one that starts so far off. A close look at a
 * drawing has both, so what lies out of sight is drawn nearer.
 */
import type { PictureSize } from '../../../core/geometry/pixels';
import { boundingBox } from '../../../core/geometry/polygon';
import type { Box } from '../../../core/geometry/polygon';
import { applyAffine, compose, invert } from '../affine';
import type { Affine } from '../affine';
import { flattenPath } from '../bezier';
import { numbersIn, replaceShapes, stepsOf, withAttribute } from './flattened';

/** In widths and heights of the picture. */
const NEAR = { start: -0.5, end: 1.3 };
const CURVE_ERROR = 0.1;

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
    const { left, top, right, bottom } = boxOf(tag, compose(toPixels, matrix));
    return left > near.right || top > near.bottom || right < near.left || bottom < near.top ? '' : tag;
  });
  if (deepest < 2) return withoutFar;
  return replaceShapes(withoutFar, ({ tag, matrix, layers }) => {
    const placed = compose(toPixels, matrix);
    const back = invert(placed);
    if (layers === 0 || !back || !tag.startsWith('<path')) return tag;
    const { left, top } = boxOf(tag, placed);
    if (left >= near.left && top >= near.top) return tag;
    const lines = flattenPath(stepsOf({ tag, matrix: placed }), CURVE_ERROR);
    const isClosed = / Z"/.test(tag) || !tag.includes(' fill="none"');
    const data = lines.map((line) => {
      const whole = isClosed ? [...line, ...line.slice(0, 2)] : line;
      return `M ${applyAffine(back, heldFrom(heldFrom(whole, 0, near.left), 1, near.top)).join(' ')}`;
    });
    return withAttribute(tag, 'd', data.join(' ').replace(/(M \S+ \S+) /g, '$1 L '));
  });
}

function boxOf(tag: string, matrix: Affine): Box {
  if (tag.startsWith('<path')) {
    return boundingBox(Float64Array.from(stepsOf({ tag, matrix }).flatMap(([, ...numbers]) => numbers)));
  }
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    numbersIn(tag, name).at(0),
  );
  return boundingBox(applyAffine(matrix, [x, y, x + width, y, x, y + height, x + width, y + height]));
}

/** Where the line would pass below the least x (axis 0) or y (axis 1), it runs along it. */
function heldFrom(line: readonly number[], axis: number, least: number): number[] {
  const held: number[] = [];
  for (let i = 0; i < line.length; i += 2) {
    const share = (least - line[i - 2 + axis]) / (line[i + axis] - line[i - 2 + axis]);
    if (share > 0 && share < 1)
      held.push(...[i, i + 1].map((at) => line[at - 2] + share * (line[at] - line[at - 2])));
    held.push(...[0, 1].map((each) => (each === axis ? Math.max(least, line[i + each]) : line[i + each])));
  }
  return held;
}
