import { Element } from 'slimdom';
import type { Node } from 'slimdom';
import { compile } from 'css-select';
import type { Options } from 'css-select';
import { AttributeAction, SelectorType, isTraversal, parse } from 'css-what';
import type { Selector } from 'css-what';

export interface CompiledSelector {
  matches(element: Element): boolean;
  readonly specificity: number;
  /** Only an element with this among its `keysOf` can match. */
  readonly key: string;
}

const isTag = (node: Node): node is Element => node instanceof Element;
const findAll = (test: (element: Element) => boolean, nodes: Node[]): Element[] =>
  nodes
    .filter(isTag)
    .flatMap((element) => [element, ...element.getElementsByTagName('*')])
    .filter(test);

const OPTIONS: Options<Node, Element> = {
  xmlMode: true,
  adapter: {
    isTag,
    findAll,
    findOne: (test, nodes) => findAll(test, nodes).at(0) ?? null,
    existsOne: (test, nodes) => findAll(test, nodes).length > 0,
    getAttributeValue: (element, name) => element.getAttribute(name) ?? undefined,
    hasAttrib: (element, name) => element.hasAttribute(name),
    getChildren: (node) => [...node.childNodes],
    getSiblings: (node) => [...(node.parentNode?.childNodes ?? [node])],
    getName: (element) => element.localName,
    getParent: (element) => element.parentElement,
    getText: (node) => node.textContent ?? '',
    removeSubsets: (nodes) => nodes,
  },
};

/** Undefined for one that is damaged, or that names a state or a part that a still drawing does not have. */
export function compileSelector(text: string): CompiledSelector | undefined {
  try {
    const [parts] = parse(text);
    const key =
      parts
        .slice(parts.findLastIndex(isTraversal) + 1)
        .map(keyOf)
        .find(Boolean) ?? '';
    return { key, specificity: specificityOf(parts), matches: compile(text, OPTIONS) };
  } catch {
    return undefined;
  }
}

/** A drawing may have thousands of rules, and these keep each element from being held against them all. */
export function keysOf(element: Element): string[] {
  const classes = element.getAttribute('class')?.match(/\S+/g) ?? [];
  return ['', `#${element.getAttribute('id') ?? ''}`, ...classes.map((name) => `.${name}`)];
}

function keyOf(part: Selector): string {
  if (part.type !== SelectorType.Attribute || part.ignoreCase !== 'quirks') return '';
  return (part.action === AttributeAction.Element ? '.' : '#') + part.value;
}

function specificityOf(parts: readonly Selector[]): number {
  return parts.reduce((sum, part) => sum + weightOf(part), 0);
}

function weightOf(part: Selector): number {
  if (part.type === SelectorType.Tag) return 1;
  if (part.type === SelectorType.Attribute) return keyOf(part).startsWith('#') ? 1e6 : 1e3;
  if (part.type !== SelectorType.Pseudo || part.name === 'where') return 0;
  return Array.isArray(part.data) ? Math.max(0, ...part.data.map(specificityOf)) : 1e3;
}
