/** Which declarations of the style sheets and of its own `style` apply to an element. */
import { CssSyntaxError, parse } from 'postcss';
import type { AtRule, Container, Root } from 'postcss';
import type { Element } from 'slimdom';
import { viewportOf } from './lengths';
import { mediaMatches } from './media';
import { compileSelector, keysOf } from './selectors';
import type { CompiledSelector } from './selectors';

export interface StyleDeclaration {
  readonly property: string;
  readonly value: string;
  readonly important?: boolean;
}

/** An `@layer`, or all that is in none. Its own rules are stronger than those of the layers in it. */
interface CascadeLayer {
  readonly inner: Map<unknown, CascadeLayer>;
  readonly rules: (CompiledSelector & { readonly declarations: readonly StyleDeclaration[] })[];
}

/** At-rules that hold no rules for elements. */
const UNSEEN = /^(-\w+-)?(charset|namespace|font-.*|keyframes|page|property|counter-style|color-profile)$/i;

/** Each element's declarations, the weakest first. Takes the style sheets that it has read out of the drawing. */
export function cascade(
  elements: readonly Element[],
  warnings: Set<string>,
): Map<Element, StyleDeclaration[]> {
  const rules = weakestFirst(takeStyleSheets(elements, warnings)).flatMap((layer, rank) =>
    layer.rules.map((rule, order) => ({ ...rule, rank, order })),
  );
  const rulesByKey = new Map(rules.map(({ key }): [string, typeof rules] => [key, []]));
  for (const rule of rules) rulesByKey.get(rule.key)?.push(rule);
  // Drawing programs write the same `style` on thousands of elements.
  const parsed = new Map<string, StyleDeclaration[]>();

  const cascaded = (element: Element): StyleDeclaration[] => {
    const style = element.getAttribute('style') ?? '';
    const own = parsed.get(style) ?? declarationsOfStyle(style);
    parsed.set(style, own);
    const matching = keysOf(element)
      .flatMap((key) => rulesByKey.get(key) ?? [])
      .filter((rule) => rule.matches(element));
    // Among `!important` declarations, the layers count the other way round.
    return [false, true].flatMap((important) =>
      matching
        .sort(
          (a, b) =>
            (important ? -1 : 1) * (a.rank - b.rank) || a.specificity - b.specificity || a.order - b.order,
        )
        .flatMap(({ declarations }) => declarations)
        .concat(own)
        .filter((declaration) => Boolean(declaration.important) === important),
    );
  };
  return new Map(elements.map((element) => [element, cascaded(element)]));
}

function takeStyleSheets(elements: readonly Element[], warnings: Set<string>): CascadeLayer {
  const viewport = viewportOf(elements[0]);
  const applies = ({ name, params }: Pick<AtRule, 'name' | 'params'>): boolean => {
    if (UNSEEN.test(name) || (name === 'import' && /font/i.test(params))) return false;
    if (name === 'supports') return !/^not\b/i.test(params);
    const answer = name === 'media' ? mediaMatches(params, viewport) : undefined;
    if (name === 'import') warnings.add('A linked style sheet was left out, as no other file is read.');
    else if (answer === undefined)
      warnings.add(`An @${name.slice(0, 20)} rule is not understood, and was left out.`);
    return answer ?? false;
  };
  const collect = (container: Container, selectors: readonly string[], layer: CascadeLayer): void => {
    const declarations = declarationsIn(container);
    for (const selector of selectors.flatMap((text) => compileSelector(text) ?? []))
      layer.rules.push({ ...selector, declarations });
    for (const node of container.nodes ?? []) {
      if (node.type === 'rule') collect(node, nested(node.selectors, selectors), layer);
      else if (node.type !== 'atrule') continue;
      else if (node.name === 'layer')
        for (const inner of layersOf(node, layer)) collect(node, selectors, inner);
      else if (applies(node)) collect(node, selectors, layer);
    }
  };
  const unlayered: CascadeLayer = { inner: new Map(), rules: [] };
  for (const style of elements.filter(({ localName }) => localName === 'style')) {
    const sheet = parseCss(style.textContent ?? '');
    if (!sheet) {
      // It stays in the drawing, and resvg reads as much of it as it can.
      warnings.add('A style sheet is damaged, so some colours or lines may be missing.');
      continue;
    }
    if (applies({ name: 'media', params: style.getAttribute('media') ?? '' })) collect(sheet, [], unlayered);
    style.remove();
  }
  return unlayered;
}

/** The layers that `@layer a, b.c` names. Each takes its rank from its first mention. */
function layersOf(rule: AtRule, parent: CascadeLayer): CascadeLayer[] {
  return rule.params.split(',').map((path) =>
    path.split('.').reduce((outer, name) => {
      const key = name.trim() || rule;
      const layer = outer.inner.get(key) ?? { inner: new Map<unknown, CascadeLayer>(), rules: [] };
      outer.inner.set(key, layer);
      return layer;
    }, parent),
  );
}

function weakestFirst(layer: CascadeLayer): CascadeLayer[] {
  return [...[...layer.inner.values()].flatMap(weakestFirst), layer];
}

function nested(selectors: string[], parents: readonly string[]): string[] {
  if (parents.length === 0) return selectors;
  const parent = `:is(${parents.join()})`;
  return selectors.map((text) => (text.includes('&') ? text.split('&').join(parent) : `${parent} ${text}`));
}

/** As in a browser, a damaged declaration does not spoil its neighbours. */
function declarationsOfStyle(style: string): StyleDeclaration[] {
  const whole = parseCss(style);
  return (whole ? [whole] : style.split(';').flatMap((one) => parseCss(one) ?? [])).flatMap(declarationsIn);
}

function declarationsIn({ nodes = [] }: Container): StyleDeclaration[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'decl') return [];
    const name = node.prop.startsWith('--') ? node.prop : node.prop.toLowerCase();
    const properties = name === 'marker' ? ['marker-start', 'marker-mid', 'marker-end'] : [name];
    return properties.map((property) => ({ property, value: node.value.trim(), important: node.important }));
  });
}

function parseCss(css: string): Root | undefined {
  try {
    // Otherwise postcss would follow a comment to a source map on the disk.
    return parse(css, { map: { prev: false } });
  } catch (error) {
    if (error instanceof CssSyntaxError) return undefined;
    throw error;
  }
}
