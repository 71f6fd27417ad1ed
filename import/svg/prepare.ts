import type { Element } from 'slimdom';
import { elementsById, elementsOf, hrefOf, inherited } from './document';
import { REWRITES, rewriteReferences } from './rewrites';
import { resolveStyles } from './styles';

const LIVE_TEXT = 'Live text cannot be drawn and was left out. Convert the text to paths to keep it.';
const WEB_PAGE = 'A part that is HTML, not SVG, was left out. Export the drawing with plain shapes.';
const NESTED_CLIP = 'A clip inside a clip may be out of place. Apply the clips in a drawing program.';
const ANIMATED = 'The drawing is animated, and was traced as it is before the animation starts.';

/** Rewrites a drawing so that resvg draws it as a browser does. What it cannot draw goes into `warnings`. */
export async function prepare(root: Element, warnings: Set<string>): Promise<void> {
  await resolveStyles(root, warnings);
  const targets = elementsById(root);
  for (const element of elementsOf(root)) {
    const warning = warningFor(element);
    if (warning && inherited(element, 'display') !== 'none') warnings.add(warning);
    rewriteReferences(element, targets);
  }
  for (const element of elementsOf(root))
    REWRITES.get(element.localName)?.(element, targets.get(hrefOf(element)));
  elementsOf(root).forEach(removeMarkupFromNames);
}

function warningFor(element: Element): string | undefined {
  const { localName } = element;
  if (/^(text|flowRoot|foreignObject)$/.test(localName) && element.textContent?.trim()) return LIVE_TEXT;
  if (
    element.children.some(
      ({ namespaceURI }) => localName === 'foreignObject' && namespaceURI?.endsWith('/xhtml'),
    )
  )
    return WEB_PAGE;
  if (
    localName === 'use' &&
    element.hasAttribute('clip-path') &&
    element.parentElement?.localName === 'clipPath'
  )
    return NESTED_CLIP;
  return /^(set|animate|animateTransform|animateMotion)$/.test(localName) ? ANIMATED : undefined;
}

/** resvg writes names without escaping them, and could then not read a layer called "Black & White". */
function removeMarkupFromNames(element: Element): void {
  const plain = (name: string): string => name.replace(/[&<>"]/g, (mark) => `_x${mark.charCodeAt(0)}_`);
  for (const attribute of element.attributes) {
    const { localName, value } = attribute;
    if (/^(id|result|in2?)$/.test(localName) || /^(url\()?#/.test(value)) attribute.value = plain(value);
  }
}
