/** Gives each element its final style, in forms that resvg reads. */
import type { Element } from 'slimdom';
import type { StyleDeclaration } from './cascade';
import { elementsById, elementsOf, hrefOf, setHref } from './document';
import { NON_SCALING_MITER_LIMIT } from './flattened';
import { DEFAULT_FONT_SIZE, pixelsOf, viewportOf } from './lengths';
import type { SvgViewport } from './lengths';
import { LENGTH_PROPERTIES, PAINT_PROPERTIES, aroundOrigin, plainValue, substitute } from './values';
import type { CssVariables } from './values';

type Styles = Map<Element, StyleDeclaration[]>;

/** resvg takes these only as attributes. */
const GEOMETRY = /^(transform|d|x|y|cx|cy|r|rx|ry|width|height)$/;
/** The properties that can change an outline. The others are passed on as they are. */
const SHAPING =
  /^(fill|stroke|stop-|flood-|clip-|color$|opacity|display|visibility|filter|mask(-type)?$|marker-|font-size$|transform|vector-effect)/;
/** These can too, but resvg knows nothing of them. */
const UNKNOWN =
  /^(-webkit-)?(translate|rotate|scale|zoom|mask-(image|mode)|offset-path|animation(-name)?|all)$/;

const MOST_COPIED_ELEMENTS = 50_000;
const LONGEST_QUOTE = 40;

export async function resolveStyles(root: Element, warnings: Set<string>): Promise<void> {
  const elements = elementsOf(root);
  // Most icons have no CSS, and need not wait for its libraries to load.
  const hasCss = elements.some((element) => element.localName === 'style' || element.hasAttribute('style'));
  const styles: Styles = hasCss
    ? (await import('./cascade')).cascade(elements, warnings)
    : new Map<Element, []>();
  copyUsedElements(root, styles);
  const declarationsOf = (element: Element): StyleDeclaration[] => [
    ...presentationOf(element),
    ...(styles.get(element) ?? []),
  ];
  if (!root.hasAttribute('font-size')) root.setAttribute('font-size', String(DEFAULT_FONT_SIZE));
  const fontSize = declarationsOf(root).findLast(({ property }) => property === 'font-size');
  const viewport = viewportOf(root, pixelsOf(fontSize?.value ?? '') || DEFAULT_FONT_SIZE);

  const variablesOf = new Map<Element | null, CssVariables>();
  const unread = new Set<string>();
  for (const element of elementsOf(root)) {
    const declarations = declarationsOf(element);
    const variables = withVariables(variablesOf.get(element.parentElement) ?? new Map(), declarations);
    variablesOf.set(element, variables);
    // The root's size and place in a web page say nothing of the drawing.
    const own =
      element === root ? declarations.filter(({ property }) => !GEOMETRY.test(property)) : declarations;
    const style = computeStyle(own, variables, viewport, unread);
    placeTransform(element, style, viewport.page, unread);
    writeStyle(element, style);
  }
  if (unread.size > 0) warnings.add(describeUnread([...unread]));
}

/** A `transform` attribute is in SVG's own syntax, and stays as it is, as does a length without a unit. */
function presentationOf({ attributes }: Element): StyleDeclaration[] {
  return attributes
    .filter(({ name, value }) =>
      SHAPING.test(name)
        ? !/^transform$|[A-Z]/.test(name) && value.trim()
        : LENGTH_PROPERTIES.test(name) && /[a-z]/i.test(value),
    )
    .map(({ name, value }) => ({ property: name, value: value.trim() }));
}

/** What a `use` shows takes its variables from there, so such a `use` gets a copy of its own as a child. */
function copyUsedElements(root: Element, styles: Styles): void {
  const setsVariables = (node: Element | null): boolean =>
    node !== null &&
    node !== root &&
    (styles.get(node)?.some(isVariable) === true || setsVariables(node.parentElement));
  const uses = elementsOf(root).filter((element) => element.localName === 'use' && setsVariables(element));
  if (uses.length === 0) return;
  const targets = elementsById(root);
  let copied = 0;
  for (const use of uses) {
    const target = targets.get(hrefOf(use));
    if (!target || copied > MOST_COPIED_ELEMENTS) continue;
    const originals = elementsOf(target);
    const copy = target.cloneNode(true);
    for (const [index, element] of elementsOf(copy).entries()) {
      styles.set(element, styles.get(originals[index]) ?? []);
      element.removeAttribute('id');
    }
    copied += originals.length;
    copy.setAttribute('id', `jigwin-copy-${copied}`);
    setHref(use, `#jigwin-copy-${copied}`);
    use.appendChild(copy);
  }
}

function isVariable({ property }: StyleDeclaration): boolean {
  return property.startsWith('--');
}

function withVariables(inherited: CssVariables, declarations: readonly StyleDeclaration[]): CssVariables {
  const pending = new Map(declarations.filter(isVariable).map(({ property, value }) => [property, value]));
  if (pending.size === 0) return inherited;
  const variables = new Map(inherited);
  const lookUp = (name: string): string | undefined => {
    const declared = pending.get(name);
    // Taking it off the list first ends a circle.
    pending.delete(name);
    const value = declared && substitute(declared, lookUp);
    if (value) variables.set(name, value);
    return variables.get(name);
  };
  for (const name of pending.keys()) lookUp(name);
  return variables;
}

/** A value that cannot be read gives way to a weaker one. A colour with none is black, so that its shape is seen. */
function computeStyle(
  declarations: readonly StyleDeclaration[],
  variables: CssVariables,
  viewport: SvgViewport,
  unread: Set<string>,
): Map<string, string> {
  const style = new Map<string, string>();
  const failed = new Map<string, string>();
  for (const { property, value } of declarations.filter((each) => !isVariable(each))) {
    const substituted = substitute(value, (name) => variables.get(name));
    const matters = canShape(property);
    const plain = substituted && matters ? plainValue(property, substituted, viewport) : substituted;
    if (UNKNOWN.test(property) ? value !== 'none' : plain === undefined && matters)
      failed.set(property, value);
    else if (plain !== undefined) {
      style.set(property, plain);
      failed.delete(property);
    }
  }
  for (const [property, value] of failed) {
    unread.add(`${property}: ${value}`);
    if (PAINT_PROPERTIES.has(property) && !style.has(property)) style.set(property, 'black');
  }
  return style;
}

function placeTransform(
  element: Element,
  style: Map<string, string>,
  page: readonly number[],
  unread: Set<string>,
): void {
  const transform = style.get('transform') ?? element.getAttribute('transform');
  const origin = style.get('transform-origin') ?? (style.has('transform-box') ? '0 0' : undefined);
  style.delete('transform-origin');
  element.removeAttribute('transform-origin');
  if (!transform || !origin) return;
  const isOnPage = (style.get('transform-box') ?? 'view-box') === 'view-box';
  const placed = isOnPage ? aroundOrigin(transform, origin, page) : undefined;
  if (placed) style.set('transform', placed);
  else unread.add(`transform-origin: ${origin}`);
}

function writeStyle(element: Element, style: Map<string, string>): void {
  if (style.get('vector-effect') === 'non-scaling-stroke')
    style.set('stroke-miterlimit', NON_SCALING_MITER_LIMIT);
  const others: string[] = [];
  for (const [property, value] of style) {
    if (value === 'auto') element.removeAttribute(property);
    else if (/^[a-z\d-]+$/.test(property) && canShape(property)) element.setAttribute(property, value);
    else others.push(`${property}:${value}`);
  }
  if (others.length > 0) element.setAttribute('style', others.join(';'));
  else element.removeAttribute('style');
}

function canShape(property: string): boolean {
  return SHAPING.test(property) || GEOMETRY.test(property) || LENGTH_PROPERTIES.test(property);
}

function describeUnread([first, ...others]: string[]): string {
  const style = first.replace(/\s+/g, ' ');
  const quote = style.length > LONGEST_QUOTE ? `${style.slice(0, LONGEST_QUOTE)}…` : style;
  const subject = others.length > 0 ? `styles "${quote}" and ${others.length} more` : `style "${quote}"`;
  return `The ${subject} cannot be drawn, so the outline may differ from the drawing.`;
}
