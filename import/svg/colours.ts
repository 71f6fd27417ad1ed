import { formatRgb, interpolateWithPremultipliedAlpha, parse } from 'culori';
import type { Color } from 'culori';
import parseValue from 'postcss-value-parser';
import type { FunctionNode, Node } from 'postcss-value-parser';

/** What resvg understands in place of a colour, by its name in lower case. */
const KEYWORDS = new Map([
  ['none', 'none'],
  ['inherit', 'inherit'],
  ['unset', 'inherit'],
  ['currentcolor', 'currentColor'],
  ['context-fill', 'currentColor'],
  ['context-stroke', 'currentColor'],
  ['canvastext', 'black'],
  ['canvas', 'white'],
]);

/** A colour, or a reference with a colour to fall back on, as SVG 1.1 writes it. Undefined if it is neither. */
export function plainPaint(value: string): string | undefined {
  const parts = wordsOf(parseValue(value).nodes);
  const [first] = parts;
  if (parts.length === 0) return undefined;
  // What may follow a colour is the same one for a printer.
  if (first.type !== 'function' || first.value.toLowerCase() !== 'url') return plainColour(first);
  const fallback = parts.length > 1 ? plainColour(parts[1]) : '';
  const target = first.nodes.at(0)?.value;
  return target?.startsWith('#') ? `url(${target}) ${fallback ?? ''}`.trim() : fallback || undefined;
}

function plainColour(node: Node): string | undefined {
  const name = node.value.toLowerCase();
  if (node.type === 'word' && KEYWORDS.has(name)) return KEYWORDS.get(name);
  if (node.type !== 'function') return formatRgb(readColour(name));
  if (name === 'color-mix') return formatRgb(mix(node));
  if (name !== 'light-dark') return formatRgb(readColour(parseValue.stringify(node).toLowerCase()));
  const light = wordsOf(node.nodes).at(0);
  return light && plainColour(light);
}

/** The library throws on some damaged colours, and answers undefined for the others. */
function readColour(text: string): Color | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** In sRGB, whatever space is named. That shifts a tint, but no outline. */
function mix({ nodes }: FunctionNode): Color | undefined {
  const ingredients = argumentsOf(nodes).map(ingredientOf);
  const [first, second] = [ingredients.at(-2), ingredients.at(-1)];
  if (!first?.colour || !second?.colour) return undefined;
  const ofSecond = second.share ?? 100 - (first.share ?? 50);
  const ofFirst = first.share ?? 100 - ofSecond;
  return interpolateWithPremultipliedAlpha([first.colour, second.colour])(ofSecond / (ofFirst + ofSecond));
}

function ingredientOf(words: readonly Node[]): { colour?: Color; share?: number } {
  const share = words.find(({ value }) => value.endsWith('%'));
  const colour = words.find((word) => word !== share);
  const plain = (colour && plainColour(colour))?.replace('currentColor', 'black');
  return { colour: readColour(plain ?? ''), share: share && parseFloat(share.value) };
}

function argumentsOf(nodes: readonly Node[]): Node[][] {
  const list: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === 'div' && node.value === ',') list.push([]);
    else list[list.length - 1].push(node);
  }
  return list.map(wordsOf);
}

function wordsOf(nodes: readonly Node[]): Node[] {
  return nodes.filter(({ type }) => type === 'word' || type === 'function');
}
