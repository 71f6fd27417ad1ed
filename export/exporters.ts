/** The kinds of file that `jigwin render` and Export write. */
import { requireNoFaults } from '../core/jigsaw/faults';
import { hasValidChecksum } from './checksum';
import { cutDxfExporter, cutSvgExporter } from './cut-files';
import type { Exporter } from './exporter';
import { htmlExporter } from './html';
import { jsonExporter } from './json';
import { pngExporter } from './png';
import { printExporter } from './print';
import { svgExporter } from './svg';

export const EXPORTERS: readonly Exporter[] = [
  pngExporter,
  svgExporter,
  jsonExporter,
  htmlExporter,
  cutSvgExporter,
  cutDxfExporter,
  printExporter,
].map(refusingFaults);

/** Nothing is made of a puzzle that has faults. */
function refusingFaults(exporter: Exporter): Exporter {
  return {
    ...exporter,
    async write(board, settings) {
      if ('faults' in board) requireNoFaults(board.faults);
      return exporter.write(board, settings);
    },
  };
}

/** Whether a file can be replaced without losing anybody's work. */
export function isOwnOutput(file: Buffer, { recognizes = hasValidChecksum }: Exporter): boolean {
  return file.length === 0 || recognizes(file);
}

/** The first that a file's name asks for, in any letter case. */
export function exporterFor(name: string, exporters = EXPORTERS): Exporter | undefined {
  return exporters.find(({ suffix }) => name.toLowerCase().endsWith(`.${suffix}`));
}

/** As in ".png, .svg or .json for a picture; .html for a game". */
export function describeSuffixes(exporters = EXPORTERS): string {
  const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return [...new Set(exporters.map(({ purpose }) => purpose))]
    .map((purpose) => {
      const suffixes = exporters.flatMap((one) => (one.purpose === purpose ? `.${one.suffix}` : []));
      return `${either.format(suffixes)} for a ${purpose}`;
    })
    .join('; ');
}
