import type { Element } from 'slimdom';
import type { Box } from '../../core/geometry/polygon';
import { drawingSource } from '../source';
import type { ImportSource } from '../source';
import { IDENTITY, compose, transformedBox } from '../vector/affine';
import { transformed, vectorDrawing, vectorPicture } from '../vector/vector-drawing';
import { parseSvg, serialize } from './document';
import { readExportedPiece } from './exported-piece';
import { drawnNear } from './far-shapes';
import { flatten, withVisibleStroke } from './flattened';
import { prepareImages } from './images';
import { viewportOf } from './lengths';
import { pageForCutLine, withPageNote } from './page';
import { prepare } from './prepare';
import { loadResvg } from './resvg';
import { roundTripSource } from './round-trip';

export async function open(bytes: Uint8Array): Promise<ImportSource> {
  const [root] = await Promise.all([parseSvg(bytes), loadResvg()]);
  const notes: string[] = [];
  const warnings = new Set<string>();
  const exported = readExportedPiece(root, notes);
  await prepare(root, warnings);
  const { isLossy } = await prepareImages(root, warnings);
  const { width, height, page: units } = viewportOf(root);
  const flat = flatten(serialize(root), Math.min(width / units[0], height / units[1]) || 1);
  const page = pageForCutLine(flat, warnings);

  // A piece that Jigwin exported goes back to its template's units.
  const toDrawing = exported?.toTemplate ?? IDENTITY;
  const box = transformedBox(toDrawing, page);
  const hasNestedLayers = flat.shapes.some(({ layers }) => layers > 1);
  const drawing = vectorDrawing(box, (toPixels, size) => {
    const matrix = compose(toPixels, toDrawing);
    const tags = flat.content.map((part) =>
      typeof part === 'string'
        ? part
        : withVisibleStroke(drawnNear(part, matrix, size, hasNestedLayers), compose(matrix, part.matrix)),
    );
    return transformed(matrix, tags.join(''));
  });
  const traced = drawingSource(isLossy ? { ...drawing, fidelity: 'lossy' } : drawing, () =>
    vectorPicture(box, (toPixels) =>
      transformed(compose(toPixels, toDrawing), inItsOwnUnits(root, flat.page)),
    ),
  );
  const source = withPageNote(traced, { ...flat, page }, toDrawing);
  return {
    ...(exported ? roundTripSource(exported, flat.shapes, source) : source),
    notes,
    warnings: [...warnings],
  };
}

/** The drawing as an element to nest in another. Unlike the flattened one, it still has its live text. */
function inItsOwnUnits(root: Element, { left, top, right, bottom }: Box): string {
  const viewport = { x: left, y: top, width: right - left, height: bottom - top };
  for (const [name, value] of Object.entries(viewport)) root.setAttribute(name, String(value));
  root.setAttribute('viewBox', Object.values(viewport).join(' '));
  root.setAttribute('overflow', 'visible');
  return serialize(root);
}
