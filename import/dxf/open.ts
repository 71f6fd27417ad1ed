import { boundingBox, longerSide } from '../../core/geometry/polygon';
import type { Box, Points } from '../../core/geometry/polygon';
import { joinPoints } from '../../core/geometry/runs';
import { pathData } from '../../core/puzzle/svg';
import { Refusal } from '../../core/refusal';
import { decode } from '../../core/template/encoding';
import { loadResvg } from '../svg/resvg';
import { containsBox, growBox } from '../trace/bitmap/boxes';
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

const DASHED_OUTLINE =
  'Dashed lines were left out, though they enclose more than the solid ones. Make the outline solid.';

export async function open(bytes: Uint8Array): Promise<ImportSource> {
  const { solid, dashed, bands, ...model } = readModel(decode(bytes).text);
  // Beside solid lines, dashed ones are construction lines, centre lines or hidden edges.
  const [lines, guides] = solid.length > 0 ? [solid, dashed] : [dashed, []];
  const extent = boundingBox(joinPoints([...lines, ...bands]));
  const size = longerSide(extent);
  if (!(size > 0)) {
    const remarks = [...model.warnings, ...model.notes];
    throw new Refusal(['The DXF shows no lines, arcs, polylines or splines.', ...remarks].join(' '));
  }
  const tolerance = END_TOLERANCE * size;
  const art = toLineArt(lines, tolerance);
  const [notes, warnings] = [[...model.notes], [...model.warnings]];
  if (guides.length > 0) {
    const withGuides = toLineArt([...lines, ...guides], tolerance);
    if (containsBox(growBox(boxOfShapes(art), tolerance), boxOfShapes(withGuides)))
      notes.push(`Left out ${guides.length === 1 ? 'a dashed line' : `${guides.length} dashed lines`}.`);
    else warnings.push(DASHED_OUTLINE);
  }
  const box = growBox(extent, MARGIN * size);
  await loadResvg();
  const source = drawingSource(
    vectorDrawing(box, (toPixels) => toSvg(art, bands, toPixels)),
    () => vectorPicture(box, (toPixels) => toSvg({ shapes: [], strokes: lines }, bands, toPixels)),
  );
  return { ...source, notes, warnings };
}

function boxOfShapes({ shapes }: LineArt): Box {
  return boundingBox(joinPoints(shapes.flat()));
}

/** In pixels already, as resvg's single precision would not hold a surveyor's coordinates. */
function toSvg({ shapes, strokes }: LineArt, bands: readonly Points[], toPixels: Affine): string {
  const path = (style: string, lines: readonly Points[]): string =>
    `<path ${style} d="${lines.map((line) => pathData(applyAffine(toPixels, line))).join('')}"/>`;
  const pen = `fill="none" stroke="#444" stroke-width="${THINNEST_STROKE}" stroke-linecap="round" stroke-linejoin="round"`;
  return [
    ...shapes.map((loops) => path('fill="#444" fill-rule="evenodd"', loops)),
    ...bands.map((band) => path('fill="#444"', [band])),
    path(pen, strokes),
  ].join('');
}
