import { boundingBox, longerSide } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { joinPoints } from '../../core/geometry/runs';
import { pathData } from '../../core/puzzle/svg';
import { Refusal } from '../../core/refusal';
import { decode } from '../../core/template/encoding';
import { loadResvg } from '../svg/resvg';
import { applyAffine } from '../vector/affine';
import type { Affine } from '../vector/affine';
import { toLineArt } from './loops';
import type { LineArt } from './loops';
import { readModel } from './model';
import { drawingSource } from '../source';
import type { ImportSource } from '../source';
import { THINNEST_STROKE, vectorDrawing, vectorPicture } from '../vector/vector-drawing';

/** As shares of the drawing's longer side: how near two ends must be to meet, and the page's margin. */
const END_TOLERANCE = 2e-4;
const MARGIN = 0.05;

export async function open(bytes: Uint8Array): Promise<ImportSource> {
  const { lines, omissions } = readModel(decode(bytes).text);
  const extent = boundingBox(joinPoints(lines));
  const size = longerSide(extent);
  if (!(size > 0)) {
    throw new Refusal(['The DXF shows no lines, arcs, polylines or splines.', ...omissions].join(' '));
  }
  const art = toLineArt(lines, END_TOLERANCE * size);
  const margin = MARGIN * size;
  const { left, top, right, bottom } = extent;
  const box = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
  await loadResvg();
  return drawingSource(
    vectorDrawing(box, (toPixels) => toSvg(art, toPixels)),
    omissions,
    () => vectorPicture(box, (toPixels) => toSvg({ shapes: [], strokes: lines }, toPixels)),
  );
}

/** In pixels already, as resvg's single precision would not hold a surveyor's coordinates. */
function toSvg({ shapes, strokes }: LineArt, toPixels: Affine): string {
  const data = (lines: readonly Points[]): string =>
    lines.map((line) => pathData(applyAffine(toPixels, line))).join('');
  const pen = `fill="none" stroke="#444" stroke-width="${THINNEST_STROKE}" stroke-linecap="round" stroke-linejoin="round"`;
  const fills = shapes.map((loops) => `<path fill="#444" fill-rule="evenodd" d="${data(loops)}"/>`);
  return `${fills.join('')}<path ${pen} d="${data(strokes)}"/>`;
}
