import { gunzipSync } from 'node:zlib';
import { DOMParser, Element, ParseError } from '@xmldom/xmldom';
import type { Node } from '@xmldom/xmldom';
import { Refusal } from '../../core/refusal';
import { decode } from '../../core/template/encoding';
import { fileFormat } from '../file-format';
import { MAX_PICTURE_BYTES, OverLimit, requireFileSize } from '../limits';
import { SVG_NAMESPACE, XLINK_NAMESPACE } from '../vector/vector-drawing';

const ENTITY_DECLARATION = /<!ENTITY\s+([\w.:-]+)\s+(?:"([^"]*)"|'([^']*)')\s*>/g;
const ENTITY_DEPTH = 4;
const LONGEST_CAUSE = 80;

/** The root element of an SVG, compressed or not. Throws a `Refusal` for a damaged one. */
export function parseSvg(bytes: Uint8Array): Element {
  const { text } = decode(fileFormat(bytes) === 'gzip' ? unpack(bytes) : bytes);
  const root = parseXml(expandEntities(text.trimStart()));
  if (root?.localName !== 'svg' || root.namespaceURI !== SVG_NAMESPACE) {
    throw new Refusal('This is XML, but not an SVG drawing.');
  }
  return root;
}

/** The element itself and the SVG elements in it, parents first. */
export function elementsOf(root: Element): Element[] {
  const elements: Element[] = [];
  const visit = (node: Node): void => {
    if (node instanceof Element && node.namespaceURI === SVG_NAMESPACE) elements.push(node);
    for (let child = node.firstChild; child; child = child.nextSibling) visit(child);
  };
  visit(root);
  return elements;
}

export function elementsNamed(root: Element, ...names: string[]): Element[] {
  return elementsOf(root).filter(({ localName }) => names.includes(localName ?? ''));
}

export function hrefOf(element: Element): string {
  return (element.getAttribute('href') ?? element.getAttributeNS(XLINK_NAMESPACE, 'href') ?? '').trim();
}

export function setHref(element: Element, target: string): void {
  element.removeAttributeNS(XLINK_NAMESPACE, 'href');
  element.setAttribute('href', target);
}

export function removeElement(element: Element): void {
  element.parentNode?.removeChild(element);
}

function unpack(bytes: Uint8Array): Uint8Array {
  let unpacked: Uint8Array;
  try {
    unpacked = gunzipSync(bytes, { maxOutputLength: MAX_PICTURE_BYTES });
  } catch (error) {
    if (error instanceof RangeError)
      throw new OverLimit('Unpacked, the file is too large: the limit is 50 MB.');
    throw new Refusal('The compressed SVG is damaged: it cannot be unpacked.');
  }
  if (fileFormat(unpacked) !== 'SVG') throw new Refusal('This gzip file holds no SVG. Unpack it first.');
  return unpacked;
}

/** Illustrator declares entities for its namespaces and styles, and the parser knows only XML's own. */
function expandEntities(xml: string): string {
  const declarations = [...xml.matchAll(ENTITY_DECLARATION)];
  const entities = new Map(declarations.map(([, name, double = '', single = '']) => [name, double + single]));
  let expanded = xml;
  let { length } = xml;
  for (let depth = 0; entities.size > 0 && depth < ENTITY_DEPTH; depth++) {
    expanded = expanded.replace(/&([\w.:-]+);/g, (reference, name: string) => {
      const value = entities.get(name) ?? reference;
      requireFileSize((length += value.length - reference.length));
      return value;
    });
  }
  return expanded;
}

function parseXml(xml: string): Element | null {
  let cause: string | undefined;
  const parser = new DOMParser({
    // SVG copied out of a web page declares no namespaces.
    xmlns: { xlink: XLINK_NAMESPACE },
    onError: (level, message) => {
      if (level === 'warning') return;
      cause ??= message;
      throw new ParseError(message);
    },
  });
  try {
    return parser.parseFromString(xml, 'image/svg+xml').documentElement;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const { lineNumber = 1 } = (error.locator ?? {}) as { lineNumber?: number };
    const words = (cause ?? error.message).replace(/\s+/g, ' ').slice(0, LONGEST_CAUSE);
    throw new Refusal(`The SVG is damaged near line ${Math.max(1, lineNumber)}: ${words}.`);
  }
}
