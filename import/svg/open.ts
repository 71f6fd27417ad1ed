import { XMLSerializer } from '@xmldom/xmldom';
import type { Element } from '@xmldom/xmldom';
import type { Box } from '../../core/geometry/polygon';
import { boxAround } from '../trace/bitmap/boxes';
import { loadResvg } from './resvg';
import { IDENTITY, compose, transformedBox } from '../vector/affine';
import { drawingSource } from '../source';
import type { ImportSource } from '../source';
import { parseSvg } from './document';
import { readExportedPiece } from './exported-piece';
import { withLayersNear, withPathsInReach } from './far-shapes';
import { boxOf, flatten, visibleShapes, withVisibleStrokes } from './flattened';
import { prepareImages } from './images';
import { withPageNote } from './page';
import { prepare } from './prepare';
import { roundTripSource } from './round-trip';
import { transformed, vectorDrawing, vectorPicture } from '../vector/vector-drawing';

export async function open(bytes: Uint8Array): Promise<ImportSource> {
  const root = parseSvg(bytes);
  const omissions = new Set<string>();
  const exported = readExportedPiece(root, omissions);
  prepare(root, omissions);
  const { isLossy } = await prepareImages(root, omissions);
  await loadResvg();
  const { page, content } = flatten(root);

  // A piece that Jigwin exported goes back to its template's units.
  const toDrawing = exported?.toTemplate ?? IDENTITY;
  const box = transformedBox(toDrawing, page);
  const extent = boxAround([page, ...visibleShapes(content).map(boxOf)]);
  const drawing = vectorDrawing(box, (toPixels, size) => {
    const matrix = compose(toPixels, toDrawing);
    const inReach = withPathsInReach(content, matrix, size, transformedBox(matrix, extent));
    return withVisibleStrokes(withLayersNear(inReach, matrix, size), matrix);
  });
  const traced = drawingSource(isLossy ? { ...drawing, fidelity: 'lossy' } : drawing, [...omissions], () =>
    vectorPicture(box, (toPixels) => transformed(compose(toPixels, toDrawing), inItsOwnUnits(root, page))),
  );
  const source = withPageNote(traced, drawing);
  return exported ? roundTripSource(exported, content, source, [...omissions]) : source;
}

/** The drawing as an element to nest in another. Unlike the flattened one, it still has its live text. */
function inItsOwnUnits(root: Element, { left, top, right, bottom }: Box): string {
  const viewport = { x: left, y: top, width: right - left, height: bottom - top };
  for (const [name, value] of Object.entries(viewport)) root.setAttribute(name, String(value));
  root.setAttribute('viewBox', Object.values(viewport).join(' '));
  return new XMLSerializer().serializeToString(root);
}
