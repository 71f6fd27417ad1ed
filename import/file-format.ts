import { decode } from '../core/template/encoding';
import { BINARY_FILE, HEAD_LENGTH, foreignKind } from '../core/template/recognize';
import { IMPORTERS } from './importers';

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
