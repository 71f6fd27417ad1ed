import { decode } from '../core/template/encoding';
import { BINARY_FILE, HEAD_LENGTH, foreignKind } from '../core/template/recognize';
import { IMPORTERS } from './importers';

export { isBitmapFormat } from './importers';
export type { BitmapFormat } from './importers';

/** Those that no importer reads are listed only to be refused by name. */
const FORMATS = [
  ...IMPORTERS.flatMap(({ formats }) => Object.entries(formats)),
  ...Object.entries({
    HTML: /^<(!doctype\s+)?html/i,
    'binary DXF': /^AutoCAD Binary DXF/,
    Photoshop: ['psd'],
    PostScript: ['ps', 'eps'],
    'ZIP or spreadsheet': ['zip', 'xlsx', 'ods', 'cfb'],
  }),
];

/** What the content says that a file is, such as "PNG". Undefined for plain text and for unknown formats. */
export async function formatOf(bytes: Uint8Array): Promise<string | undefined> {
  const start = startOf(bytes);
  const textFormat = FORMATS.find(([, sign]) => sign instanceof RegExp && sign.test(start));
  if (textFormat) return textFormat[0];
  const type = await (await import('file-type/core')).fileTypeFromBuffer(bytes);
  // Some media are known by only two or three letters, with which a list of points can start too: "BM1,0,0".
  if (!type || !(type.mime.startsWith('application/') || isBinary(bytes))) return undefined;
  const known = FORMATS.find(([, sign]) => !(sign instanceof RegExp) && sign.includes(type.ext));
  return known?.[0] ?? type.ext.toUpperCase();
}

export function isBinary(bytes: Uint8Array): boolean {
  return foreignKind(startOf(bytes)) === BINARY_FILE;
}

function startOf(bytes: Uint8Array): string {
  return decode(bytes.subarray(0, HEAD_LENGTH)).text.trimStart();
}

/** Formats that people may offer as a drawing, by their first bytes read as Latin-1. */
const SIGNATURES = [
  ['PNG', /^\x89PNG/],
  ['JPEG', /^\xff\xd8\xff/],
  ['GIF', /^GIF8[79]a/],
  ['BMP', /^BM.{4}\0{4}/s],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['TIFF', /^(II[*+]\0|MM\0[*+])/],
  ['AVIF', /^.{4}ftypavi[fs]/s],
  ['HEIC', /^.{4}ftyp(hei|hev|mif1|msf1)/s],
  ['Photoshop', /^8BPS/],
  ['PDF', /^%PDF-/],
  ['PostScript', /^(%!PS|\xc5\xd0\xd3\xc6)/],
  ['DWG', /^AC10\d\d\0/],
  ['binary DXF', /^AutoCAD Binary DXF/],
  ['gzip', /^[^ -\xff]\x8b/],
  ['ZIP or spreadsheet', /^(PK[^\t\n\r -\xff]{2}|\xd0\xcf.\xe0)/s],
] as const;

export type FileFormat = (typeof SIGNATURES)[number][0] | 'DXF' | 'SVG' | 'HTML';

const SNIFFED_BYTES = 4096;

/** What the content says that the file is, whatever its name. Undefined for plain text, or the unknown. */
export function fileFormat(bytes: Uint8Array): FileFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES));
  const known = SIGNATURES.find(([, signature]) => signature.test(start));
  if (known) return known[0];
  // Dropping the zero bytes reads UTF-16 well enough to see a tag or a section.
  const text = start.replaceAll('\0', '').replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*/, '');
  if (/^(999[ \t]*(\r\n|\r(?!\n)|\n)[^\r\n]*[\r\n]+[ \t]*)*0\s+SECTION\s/i.test(text)) return 'DXF';
  if (!/^<([?!]|[\w:]*svg[\s>/]|html)/i.test(text)) return undefined;
  return /^[^<]*<(!doctype\s+)?html/i.test(text) ? 'HTML' : 'SVG';
}
