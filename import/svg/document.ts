import { promisify } from 'node:util';
import { XMLSerializer, parseXmlDocument } from 'slimdom';
import type { Element } from 'slimdom';
import { Refusal, messageOf } from '../../core/refusal';
import { decode } from '../../core/template/encoding';
import { formatOf } from '../file-format';
import { MAX_PICTURE_BYTES, OverLimit } from '../limits';
import { SVG_NAMESPACE, XLINK_NAMESPACE } from '../vector/vector-drawing';

const LONGEST_CAUSE = 80;

/** The root element of an SVG, compressed or not. Throws a `Refusal` for a damaged one. */
export async function parseSvg(bytes: Uint8Array): Promise<Element> {
  const { text } = decode((await formatOf(bytes)) === 'gzip' ? await unpack(bytes) : bytes);
  const root = parseXml(withNamespaces(text.trim()));
  if (root?.localName !== 'svg' || root.namespaceURI !== SVG_NAMESPACE) {
    throw new Refusal('This is XML, but not an SVG drawing.');
  }
  return root;
}

export function serialize(element: Element): string {
  return new XMLSerializer().serializeToString(element);
}

/** The element itself and the SVG elements in it, parents first. */
export function elementsOf(root: Element, found: Element[] = []): Element[] {
  if (root.namespaceURI === SVG_NAMESPACE) found.push(root);
  for (let child = root.firstElementChild; child; child = child.nextElementSibling) elementsOf(child, found);
  return found;
}

export function elementsById(root: Element): Map<string, Element> {
  const named = elementsOf(root).filter((element) => element.hasAttribute('id'));
  // Where two share an id, the first counts.
  return new Map(named.reverse().map((element) => [`#${element.getAttribute('id')}`, element]));
}

/** The attribute of the element, or else of its nearest ancestor that has it. */
export function inherited(element: Element | null, name: string): string | undefined {
  return element ? (element.getAttribute(name) ?? inherited(element.parentElement, name)) : undefined;
}

export function createElement(beside: Element, name: string, attributes: Record<string, string>): Element {
  const element = beside.ownerDocument?.createElementNS(SVG_NAMESPACE, name) ?? beside;
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element;
}

export function hrefOf(element: Element): string {
  return (element.getAttribute('href') ?? element.getAttributeNS(XLINK_NAMESPACE, 'href') ?? '').trim();
}

export function setHref(element: Element, target: string): void {
  element.removeAttributeNS(XLINK_NAMESPACE, 'href');
  element.setAttribute('href', target);
}

async function unpack(bytes: Uint8Array): Promise<Uint8Array> {
  const gunzip = promisify((await import('node:zlib')).gunzip);
  const unpacked = await gunzip(bytes, { maxOutputLength: MAX_PICTURE_BYTES }).catch((error: unknown) => {
    throw error instanceof RangeError
      ? new OverLimit('Unpacked, the file is too large: the limit is 50 MB.')
      : new Refusal('The compressed SVG is damaged: it cannot be unpacked.');
  });
  if ((await formatOf(unpacked)) !== 'SVG')
    throw new Refusal('This gzip file holds no SVG. Unpack it first.');
  return unpacked;
}

/** SVG that was copied out of a web page declares no namespaces. */
function withNamespaces(xml: string): string {
  return xml.replace(/<!--[^]*?-->|<svg(?=[\s/>])(?:[^<>"']|"[^"]*"|'[^']*')*/g, (tag) => {
    const missing = Object.entries({ xmlns: SVG_NAMESPACE, 'xmlns:xlink': XLINK_NAMESPACE })
      .filter(([name]) => !RegExp(`\\s${name}\\s*=`).test(tag))
      .map(([name, namespace]) => ` ${name}="${namespace}"`);
    return tag.replace(/^<svg/, `<svg${missing.join('')}`);
  });
}

function parseXml(xml: string): Element | null {
  try {
    return parseXmlDocument(xml).documentElement;
  } catch (error) {
    const message = messageOf(error);
    if (message.includes('too much entity expansion'))
      throw new OverLimit('With its entities written out, the SVG is too large.');
    const line = /^At line (\d+)/m.exec(message)?.[1] ?? 1;
    const cause = message.startsWith('Parsing')
      ? 'it is cut short, or is not well-formed XML'
      : message.split('\n')[0];
    throw new Refusal(`The SVG is damaged near line ${line}: ${cause.slice(0, LONGEST_CAUSE)}.`);
  }
}
