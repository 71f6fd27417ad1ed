import { decode } from '../core/template/encoding';
import { BINARY_FILE, foreignKind } from '../core/template/recognize';
import { writeTemplate } from '../core/template/write';
import type { Drawing } from '../core/trace/drawing';
import { pieceFromPointList, pieceFromSilhouette } from '../core/trace/piece';
import type { Shape } from '../core/trace/piece';
import { readPointList } from '../core/trace/point-list';
import { Refusal } from '../core/refusal';
import { NoInk, findSilhouette } from '../core/trace/silhouette';
import type { Silhouette } from '../core/trace/silhouette';
import { titleFrom } from '../core/trace/title';
import { fileFormat } from './file-format';
import { readPictureHeader, refuseFileSize } from './header';
import type { ImportRequest, Imported } from './jobs';
import { rasterDrawing } from './raster';
import { svgDrawing } from './svg';

const SUPPORTED = 'Import takes SVG, PNG, JPEG, or a list of points as CSV or text.';

/** Makes a template of a picture or a point list, or throws a `Refusal`. resvg must be loaded. */
export function importFile(request: ImportRequest): Imported {
  const { bytes, fileName } = request;
  const oversize = refuseFileSize(bytes.length);
  if (oversize) throw new Refusal(oversize.reason);
  if (bytes.length === 0) throw new Refusal('The file is empty.');
  const format = fileFormat(bytes);
  if (format === 'SVG' || format === 'PNG' || format === 'JPEG') return importPicture(request);
  if (format) throw new Refusal(`${format} files are not supported. ${SUPPORTED}`);
  const promised = /\.(svg|png|jpe?g)$/i.exec(fileName)?.[1].toUpperCase();
  if (promised)
    throw new Refusal(`The file is damaged, or is not the ${promised} picture that its name says.`);

  const { text } = decode(bytes);
  if (foreignKind(text) === BINARY_FILE)
    throw new Refusal(`This kind of file is not supported. ${SUPPORTED}`);
  const list = readPointList(text);
  return { ...write(pieceFromPointList(list, request.maxVertices), request), notes: list.notes };
}

function importPicture(request: ImportRequest): Imported {
  const header = readPictureHeader(request.bytes);
  if (header.kind === 'refused') throw new Refusal(header.reason);
  const drawing =
    header.kind === 'svg'
      ? svgDrawing(request.bytes)
      : { ...rasterDrawing(request.bytes, header), omissions: [] };
  const silhouette = silhouetteOf(drawing, drawing.omissions, request);
  return {
    ...write(pieceFromSilhouette(silhouette, request.maxVertices), request),
    notes: [...drawing.omissions, ...silhouette.notes],
    picture: { kind: header.kind, box: drawing.box, threshold: silhouette.threshold },
  };
}

function silhouetteOf(drawing: Drawing, omissions: readonly string[], request: ImportRequest): Silhouette {
  try {
    return findSilhouette(drawing, request);
  } catch (error) {
    if (!(error instanceof NoInk) || omissions.length === 0) throw error;
    throw new Refusal(['There is nothing to trace.', ...omissions].join(' '));
  }
}

function write(shape: Shape, { fileName, title, author }: ImportRequest): Pick<Imported, 'text' | 'shape'> {
  const text = writeTemplate({ ...shape, title: title ?? titleFrom(fileName), author });
  return { text, shape };
}
