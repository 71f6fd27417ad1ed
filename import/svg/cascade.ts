/** Which declarations of the style sheets and of its own `style` apply to an element. */
import type { Element } from '@xmldom/xmldom';
import { CssSyntaxError, parse } from 'postcss';
import type { AtRule, Container, Root } from 'postcss';
import { elementsNamed, elementsOf, removeElement } from './document';
import { compileSelector, keysOf } from './selectors';
import type { CompiledSelector } from './selectors';

export interface StyleDeclaration {
  readonly property: string;
  readonly value: string;
  readonly important?: boolean;
}

interface StyleRule extends CompiledSelector {
  readonly order: number;
  readonly declarations: readonly StyleDeclaration[];
}

/** The drawing is seen on a screen with a light theme. */
const TRUE_MEDIA = /^((only\s+)?(all|screen))?(\s+and\s+)?(\(\s*prefers-color-scheme\s*:\s*light\s*\))?$/i;

/** Each element's declarations, the weakest first. Takes the style sheets that it has read out of the drawing. */
export function cascade(root: Element, omissions: Set<string>): Map<Element, StyleDeclaration[]> {
  const rulesByKey = new Map<string, StyleRule[]>();
  for (const rule of takeRules(root, omissions)) {
    const rules = rulesByKey.get(rule.key) ?? [];
    rules.push(rule);
    rulesByKey.set(rule.key, rules);
  }
  const cascaded = (element: Element): StyleDeclaration[] =>
    keysOf(element)
      .flatMap((key) => rulesByKey.get(key) ?? [])
      .filter((rule) => rule.matches(element))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order)
      .flatMap(({ declarations }) => declarations)
      .concat(ownDeclarations(element))
      .sort((a, b) => (a.important ? 1 : 0) - (b.important ? 1 : 0));
  return new Map(elementsOf(root).map((element) => [element, cascaded(element)]));
}

function takeRules(root: Element, omissions: Set<string>): StyleRule[] {
  const rules: StyleRule[] = [];
  const collect = (container: Container, selectors: readonly string[]): void => {
    const declarations = declarationsIn(container);
    for (const selector of selectors.flatMap((text) => compileSelector(text) ?? [])) {
      rules.push({ ...selector, order: rules.length, declarations });
    }
    for (const node of container.nodes ?? []) {
      if (node.type === 'rule') collect(node, nested(node.selectors, selectors));
      else if (node.type === 'atrule' && applies(node)) collect(node, selectors);
    }
  };
  for (const style of elementsNamed(root, 'style')) {
    const sheet = parseCss(style.textContent ?? '');
    if (!sheet) {
      // resvg reads as much of it as it can.
      omissions.add('A style sheet is damaged, so some colours or lines may be missing.');
      continue;
    }
    if (holds(style.getAttribute('media') ?? '')) collect(sheet, []);
    sheet.walkAtRules('import', ({ params }) => {
      if (!/font/i.test(params))
        omissions.add('A linked style sheet was left out, as no other file is read.');
    });
    removeElement(style);
  }
  return rules;
}

function nested(selectors: string[], parents: readonly string[]): string[] {
  if (parents.length === 0) return selectors;
  const parent = `:is(${parents.join()})`;
  return selectors.map((text) => (text.includes('&') ? text.split('&').join(parent) : `${parent} ${text}`));
}

function applies({ name, params }: AtRule): boolean {
  if (name === 'media') return holds(params);
  return name === 'layer' || (name === 'supports' && !/^not\b/i.test(params));
}

function holds(media: string): boolean {
  return media.split(',').some((query) => TRUE_MEDIA.test(query.trim()));
}

/** As in a browser, a damaged declaration does not spoil its neighbours. */
function ownDeclarations(element: Element): StyleDeclaration[] {
  const style = element.getAttribute('style');
  if (!style) return [];
  const whole = parseCss(style);
  return (whole ? [whole] : style.split(';').flatMap((one) => parseCss(one) ?? [])).flatMap(declarationsIn);
}

function declarationsIn({ nodes = [] }: Container): StyleDeclaration[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'decl') return [];
    const property = node.prop.startsWith('--') ? node.prop : node.prop.toLowerCase();
    return { property, value: node.value.trim(), important: node.important };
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
