/** What resvg does not know, or loses when it flattens a drawing, said in a way that it keeps. */
import type { Element } from 'slimdom';
import { flattenPath } from '../vector/bezier';
import { createElement, elementsOf, inherited, serialize } from './document';
import { flatten, stepsOf } from './flattened';

/** `target` is the element that its `href` names. */
type Rewrite = (element: Element, target: Element | undefined) => void;

const SHAPES = ['path', 'rect', 'circle', 'ellipse', 'line', 'polyline', 'polygon'];
const SHADOW_STEPS =
  /^fe(DropShadow|GaussianBlur|Offset|Flood|ColorMatrix|ComponentTransfer|Func.|Composite|Blend|Merge|MergeNode|Morphology)$/;
/** As a share of a path's size. */
const CURVE_ERROR = 1e-4;

/** By the element's name. */
export const REWRITES = new Map<string, Rewrite>([
  ['use', rewriteUse],
  ['marker', followLine],
  ...SHAPES.map((name) => [name, applyPathLength] as const),
  ...['meshgradient', 'meshGradient', 'hatch'].map((name) => [name, paintPlainly] as const),
]);

/** A browser ignores a filter, a mask or a clip that is missing, where resvg hides the element. */
export function rewriteReferences(element: Element, targets: ReadonlyMap<string, Element>): void {
  const targetOf = (name: string): Element | undefined =>
    targets.get(/^url\((#[^)]*)\)$/.exec(element.getAttribute(name) ?? '')?.[1] ?? '');
  for (const [name, kind] of Object.entries({ filter: 'filter', mask: 'mask', 'clip-path': 'clipPath' })) {
    const value = element.getAttribute(name);
    if (!value) continue;
    const target = targetOf(name);
    const isMissing = /^url\([^)]*\)$/.test(value) && target?.localName !== kind;
    // A shadow or a glow is no part of the piece, and takes longer to draw than all the rest.
    if (isMissing || /drop-shadow\(/i.test(value) || (target && isShadow(target)))
      element.removeAttribute(name);
  }
  const marker = targetOf('marker-start');
  if (marker?.getAttribute('orient') === 'auto-start-reverse')
    element.setAttribute('marker-start', `url(#${reversedMarker(marker)})`);
}

/** It blurs, and does more than that, but nothing that would bend the shape. */
function isShadow(filter: Element): boolean {
  const steps = elementsOf(filter).flatMap(({ localName }) => (localName.startsWith('fe') ? localName : []));
  const casts =
    steps.includes('feDropShadow') ||
    (steps.includes('feGaussianBlur') && steps.some((step) => /Offset|Merge|Blend/.test(step)));
  return casts && steps.every((step) => SHADOW_STEPS.test(step));
}

/** The id of a marker that draws the given one at the start of a line that runs backward. */
function reversedMarker(marker: Element): string {
  const name = marker.getAttribute('id') ?? '';
  const id = `${name}-reversed`;
  if (marker.nextElementSibling?.getAttribute('id') === id) return id;
  const markerUnits = marker.getAttribute('markerUnits') ?? 'strokeWidth';
  const reversed = createElement(marker, 'marker', { id, markerUnits, orient: 'auto', overflow: 'visible' });
  const line = { d: 'M0 0h-1', stroke: 'none', 'stroke-width': '1', 'marker-end': 'none' };
  reversed.append(createElement(marker, 'path', { ...line, 'marker-start': `url(#${name})` }));
  marker.after(reversed);
  return id;
}

function followLine(marker: Element): void {
  if (marker.getAttribute('orient') === 'auto-start-reverse') marker.setAttribute('orient', 'auto');
}

function rewriteUse(use: Element, target: Element | undefined): void {
  if (!target) return;
  if (target.localName === 'symbol') {
    for (const side of ['width', 'height']) {
      const length = use.getAttribute(side) ?? target.getAttribute(side);
      if (length) use.setAttribute(side, length);
    }
  }
  if (use.parentElement?.localName !== 'clipPath' || !SHAPES.includes(target.localName)) return;
  // In a clip, a shape that is moved both by itself and by its `use` would be lost.
  const shape = target.cloneNode();
  const place = ['x', 'y'].map((axis) => parseFloat(use.getAttribute(axis) ?? '') || 0);
  const steps = [
    use.getAttribute('transform'),
    `translate(${place.join(' ')})`,
    shape.getAttribute('transform'),
  ];
  shape.setAttribute('transform', steps.join(' '));
  shape.removeAttribute('id');
  for (const name of ['clip-rule', 'clip-path', 'display', 'visibility']) {
    const value = shape.getAttribute(name) ?? use.getAttribute(name);
    if (value) shape.setAttribute(name, value);
  }
  use.replaceWith(shape);
}

/** With `pathLength`, dashes are measured as if the path were that long. */
function applyPathLength(shape: Element): void {
  const stated = Number(shape.getAttribute('pathLength'));
  if (!(stated > 0) || !inherited(shape, 'stroke-dasharray')) return;
  const alone = createElement(shape, 'svg', { viewBox: inherited(shape, 'viewBox') ?? '0 0 100 100' });
  const copy = alone.appendChild(shape.cloneNode());
  for (const name of ['transform', 'display', 'visibility', 'stroke']) copy.removeAttribute(name);
  copy.setAttribute('fill', 'black');
  let length = 0;
  for (const path of flatten(serialize(alone), 1).shapes) {
    const { left, top, right, bottom } = path.box;
    for (const line of flattenPath(stepsOf(path), CURVE_ERROR * (right - left + bottom - top))) {
      for (let i = 2; i < line.length; i += 2)
        length += Math.hypot(line[i] - line[i - 2], line[i + 1] - line[i - 1]);
    }
  }
  for (const name of ['stroke-dasharray', 'stroke-dashoffset']) {
    const scaled = inherited(shape, name)?.replace(/[\d.]+(e-?\d+)?(?![\d.]*%)/g, (dash) =>
      String((Number(dash) * length) / stated),
    );
    if (scaled) shape.setAttribute(name, scaled);
  }
}

/** resvg would leave a shape with one of Inkscape's meshes or hatches unpainted. */
function paintPlainly(paint: Element): void {
  const gradient = createElement(paint, 'linearGradient', { id: paint.getAttribute('id') ?? '' });
  gradient.append(createElement(paint, 'stop', { 'stop-color': 'gray' }));
  paint.replaceWith(gradient);
}
