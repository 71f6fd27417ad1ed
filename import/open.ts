import { Refusal } from '../core/refusal';
import { decode } from '../core/template/encoding';
import { BINARY_FILE, HEAD_LENGTH, foreignKind } from '../core/template/recognize';
import { titleFrom } from './title';
import { UNKNOWN_PICTURE } from './bitmap/decode';
import { BITMAP_FORMATS, fileFormat } from './file-format';
import { IMPORTERS, PICTURE_SUFFIXES, importerOf } from './importers';
import type { Importer, ImporterId } from './importers';
import type { DrawingFile, ImportInput, PagePicture } from './jobs';
import { requireFileSize } from './limits';
import type { ImportSource } from './source';

interface FileImporter {
  open(bytes: Uint8Array): ImportSource | Promise<ImportSource>;
}

/** Each is loaded when its first file comes, so that an SVG never waits for ImageMagick. */
const MODULES: Record<Exclude<ImporterId, 'text'>, () => Promise<FileImporter>> = {
  svg: () => import('./svg/open'),
  bitmap: () => import('./bitmap/open'),
  dxf: () => import('./dxf/open'),
  list: () => import('./list/open'),
};

const SUPPORTED = `Import takes SVG, DXF, ${BITMAP_FORMATS.join(', ')}, or a list of points as CSV or text.`;

export interface OpenedInput {
  readonly importer: Importer;
  readonly source: ImportSource;
  /** The title, unless the user or the file gives one. */
  readonly name: string;
}

/** Throws a `Refusal` if the input is at fault. */
export async function openInput(input: ImportInput): Promise<OpenedInput> {
  if ('text' in input)
    return { importer: importerOf('text'), source: (await import('./text/open')).open(input), name: '' };
  const importer = chooseImporter(input);
  const module = await MODULES[importer.id as keyof typeof MODULES]();
  return { importer, source: await module.open(input.bytes), name: titleFrom(input.fileName) };
}

/** Any picture or drawing, fit for a page. */
export async function showFile(bytes: Uint8Array): Promise<PagePicture> {
  const backdrop = fileFormat(bytes) && (await openInput({ bytes, fileName: '' })).source.backdrop;
  if (backdrop) return backdrop.picture();
  throw new Refusal(bytes.length > 0 ? UNKNOWN_PICTURE : 'The file is empty.');
}

function chooseImporter({ bytes, fileName }: DrawingFile): Importer {
  requireFileSize(bytes.length);
  if (bytes.length === 0) throw new Refusal('The file is empty.');
  const format = fileFormat(bytes);
  if (format) {
    const importer = IMPORTERS.find(({ formats }) => formats.includes(format));
    if (!importer) throw new Refusal(`${format} files are not supported. ${SUPPORTED}`);
    return importer;
  }
  const promised = PICTURE_SUFFIXES.find((suffix) => fileName.toLowerCase().endsWith(`.${suffix}`));
  if (promised) {
    throw new Refusal(
      `The file is damaged, or is not the ${promised.toUpperCase()} picture that its name says.`,
    );
  }
  if (foreignKind(decode(bytes.subarray(0, HEAD_LENGTH)).text) === BINARY_FILE) {
    throw new Refusal(`This kind of file is not supported. ${SUPPORTED}`);
  }
  return importerOf('list');
}
