/**
 * The list of importers. It is data alone, so that dialogs and menus can follow it without loading a decoder.
 * An importer's code is `open` in `import/<id>/open.ts`, which only the worker loads.
 */
import { THIN_WIDTH } from '../core/puzzle/thin-limits';
import type { InputKind, TraceSettings } from './settings';

export interface Importer {
  /** The name of its folder. */
  readonly id: string;
  /** For a file dialog's filter. */
  readonly label: string;
  readonly kind: InputKind;
  readonly suffixes: readonly string[];
  /**
   * The formats that it reads, by name. A binary format is known by what the file-type library calls it, and a
   * text format by how it starts. Text of no known format is a point list.
   */
  readonly formats: Readonly<Record<string, readonly string[] | RegExp>>;
  /** Where they differ from the table of settings. */
  readonly defaults?: TraceSettings;
  /** The processor time that a small file may take, and what to do about one that takes more. */
  readonly workLimit: { readonly seconds: number; readonly advice: string };
}

export const BITMAP = {
  id: 'bitmap',
  label: 'Pictures',
  kind: 'picture',
  suffixes: ['png', 'jpg', 'jpeg', 'jfif', 'gif', 'bmp', 'webp', 'tif', 'tiff', 'avif', 'heic', 'heif'],
  formats: {
    PNG: ['png', 'apng'],
    JPEG: ['jpg'],
    GIF: ['gif'],
    BMP: ['bmp'],
    WebP: ['webp'],
    TIFF: ['tif'],
    AVIF: ['avif'],
    HEIC: ['heic'],
  },
  workLimit: { seconds: 90, advice: 'Save the picture at a smaller size.' },
} satisfies Importer;

export const POINT_LIST: Importer = {
  id: 'list',
  label: 'Point lists',
  kind: 'points',
  suffixes: ['csv', 'tsv', 'txt'],
  formats: {},
  workLimit: { seconds: 60, advice: 'Use a list with fewer points.' },
};

export const LETTERING: Importer = {
  id: 'text',
  label: 'Text',
  kind: 'text',
  suffixes: [],
  formats: {},
  defaults: { holes: 'open', minWidth: 100 * THIN_WIDTH },
  workLimit: { seconds: 30, advice: 'Use fewer letters, or a plainer font.' },
};

export const IMPORTERS: readonly Importer[] = [
  {
    id: 'svg',
    label: 'SVG drawings',
    kind: 'picture',
    suffixes: ['svg', 'svgz'],
    formats: { SVG: /^<(?!!doctype\s+html)([?!]|[\w:]*svg[\s>/])/i, gzip: ['gz'] },
    workLimit: { seconds: 20, advice: 'Remove its filters or simplify it, or save it as a PNG.' },
  },
  BITMAP,
  {
    id: 'dxf',
    label: 'DXF drawings',
    kind: 'lines',
    suffixes: ['dxf'],
    // It starts with a section, or with a comment (group 999) and then another comment or a section.
    formats: { DXF: /^(0\s+SECTION\s|999 *[\r\n]+[^\r\n]*\s+(999 *[\r\n]|0\s+SECTION\s))/i },
    workLimit: { seconds: 60, advice: 'Save only the outline as a DXF of its own.' },
  },
  POINT_LIST,
  LETTERING,
];

/** All that import takes. */
export const DRAWING_SUFFIXES = IMPORTERS.flatMap(({ suffixes }) => suffixes);
/** What can be shown behind the piece. */
export const PICTURE_SUFFIXES = IMPORTERS.flatMap(({ kind, suffixes }) =>
  kind === 'points' ? [] : suffixes,
);
/** What a puzzle can be cut from. */
export const BITMAP_SUFFIXES = BITMAP.suffixes;

export type BitmapFormat = keyof typeof BITMAP.formats;

export function isBitmapFormat(format: string | undefined): format is BitmapFormat {
  return format !== undefined && format in BITMAP.formats;
}

/** For messages and help. A gzip file is read only if it holds an SVG, so it is not named. */
export const FORMAT_NAMES = IMPORTERS.flatMap(({ formats }) => Object.keys(formats))
  .filter((name) => name !== 'gzip')
  .join(', ');
