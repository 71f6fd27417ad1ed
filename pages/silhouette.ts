import { THUMBNAIL_SIZE } from '../core/puzzle/thumbnail';

const SVG = 'http://www.w3.org/2000/svg';

/** A template's thumbnail, from its SVG path data. */
export function silhouette(outline: string, className: string): SVGElement {
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('class', className);
  picture.setAttribute('viewBox', `-4 -4 ${THUMBNAIL_SIZE + 8} ${THUMBNAIL_SIZE + 8}`);
  picture.setAttribute('aria-hidden', 'true');
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', outline);
  return picture;
}
