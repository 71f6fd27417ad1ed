import { writeTemplate } from '../core/template/write';
import type { ImportOptions, ImportResult } from './jobs';
import type { OpenedInput } from './open';

/** Traces an input and writes a template of each outline. Throws a `Refusal` if there is none. */
export function traceTemplates(
  { importer, source, name }: OpenedInput,
  options: ImportOptions,
): ImportResult {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const { shapes, ...remarks } = source.trace({ ...importer.defaults, ...given });
  const title = options.title ?? source.title ?? name;
  const author = options.author ?? source.author ?? options.defaultAuthor;
  const pieces = shapes.map((shape, index) => {
    const numbered = title && shapes.length > 1 ? `${title} ${index + 1}` : title;
    return { shape, text: writeTemplate({ ...shape, title: numbered, author }) };
  });
  return { ...remarks, pieces, importer: importer.id, offered: importer.settings, box: source.backdrop?.box };
}
