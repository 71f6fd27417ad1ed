/** Chooses an input's importer, opens the input with it, and writes templates of what it traces. */
import { Refusal } from '../core/refusal';
import { writeTemplate } from '../core/template/write';
import { formatOf, isBinary } from './file-format';
import { FORMAT_NAMES, IMPORTERS, LETTERING, PICTURE_SUFFIXES, POINT_LIST } from './importers';
import type { Importer } from './importers';
import type { ImportInput, ImportOptions, ImportResult, Lettering } from './jobs';
import { requireFileSize } from './limits';
import { settingsFor } from './settings';
import { plainNote } from './source';
import type { ImportSource } from './source';
import { titleFrom } from './title';
import { NoInk } from './trace/tracer';
import type { TraceResult } from './trace/tracer';

interface ImporterModule {
  open(input: Uint8Array | Lettering): ImportSource | Promise<ImportSource>;
}

const SUPPORTED = `Import takes ${FORMAT_NAMES}, or a list of points as CSV or text.`;

export async function chooseImporter(input: ImportInput): Promise<Importer> {
  if ('text' in input) return LETTERING;
  const { bytes, fileName } = input;
  requireFileSize(bytes.length);
  if (bytes.length === 0) throw new Refusal('The file is empty.');
  const format = await formatOf(bytes);
  if (format) {
    const importer = IMPORTERS.find(({ formats }) => format in formats);
    if (!importer) throw new Refusal(`${format} files are not supported. ${SUPPORTED}`);
    return importer;
  }
  const suffix = PICTURE_SUFFIXES.find((each) => fileName.toLowerCase().endsWith(`.${each}`))?.toUpperCase();
  if (suffix) throw new Refusal(`The file is damaged, or is not the ${suffix} picture that its name says.`);
  if (isBinary(bytes)) throw new Refusal(`This kind of file is not supported. ${SUPPORTED}`);
  return POINT_LIST;
}

export async function openSource({ id }: Importer, input: ImportInput): Promise<ImportSource> {
  // The bundler includes every folder's open.ts, and each runs only when its first file comes.
  const module = (await import(`./${id}/open.ts`)) as ImporterModule;
  if ('text' in input) return module.open(input);
  const source = await module.open(input.bytes);
  return { ...source, title: source.title ?? titleFrom(input.fileName) };
}

export function traceTemplates(
  { kind, defaults = {} }: Importer,
  source: ImportSource,
  options: ImportOptions,
): ImportResult {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const { shapes, notes, warning, candidates, threshold } = trace(source, { ...defaults, ...given });
  const title = options.title ?? source.title;
  const author = options.author ?? source.author ?? options.defaultAuthor;
  return {
    pieces: shapes.map((shape, index) => {
      const numbered = title && shapes.length > 1 ? `${title} ${index + 1}` : title;
      return { shape, text: writeTemplate({ ...shape, title: numbered, author }) };
    }),
    notes: [...(source.notes ?? []).map(plainNote), ...notes],
    warnings: [...(source.warnings ?? []).map(plainNote), ...(warning ? [warning] : [])],
    warning,
    candidates,
    threshold,
    offered: settingsFor(kind),
    defaults,
  };
}

/** If a drawing seems to be empty, what was left out of it is the likely cause. */
function trace(source: ImportSource, settings: ImportOptions): TraceResult {
  try {
    return source.trace(settings);
  } catch (error) {
    const causes = [...(source.warnings ?? []), ...(source.notes ?? [])];
    if (!(error instanceof NoInk) || causes.length === 0) throw error;
    throw new Refusal(['There is nothing to trace.', ...causes].join(' '));
  }
}
