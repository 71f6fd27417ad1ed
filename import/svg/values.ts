/** CSS values of today, in the forms of SVG 1.1 that resvg reads. */
import parseValue from 'postcss-value-parser';
import { plainPaint } from './colours';
import { plainLengths } from './lengths';
import type { SvgViewport } from './lengths';

/** By name, with their own variables already substituted. */
export type CssVariables = ReadonlyMap<string, string>;

export const PAINT_PROPERTIES = new Set(['fill', 'stroke', 'color', 'stop-color', 'flood-color']);

export const LENGTH_PROPERTIES =
  /^([cr]?[xy][12]?|r|width|height|stroke-(width|dash.*)|font-size|transform-origin)$/;

const INITIAL_VALUES = new Map(
  Object.entries({ fill: 'black', stroke: 'none', opacity: '1', display: 'inline', visibility: 'visible' }),
);

/** Variables that hold variables can grow without end. */
const LONGEST_VALUE = 100_000;

const DEGREES_IN: Readonly<Record<string, number>> = { deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 };
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/;

/** Undefined if a variable is missing and has no fallback. */
export function substitute(value: string, lookUp: (name: string) => string | undefined): string | undefined {
  if (!/var\(/i.test(value)) return value;
  const replacements: (string | undefined)[] = [];
  const text = parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type !== 'function' || node.value.toLowerCase() !== 'var') return undefined;
    const fallback = (): string | undefined =>
      node.nodes.length > 1 ? substitute(parseValue.stringify(node.nodes.slice(2)), lookUp) : undefined;
    replacements.push(lookUp(node.nodes.at(0)?.value ?? '') ?? fallback());
    return replacements.at(-1) ?? '';
  });
  return replacements.includes(undefined) || text.length > LONGEST_VALUE ? undefined : text;
}

/** Undefined for what cannot be drawn. */
export function plainValue(property: string, value: string, viewport: SvgViewport): string | undefined {
  if (value === 'initial') return INITIAL_VALUES.get(property);
  if (PAINT_PROPERTIES.has(property)) return /^#[\da-f]{6}$/i.test(value) ? value : plainPaint(value);
  if (/\b(calc|min|max|clamp)\(/i.test(value)) return undefined;
  if (LENGTH_PROPERTIES.test(property)) return plainLengths(value, viewport);
  if (property.endsWith('opacity') && value.endsWith('%')) return String(parseFloat(value) / 100);
  switch (property) {
    case 'transform':
      return plainTransform(value);
    case 'd':
      return /^path\(\s*(["'])([^]*)\1\s*\)$/i.exec(value)?.[2];
    case 'clip-path':
    case 'mask':
      return /^(none$|inherit$|url\(\s*["']?#)/i.test(value) ? unquoted(value) : undefined;
    default:
      // No other file is read.
      return /url\(\s*["']?[^#"'\s]/i.test(value) ? undefined : value.replace(/url\([^)]*\)/gi, unquoted);
  }
}

/** Wraps a `transform` attribute so that it acts round the origin. Undefined unless that is in plain lengths. */
export function aroundOrigin(transform: string, origin: string, page: readonly number[]): string | undefined {
  const words = origin.trim().toLowerCase().split(/\s+/);
  if (words.length === 1) words.push('center');
  if (/top|bottom/.test(words[0]) || /left|right/.test(words[1])) words.reverse();
  const [x, y] = words.map((word, axis) => {
    const length = word
      .replace(/left|top/, '0')
      .replace('center', '50%')
      .replace(/right|bottom/, '100%');
    return length.endsWith('%') ? (parseFloat(length) / 100) * page[axis] : numberOf(length);
  });
  return Number.isFinite(x + y) ? `translate(${x} ${y}) ${transform} translate(${-x} ${-y})` : undefined;
}

function unquoted(url: string): string {
  return url.replace(/\(\s*["']?|["']?\s*\)/g, (mark) => (mark.includes('(') ? '(' : ')'));
}

function plainTransform(value: string): string | undefined {
  if (value.toLowerCase() === 'none') return 'scale(1)';
  const steps = parseValue(value).nodes.flatMap((node) => {
    if (node.type !== 'function') return [];
    const numbers = node.nodes.flatMap((part) => (part.type === 'word' ? numberOf(part.value) : []));
    return numbers.length > 0 && numbers.every(Number.isFinite)
      ? plainStep(node.value.toLowerCase(), numbers)
      : undefined;
  });
  return steps.includes(undefined) ? undefined : steps.join(' ');
}

function plainStep(name: string, numbers: readonly number[]): string | undefined {
  const [first, second = 0] = numbers;
  if (/^(matrix|translate|scale|rotate)$/.test(name)) return `${name}(${numbers.join(' ')})`;
  return new Map([
    ['translatex', `translate(${first} 0)`],
    ['translatey', `translate(0 ${first})`],
    ['translatez', ''],
    ['translate3d', `translate(${first} ${second})`],
    ['scalex', `scale(${first} 1)`],
    ['scaley', `scale(1 ${first})`],
    ['rotatez', `rotate(${first})`],
    ['skewx', `skewX(${first})`],
    ['skewy', `skewY(${first})`],
  ]).get(name);
}

/** In user units or degrees. NaN for any other unit. */
function numberOf(word: string): number {
  const unit = word.toLowerCase().replace(NUMBER, '');
  return parseFloat(word) * (unit === '' || unit === 'px' ? 1 : DEGREES_IN[unit]);
}
