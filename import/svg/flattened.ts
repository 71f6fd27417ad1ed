/** resvg's regular form of a drawing: groups with matrices, and paths with every style as an attribute. */
import { XMLSerializer } from '@xmldom/xmldom';
import type { Element } from '@xmldom/xmldom';
import { boundingBox } from '../../core/geometry/polygon';
import type { Box } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import { boxArea, overlapOf } from '../trace/bitmap/boxes';
import { flattenSvg } from './resvg';
import { IDENTITY, applyAffine, compose, invert, scaleOf, toAffine, transformedBox } from '../vector/affine';
import type { Affine } from '../vector/affine';
import type { PathStep } from '../vector/bezier';
import { THINNEST_STROKE, transformed } from '../vector/vector-drawing';

export interface FlattenedSvg {
  readonly page: Box;
  readonly content: string;
}

/** A path or an image. */
export interface PlacedShape {
  readonly tag: string;
  /** From its own units to the page's. */
  readonly matrix: Affine;
}

export interface LayeredShape extends PlacedShape {
  /** How many of the groups round it are drawn apart, and then laid on. */
  readonly layers: number;
}

/** Marks a non-scaling stroke. resvg forgets `vector-effect`, but keeps this, and it is as good as the usual 4. */
export const NON_SCALING_MITER_LIMIT = '4.015625';

/** In pixels. A drawing without a size fills a window. */
const WINDOW_WIDTH = 1000;

/** What resvg writes for any coordinate past the range of 32 bits. */
const OVERFLOW = /[" ]-?214748364[78][" ]/;

export function flatten(root: Element): FlattenedSvg {
  const flat = flattenOrRefuse(new XMLSerializer().serializeToString(root));
  const rootTag = flat.slice(0, flat.indexOf('>') + 1);
  const [left, top, width, height] = numbersIn(rootTag, 'viewBox');
  const [across, down] = ['width', 'height'].flatMap((side) => numbersIn(rootTag, side));
  const hasSize = !root.hasAttribute('viewBox') || /\d(?![\d.]*%)/.test(root.getAttribute('width') ?? '');
  const zoom = hasSize ? Math.min(across / width, down / height) : Math.max(1, WINDOW_WIDTH / width);
  const content = flat.slice(rootTag.length).replace(/<\/svg>\s*$/, '');
  const page = { left, top, right: left + width, bottom: top + height };
  const isDistorted = (shape: PlacedShape): boolean =>
    OVERFLOW.test(shape.tag) && boxArea(overlapOf(boxOf(shape), page)) > 0;
  if (visibleShapes(content).some(isDistorted))
    throw new Refusal(
      'The SVG has a coordinate of over two billion, and cannot be drawn truly. Scale it down.',
    );
  return {
    page,
    content: replaceShapes(content, (path) => withUnscaledStroke(path, zoom)),
  };
}

/** The content in pixels, with no stroke too thin to be seen. */
export function withVisibleStrokes(content: string, toPixels: Affine): string {
  const widened = replaceShapes(content, ({ tag, matrix }) => {
    const least = THINNEST_STROKE / scaleOf(compose(toPixels, matrix));
    const [width = 1] = numbersIn(tag, 'stroke-width');
    const isHairline = / stroke="(?!none)/.test(tag) && width < least && least < Infinity;
    return isHairline ? withAttribute(tag, 'stroke-width', String(least)) : tag;
  });
  return transformed(toPixels, widened);
}

/** Those that are seen, and not part of a clip, a mask or a pattern. */
export function visibleShapes(content: string): PlacedShape[] {
  const shapes: PlacedShape[] = [];
  replaceShapes(content, (shape) => {
    if (!/ visibility="| fill="none".* stroke="none"/.test(shape.tag)) shapes.push(shape);
    return '';
  });
  return shapes;
}

export function stepsOf({ tag, matrix }: PlacedShape): PathStep[] {
  const data = / d="([^"]*)/.exec(tag)?.[1] ?? '';
  return [...data.matchAll(/([MLQCZ])([^MLQCZ]*)/g)].map(([, command, numbers]) => [
    command as PathStep[0],
    ...applyAffine(matrix, (numbers.match(/\S+/g) ?? []).map(Number)),
  ]);
}

/** Holds its points, and its curves' handles. */
export function boxOf({ tag, matrix }: PlacedShape): Box {
  if (tag.startsWith('<path')) {
    return boundingBox(Float64Array.from(stepsOf({ tag, matrix }).flatMap(([, ...numbers]) => numbers)));
  }
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    numbersIn(tag, name).at(0),
  );
  return transformedBox(matrix, { left: x, top: y, right: x + width, bottom: y + height });
}

function flattenOrRefuse(source: string): string {
  try {
    return flattenSvg(source);
  } catch (error) {
    if (!(error instanceof Error) || error.name === 'RuntimeError') throw error;
    if (error.message.includes('invalid size'))
      throw new Refusal('The drawing is empty: its page has no size.');
    // Its line numbers are those of the rewritten drawing.
    const cause = error.message.replace(/^SVG data parsing failed cause | at \d+:\d+/g, '');
    throw new Refusal(`The SVG is damaged: ${cause}.`);
  }
}

/** A non-scaling stroke is drawn apart from its fill, in the pixels of a screen that shows the page at `zoom`. */
function withUnscaledStroke({ tag, matrix }: PlacedShape, zoom: number): string {
  if (!tag.includes(` stroke-miterlimit="${NON_SCALING_MITER_LIMIT}"`)) return tag;
  const toScreen = compose([zoom, 0, 0, zoom, 0, 0], matrix);
  const fromScreen = invert(toScreen);
  if (!fromScreen) return tag;
  const data = stepsOf({ tag, matrix: toScreen }).flat().join(' ');
  const stroke = withAttribute(withAttribute(tag, 'fill', 'none'), 'd', data);
  return withAttribute(tag, 'stroke', 'none') + transformed(fromScreen, stroke);
}

/** Leaves the definitions alone, as those are drawn at the scale of whatever uses them. */
export function replaceShapes(content: string, replace: (shape: LayeredShape) => string): string {
  const start = Math.max(0, content.lastIndexOf('</defs>'));
  const groups = [{ matrix: IDENTITY, layers: 0 }];
  const body = content.slice(start).replace(/<\/g>|<(?:g|path|image)\b[^>]*>/g, (tag) => {
    const { matrix, layers } = groups[groups.length - 1];
    if (tag === '</g>') groups.pop();
    else if (!tag.startsWith('<g')) return replace({ tag, matrix, layers });
    else if (!tag.endsWith('/>')) {
      groups.push({
        matrix: compose(matrix, toAffine(numbersIn(tag, 'transform')) ?? IDENTITY),
        layers: layers + Number(/ (opacity|clip-path|mask|filter|style)=/.test(tag)),
      });
    }
    return tag;
  });
  return content.slice(0, start) + body;
}

export function withAttribute(tag: string, name: string, value: string): string {
  return tag.replace(RegExp(` ${name}="[^"]*"`), '').replace(' ', ` ${name}="${value}" `);
}

export function numbersIn(tag: string, attribute: string): number[] {
  const value = RegExp(` ${attribute}="(?:matrix\\()?([^")]*)`).exec(tag);
  return value ? value[1].split(' ').map(Number) : [];
}
