import type { Element } from '@xmldom/xmldom';
import { SVG_NAMESPACE } from '../vector/vector-drawing';
import { elementsNamed, elementsOf } from './document';
import { resolveStyles } from './styles';

const SHADOW_STEPS =
  /^fe(DropShadow|GaussianBlur|Offset|Flood|ColorMatrix|ComponentTransfer|Func.|Composite|Blend|Merge|MergeNode|Morphology)$/;
const NAME_IN_URL = /(?<=url\(["']?#)[^"')]+/g;

/** Rewrites a drawing for resvg. What is still left out goes into `omissions`, as sentences for the user. */
export function prepare(root: Element, omissions: Set<string>): void {
  resolveStyles(root, omissions);
  removeShadows(root);
  elementsOf(root).forEach(removeMarkupFromNames);
  for (const paint of elementsNamed(root, 'meshgradient', 'meshGradient', 'hatch')) paintPlainly(paint);
  if (
    elementsNamed(root, 'text', 'flowRoot', 'foreignObject').some(({ textContent }) => textContent?.trim())
  ) {
    omissions.add('Live text cannot be drawn and was left out. Convert the text to paths to keep it.');
  }
}

/** A shadow or a glow is no part of the piece, and takes longer to draw than all the rest. */
function removeShadows(root: Element): void {
  const shadows = new Set(
    elementsNamed(root, 'filter')
      .filter(isShadow)
      .map((filter) => filter.getAttribute('id')),
  );
  for (const element of elementsOf(root)) {
    const filter = element.getAttribute('filter') ?? '';
    const id = /^url\(\s*["']?#([^"')\s]+)/.exec(filter)?.[1] ?? '';
    if (/drop-shadow\(/i.test(filter) || shadows.has(id)) element.removeAttribute('filter');
  }
}

/** It blurs, and does more than that, but nothing that would bend the shape. */
function isShadow(filter: Element): boolean {
  const steps = elementsOf(filter).flatMap(({ localName }) => (localName?.startsWith('fe') ? localName : []));
  const casts =
    steps.includes('feDropShadow') ||
    (steps.includes('feGaussianBlur') && steps.some((step) => /Offset|Merge|Blend/.test(step)));
  return casts && steps.every((step) => SHADOW_STEPS.test(step));
}

/** resvg writes names without escaping them, and could then not read a layer called "Black & White". */
function removeMarkupFromNames(element: Element): void {
  const plain = (name: string): string => name.replace(/[&<>"]/g, (mark) => `_x${mark.charCodeAt(0)}_`);
  for (const { name, value } of [...element.attributes]) {
    const isName = /^(id|result|in2?)$/.test(name) || (name.endsWith('href') && value.startsWith('#'));
    const renamed = isName ? plain(value) : value.replace(NAME_IN_URL, plain);
    if (renamed !== value) element.setAttribute(name, renamed);
  }
}

/** resvg would leave a shape with one of Inkscape's meshes or hatches unpainted. */
function paintPlainly(paint: Element): void {
  const [gradient, stop] = ['linearGradient', 'stop'].map((name) =>
    paint.ownerDocument?.createElementNS(SVG_NAMESPACE, name),
  );
  if (!gradient || !stop) return;
  gradient.setAttribute('id', paint.getAttribute('id') ?? '');
  stop.setAttribute('stop-color', 'gray');
  gradient.appendChild(stop);
  paint.parentNode?.replaceChild(gradient, paint);
}
