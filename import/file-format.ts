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

/** The only formats that ImageMagick is allowed to read. */
export const BITMAP_FORMATS = ['PNG', 'JPEG', 'GIF', 'BMP', 'WebP', 'TIFF', 'AVIF', 'HEIC'] as const;
export type BitmapFormat = (typeof BITMAP_FORMATS)[number];

export function isBitmapFormat(format: FileFormat | undefined): format is BitmapFormat {
  return BITMAP_FORMATS.some((name) => name === format);
}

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
