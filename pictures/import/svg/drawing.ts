import { longerSide } from '../../../core/geometry/polygon';
import type { Box } from '../../../core/geometry/polygon';
import { decode } from '../../../core/template/encoding';
import type { Drawing, Rendering } from '../../../core/trace/drawing';
import { Refusal } from '../../../core/refusal';
import { flattenSvg, renderSvg } from '../../codecs/resvg';
import { findOmissions } from './omissions';

export interface SvgDrawing extends Drawing {
  /** For the user: what the file holds that cannot be drawn. */
  readonly omissions: readonly string[];
}

const NAMESPACES = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };

/** In pixels. A thinner stroke, such as a cutter's hairline, would be too faint to enclose anything. */
const THINNEST_STROKE = 1.5;

export function svgDrawing(bytes: Uint8Array): SvgDrawing {
  const source = withNamespaces(decode(bytes).text.trimStart());
  const omissions = findOmissions(source);
  const flat = flatten(source);
  const root = flat.slice(0, flat.indexOf('>') + 1);
  const [left, top, width, height] = numbersIn(root, 'viewBox');
  const content = flat.slice(root.length);
  return {
    box: { left, top, right: left + width, bottom: top + height },
    fidelity: 'vector',
    omissions,
    draw: (region, side) => draw(content, region, side),
  };
}

/** SVG copied out of a web page declares no namespaces. */
function withNamespaces(source: string): string {
  const root = /<svg(?=[\s>/])[^<>]*/.exec(
    source.replace(/<!--.*?(-->|$)/gs, (comment) => ' '.repeat(comment.length)),
  );
  if (!root) return source;
  const missing = Object.entries(NAMESPACES)
    .filter(([name]) => !RegExp(`\\s${name}\\s*=`).test(root[0]))
    .map(([name, uri]) => ` ${name}="${uri}"`);
  const at = root.index + '<svg'.length;
  return source.slice(0, at) + missing.join('') + source.slice(at);
}

function flatten(source: string): string {
  try {
    return flattenSvg(source);
  } catch (error) {
    if (!(error instanceof Error) || error.name === 'RuntimeError') throw error;
    if (error.message.includes('invalid size'))
      throw new Refusal('The drawing is empty: its page has no size.');
    const cause = error.message
      .replace(/^SVG data parsing failed cause /, '')
      .replace(/ at (\d+):\d+/, ' on line $1');
    throw new Refusal(`The SVG is damaged: ${cause}.`);
  }
}

function draw(content: string, box: Box, side: number): Rendering {
  const scale = side / longerSide(box);
  const across = box.right - box.left;
  const down = box.bottom - box.top;
  const attributes = {
    ...NAMESPACES,
    width: Math.ceil(across * scale - 1e-6),
    height: Math.ceil(down * scale - 1e-6),
    viewBox: `${box.left} ${box.top} ${across} ${down}`,
    preserveAspectRatio: 'none',
  };
  const root = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return { ...renderSvg(`<svg ${root.join(' ')}>${widenStrokes(content, scale)}`), box };
}

/** Relies on the regular form that `flattenSvg` gives: every style an attribute, every transform a matrix. */
function widenStrokes(content: string, pageScale: number): string {
  const scales = [pageScale];
  return content.replace(/<(\/?)(g|path|pattern|mask)\b[^>]*>/g, (tag, closing: string, name: string) => {
    if (closing) {
      scales.pop();
      return tag;
    }
    const [a = 1, b = 0, c = 0, d = 1] = numbersIn(tag, 'transform');
    // Patterns and masks are drawn at the scale of whatever uses them.
    const scale =
      name === 'g' || name === 'path' ? scales[scales.length - 1] * Math.sqrt(Math.abs(a * d - b * c)) : NaN;
    if (!tag.endsWith('/>')) scales.push(scale);
    const [width = 1] = numbersIn(tag, 'stroke-width');
    const isHairline = / stroke="(?!none)/.test(tag) && scale > 0 && width * scale < THINNEST_STROKE;
    if (!isHairline) return tag;
    return tag
      .replace(/ stroke-width="[^"]*"/, '')
      .replace(' ', ` stroke-width="${THINNEST_STROKE / scale}" `);
  });
}

function numbersIn(tag: string, attribute: string): number[] {
  const value = RegExp(` ${attribute}="(?:matrix\\()?([^")]*)`).exec(tag);
  return value ? value[1].split(' ').map(Number) : [];
}
