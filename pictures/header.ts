import { Refusal } from '../core/refusal';
import { fileFormat } from './file-format';
import { MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS } from './limits';

export { MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS };

export interface RasterHeader {
  readonly kind: 'png' | 'jpeg';
  /** In pixels, once the picture stands upright. */
  readonly width: number;
  readonly height: number;
  /** Exif's: 1 is upright as stored, and 5 to 8 are stored on their side. */
  readonly orientation: number;
}

export interface Refused {
  readonly kind: 'refused';
  /** Whole sentences, which do not name the file. */
  readonly reason: string;
  /** It is past the limits, whatever else may be wrong. */
  readonly tooLarge?: true;
}

export type PictureHeader = RasterHeader | { readonly kind: 'svg' } | Refused;

/** Tells what a picture is and whether it is safe to decode, without decoding it. Never throws. */
export function readPictureHeader(bytes: Uint8Array): PictureHeader {
  if (bytes.length === 0) return refused('The file is empty.');
  const oversize = refuseFileSize(bytes.length);
  if (oversize) return oversize;
  const format = fileFormat(bytes);
  switch (format) {
    case 'SVG':
      return { kind: 'svg' };
    case 'PNG':
      return readPng(bytes);
    case 'JPEG':
      return readJpeg(viewOf(bytes));
    case undefined:
      return refused('This is an unknown kind of picture. Save it as PNG or JPEG.');
    default:
      return refused(`${format} files are not supported. Save the picture as PNG or JPEG.`);
  }
}

/** The same for a picture to cut a puzzle from, but a refusal is thrown. */
export function requireRaster(bytes: Uint8Array): RasterHeader {
  const header = readPictureHeader(bytes);
  if (header.kind === 'refused') throw new Refusal(header.reason);
  if (header.kind === 'svg') throw new Refusal('A puzzle is cut from a PNG or a JPEG, not an SVG.');
  return header;
}

/** For a caller that knows the size before it reads the file. */
export function refuseFileSize(bytes: number): Refused | undefined {
  if (bytes <= MAX_PICTURE_BYTES) return undefined;
  return { ...refused('The file is too large: the limit is 50 MB.'), tooLarge: true };
}

function refused(reason: string): Refused {
  return { kind: 'refused', reason };
}

function damaged(format: string, cause: string): Refused {
  return refused(`The ${format} is damaged: ${cause}.`);
}

function withinLimits(header: RasterHeader): RasterHeader | Refused {
  const { kind, width, height } = header;
  if (width === 0 || height === 0) return damaged(kind.toUpperCase(), 'it has no width or no height');
  if (width * height <= MAX_PICTURE_PIXELS) return header;
  const reason = `The picture is too large: ${width}×${height} pixels, and the limit is 50 megapixels.`;
  return { ...refused(reason), tooLarge: true };
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function tagAt(view: DataView, at: number): string {
  if (at + 4 > view.byteLength) return '';
  return String.fromCharCode(...new Uint8Array(view.buffer, view.byteOffset + at, 4));
}

function readPng(bytes: Uint8Array): RasterHeader | Refused {
  const view = viewOf(bytes);
  if (view.byteLength < 24 || tagAt(view, 12) !== 'IHDR') return damaged('PNG', 'its header is missing');
  const size = { width: view.getUint32(16), height: view.getUint32(20) };
  const header = withinLimits({ kind: 'png', ...size, orientation: 1 });
  if (header.kind === 'refused') return header;
  for (const { type } of pngChunks(bytes)) if (type === 'IEND') return header;
  return damaged('PNG', 'it is cut short');
}

/** A chunk is its length, its type, its data and a checksum. */
export function* pngChunks(bytes: Uint8Array): Generator<{ type: string; data: Uint8Array }> {
  const view = viewOf(bytes);
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    yield { type: tagAt(view, at + 4), data: bytes.subarray(at + 8, at + 8 + view.getUint32(at)) };
  }
}

const JPEG_EXIF = 0xe1;
const JPEG_SCAN = 0xda;
const JPEG_END = 0xd9;

function readJpeg(view: DataView): RasterHeader | Refused {
  let orientation: number | undefined;
  let header: RasterHeader | Refused | undefined;
  let at = 2;
  while (at + 4 <= view.byteLength) {
    const marker = view.getUint8(at + 1);
    // Decoders pass over padding between segments.
    if (view.getUint8(at) !== 0xff || marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    const length = view.getUint16(at + 2) - 2;
    if (length < 0 || at + 4 + length > view.byteLength) break;
    const segment = new DataView(view.buffer, view.byteOffset + at + 4, length);
    at += 4 + length;
    if (marker === JPEG_EXIF) orientation ??= readOrientation(segment);
    if (isFrameMarker(marker) && length >= 5) {
      const size = { width: segment.getUint16(3), height: segment.getUint16(1) };
      header ??= withinLimits({ kind: 'jpeg', ...size, orientation: 1 });
      if (header.kind === 'refused') return header;
    }
    if (marker !== JPEG_SCAN) continue;
    if (header?.kind !== 'jpeg') return damaged('JPEG', 'its header is missing');
    if (!hasEndMarker(view, at)) break;
    orientation ??= 1;
    const [width, height] = orientation >= 5 ? [header.height, header.width] : [header.width, header.height];
    return { kind: 'jpeg', width, height, orientation };
  }
  return damaged('JPEG', 'it is cut short');
}

/** C0 to CF start a frame, but for three that hold tables. */
function isFrameMarker(marker: number): boolean {
  return marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc;
}

/** Searches the whole rest, as phones append videos and depth maps to the picture. */
function hasEndMarker(view: DataView, start: number): boolean {
  for (let at = view.byteLength - 2; at >= start; at--) {
    if (view.getUint8(at) === 0xff && view.getUint8(at + 1) === JPEG_END) return true;
  }
  return false;
}

const ORIENTATION_TAG = 0x0112;

/** After "Exif\0\0" comes a TIFF file, whose first directory has entries of 12 bytes. */
function readOrientation(segment: DataView): number | undefined {
  const tiff = 6;
  if (segment.byteLength < tiff + 8 || tagAt(segment, 0) !== 'Exif') return undefined;
  const littleEndian = tagAt(segment, tiff).startsWith('II');
  const directory = tiff + segment.getUint32(tiff + 4, littleEndian);
  if (directory + 2 > segment.byteLength) return undefined;
  const end = Math.min(segment.byteLength, directory + 2 + 12 * segment.getUint16(directory, littleEndian));
  for (let entry = directory + 2; entry + 12 <= end; entry += 12) {
    if (segment.getUint16(entry, littleEndian) !== ORIENTATION_TAG) continue;
    const orientation = segment.getUint16(entry + 8, littleEndian);
    return orientation >= 1 && orientation <= 8 ? orientation : undefined;
  }
  return undefined;
}
