/**
 * What import takes. This is data alone, so that dialogs, menus and flags can follow it without loading a
 * decoder. Each importer's `open` is in `import/`, and runs in the worker.
 */
import { THIN_WIDTH } from '../core/puzzle/thin-limits';
import type { TraceSettings } from './settings';
import { BITMAP_FORMATS } from './file-format';
import type { FileFormat } from './file-format';

export type ImportSetting = keyof TraceSettings;

export type ImporterId = 'svg' | 'bitmap' | 'dxf' | 'list' | 'text';

export interface Importer {
  readonly id: ImporterId;
  /** For a file dialog's filter. */
  readonly label: string;
  /** A file's content picks its importer. One of no known format is a point list. */
  readonly formats: readonly FileFormat[];
  readonly suffixes: readonly string[];
  readonly settings: readonly ImportSetting[];
  /** Where they differ from the usual ones. */
  readonly defaults?: TraceSettings;
}

const OUTLINE_SETTINGS = ['maxVertices', 'minWidth'] as const;
const LINE_SETTINGS = [...OUTLINE_SETTINGS, 'join', 'candidate', 'crop', 'keep', 'drop', 'holes', 'split'] as const;
const PICTURE_SETTINGS = [...LINE_SETTINGS, 'threshold'] as const;

export const IMPORTERS: readonly Importer[] = [
  {
    id: 'svg',
    label: 'SVG drawings',
    formats: ['SVG', 'gzip'],
    suffixes: ['svg', 'svgz'],
    settings: PICTURE_SETTINGS,
  },
  {
    id: 'bitmap',
    label: 'Pictures',
    formats: BITMAP_FORMATS,
    suffixes: ['png', 'jpg', 'jpeg', 'jfif', 'gif', 'bmp', 'webp', 'tif', 'tiff', 'avif', 'heic', 'heif'],
    settings: PICTURE_SETTINGS,
  },
  { id: 'dxf', label: 'DXF drawings', formats: ['DXF'], suffixes: ['dxf'], settings: LINE_SETTINGS },
  {
    id: 'list',
    label: 'Point lists',
    formats: [],
    suffixes: ['csv', 'tsv', 'txt'],
    settings: [...OUTLINE_SETTINGS, 'yUp', 'split'],
  },
  {
    id: 'text',
    label: 'Text',
    formats: [],
    suffixes: [],
    settings: [...OUTLINE_SETTINGS, 'holes'],
    defaults: { holes: 'open', minWidth: 100 * THIN_WIDTH },
  },
];

export function importerOf(id: ImporterId): Importer {
  return IMPORTERS.filter((importer) => importer.id === id)[0];
}

/** All that import takes. */
export const DRAWING_SUFFIXES = IMPORTERS.flatMap(({ suffixes }) => suffixes);
/** What can be shown behind the piece. */
export const PICTURE_SUFFIXES = IMPORTERS.flatMap(({ formats, suffixes }) =>
  formats.length ? suffixes : [],
);
/** What a puzzle can be cut from. */
export const BITMAP_SUFFIXES = importerOf('bitmap').suffixes;
