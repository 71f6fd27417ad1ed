/** resvg's regular form of a drawing: groups with matrices, and paths with every style as an attribute. */
import { boundingBox } from '../../core/geometry/polygon';
import type { Box } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import { boxArea, overlapOf } from '../trace/bitmap/boxes';
import { IDENTITY, applyAffine, compose, invert, scaleOf, toAffine, transformedBox } from '../vector/affine';
import type { Affine } from '../vector/affine';
import type { PathStep } from '../vector/bezier';
import { THINNEST_STROKE } from '../vector/vector-drawing';
import { flattenSvg } from './resvg';

/** A path or an image. */
export interface PlacedShape {
  readonly tag: string;
  /** From its own units to the page's. */
  readonly matrix: Affine;
  /** On the page. It holds the shape's points and its curves' handles. */
  readonly box: Box;
  /** How many of the groups round it are drawn apart and then laid on, and whether one of them clips or masks it. */
  readonly layers: number;
  readonly isClipped: boolean;
}

export interface FlattenedSvg {
  readonly page: Box;
  /** The shapes and the markup between them. Clips, masks and patterns are markup. */
  readonly content: readonly (PlacedShape | string)[];
  /** The shapes that are painted. */
  readonly shapes: readonly PlacedShape[];
}

/** Marks a non-scaling stroke. resvg forgets `vector-effect`, but keeps this, and it is as good as the usual 4. */
export const NON_SCALING_MITER_LIMIT = '4.015625';

/** What resvg writes for any coordinate past the range of 32 bits. */
const OVERFLOW = /[" ]-?214748364[78][" ]/;
const UNPAINTED = / visibility="| fill="none".* stroke="none"/;

/** `zoom` is how many pixels of a screen one unit of the page takes. resvg must be loaded. */
export function flatten(svg: string, zoom: number): FlattenedSvg {
  const flat = flattenOrRefuse(svg);
  const rootTag = flat.slice(0, flat.indexOf('>') + 1);
  const [left, top, width, height] = numbersIn(rootTag, 'viewBox');
  const page = { left, top, right: left + width, bottom: top + height };
  const content = placeShapes(flat.slice(rootTag.length).replace(/<\/svg>\s*$/, ''), zoom);
  const shapes = content.filter(
    (part): part is PlacedShape => typeof part !== 'string' && !UNPAINTED.test(part.tag),
  );
  if (shapes.some(({ tag, box }) => OVERFLOW.test(tag) && boxArea(overlapOf(box, page)) > 0))
    throw new Refusal(
      'The SVG has a coordinate of over two billion, and cannot be drawn truly. Scale it down.',
    );
  return { page, content, shapes };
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

function placeShapes(markup: string, zoom: number): (PlacedShape | string)[] {
  const start = Math.max(0, markup.lastIndexOf('</defs>'));
  const groups = [{ matrix: IDENTITY, layers: 0, isClipped: false }];
  const tags = markup.slice(start).split(/(<\/g>|<(?:g|path|image)\b[^>]*>)/);
  return [markup.slice(0, start), ...tags].flatMap((tag, index) => {
    const group = groups[groups.length - 1];
    if (index === 0 || index % 2 === 1) return tag;
    if (tag === '</g>') groups.pop();
    else if (!tag.startsWith('<g'))
      return withUnscaledStroke({ ...group, tag, box: boxOf(tag, group.matrix) }, zoom);
    else if (!tag.endsWith('/>')) {
      groups.push({
        matrix: compose(group.matrix, toAffine(numbersIn(tag, 'transform')) ?? IDENTITY),
        layers: group.layers + Number(/ (opacity|clip-path|mask|filter|style)=/.test(tag)),
        isClipped: group.isClipped || / (clip-path|mask)=/.test(tag),
      });
    }
    return tag;
  });
}

function boxOf(tag: string, matrix: Affine): Box {
  if (tag.startsWith('<path')) return boundingBox(applyAffine(matrix, numbersOf(pathDataOf(tag))));
  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    numbersIn(tag, name).at(0),
  );
  return transformedBox(matrix, { left: x, top: y, right: x + width, bottom: y + height });
}

/** A non-scaling stroke is drawn apart from its fill, in the pixels of the screen. */
function withUnscaledStroke(shape: PlacedShape, zoom: number): (PlacedShape | string)[] {
  const { tag } = shape;
  if (!tag.includes(` stroke-miterlimit="${NON_SCALING_MITER_LIMIT}"`)) return [shape];
  const toScreen = compose([zoom, 0, 0, zoom, 0, 0], shape.matrix);
  const fromScreen = invert(toScreen);
  if (!fromScreen) return [shape];
  const data = stepsOf({ tag, matrix: toScreen }).flat().join(' ');
  const stroke = withAttribute(withAttribute(tag, 'fill', 'none'), 'd', data);
  return [
    { ...shape, tag: withAttribute(tag, 'stroke', 'none') },
    `<g transform="matrix(${fromScreen.join(' ')})">`,
    { ...shape, tag: stroke, matrix: compose(shape.matrix, fromScreen) },
    '</g>',
  ];
}

/** The tag, with a stroke that is too thin to be seen made wider. */
export function withVisibleStroke(tag: string, toPixels: Affine): string {
  if (!/ stroke="(?!none)/.test(tag)) return tag;
  const least = THINNEST_STROKE / scaleOf(toPixels);
  const [width = 1] = numbersIn(tag, 'stroke-width');
  return width < least && least < Infinity ? withAttribute(tag, 'stroke-width', String(least)) : tag;
}

export function stepsOf({ tag, matrix }: Pick<PlacedShape, 'tag' | 'matrix'>): PathStep[] {
  return [...pathDataOf(tag).matchAll(/([MLQCZ])([^MLQCZ]*)/g)].map(([, command, numbers]) => [
    command as PathStep[0],
    ...applyAffine(matrix, numbersOf(numbers)),
  ]);
}

export function withAttribute(tag: string, name: string, value: string): string {
  return tag.replace(RegExp(` ${name}="[^"]*"`), '').replace(' ', ` ${name}="${value}" `);
}

function pathDataOf(tag: string): string {
  return / d="([^"]*)/.exec(tag)?.[1] ?? '';
}

function numbersIn(tag: string, attribute: string): number[] {
  return numbersOf(RegExp(` ${attribute}="(?:matrix\\()?([^")]*)`).exec(tag)?.[1] ?? '');
}

function numbersOf(text: string): number[] {
  return (text.match(/[^\sMLQCZ]+/g) ?? []).map(Number);
}
