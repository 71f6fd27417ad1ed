import type { PictureSize } from '../../core/geometry/pixels';
import { longerSide } from '../../core/geometry/polygon';
import type { Box } from '../../core/geometry/polygon';
import type { Drawing } from '../trace/drawing';
import { renderSvg } from '../svg/resvg';
import type { PagePicture } from '../jobs';
import { ontoPicture } from './affine';
import type { Affine } from './affine';

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
export const XLINK_NAMESPACE = 'http://www.w3.org/1999/xlink';

/** In pixels. A thinner stroke, such as a cutter's hairline, would be too faint to enclose anything. */
export const THINNEST_STROKE = 1.5;

const SIDE_SHOWN = 1024;

/** SVG elements that show a drawing, given what takes its units to pixels. */
export type SvgContent = (toPixels: Affine, size: PictureSize) => string;

/** resvg must be loaded before it is drawn. */
export function vectorDrawing(box: Box, content: SvgContent): Drawing {
  return {
    box,
    fidelity: 'vector',
    draw: (region, side) => ({ ...renderSvg(svgOfRegion(region, side, content)), box: region }),
  };
}

export function vectorPicture(box: Box, content: SvgContent): PagePicture {
  return { kind: 'svg', bytes: Buffer.from(svgOfRegion(box, SIDE_SHOWN, content)) };
}

function svgOfRegion(region: Box, side: number, content: SvgContent): string {
  const [width, height] = [region.right - region.left, region.bottom - region.top].map((length) =>
    Math.max(1, Math.ceil((length * side) / longerSide(region) - 1e-6)),
  );
  const namespaces = `xmlns="${SVG_NAMESPACE}" xmlns:xlink="${XLINK_NAMESPACE}"`;
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none"`;
  return `<svg ${namespaces} ${size}>${content(ontoPicture(region, width, height), { width, height })}</svg>`;
}

export function transformed(matrix: Affine, elements: string): string {
  return `<g transform="matrix(${matrix.join(' ')})">${elements}</g>`;
}
