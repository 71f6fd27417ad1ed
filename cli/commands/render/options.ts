/** The flags of `jigwin render`, read and checked against each other. */
import { PUZZLE_LIMITS, PUZZLE_SUFFIX } from '../../../core/jigsaw/puzzle-file';
import type { Limits } from '../../../core/jigsaw/puzzle-file';
import type { Grid } from '../../../core/puzzle/cut';
import { DEFAULT_WIDTH } from '../../../core/puzzle/paint';
import { isView } from '../../../core/puzzle/scene';
import type { View } from '../../../core/puzzle/scene';
import { CUT_LIMITS } from '../../../export/exporter';
import type { Exporter } from '../../../export/exporter';
import { describeSuffixes, exporterFor, EXPORTERS } from '../../../export/exporters';
import { numberOption, parseArguments, WrongCall } from '../../command';

/** The most pixels along either side of a picture. */
export const LONGEST_SIDE = 6000;

export interface RenderOptions {
  readonly paths: readonly string[];
  readonly output: string;
  /** Undefined for a `.jigsaw`. */
  readonly exporter: Exporter | undefined;
  readonly force: boolean;
  readonly view?: View;
  readonly grid?: string;
  readonly size?: number;
  readonly cut?: number;
  readonly picture?: string;
  readonly fun?: number;
  readonly seed?: number;
}

/** What a `.jigsaw` has in common with the files that exporters write. */
const PUZZLE_FILE = { purpose: 'puzzle file', views: ['puzzle'], settings: ['picture', 'cut'] } as const;

export function isPuzzleName(name: string): boolean {
  return name.toLowerCase().endsWith(PUZZLE_SUFFIX);
}

export function readRenderOptions(args: string[]): RenderOptions {
  const { values, positionals: paths } = parseArguments(args, {
    output: { type: 'string', short: 'o' },
    view: { type: 'string' },
    size: { type: 'string' },
    grid: { type: 'string' },
    picture: { type: 'string' },
    fun: { type: 'string' },
    seed: { type: 'string' },
    cut: { type: 'string' },
    force: { type: 'boolean' },
  });
  if (paths.length === 0)
    throw new WrongCall('Name at least one template to draw, a folder of them, or a puzzle.');
  const { output = '', picture, grid, force = false } = values;
  const exporter = isPuzzleName(output) ? undefined : chooseExporter(output, values.cut !== undefined);
  const kind: { purpose: string; settings: readonly string[] } = exporter ?? PUZZLE_FILE;
  for (const setting of ['size', 'picture', 'cut'] as const) {
    if (values[setting] === undefined || kind.settings.includes(setting)) continue;
    if (kind.settings.includes('cut')) throw new WrongCall(`--${setting} is not for a ${kind.purpose}.`);
    const takers = EXPORTERS.filter(({ settings }) => settings.includes(setting));
    throw new WrongCall(`--${setting} needs -o to end in ${describeSuffixes(takers)}.`);
  }

  const view = values.view?.replace('neighbors', 'neighbours');
  if (view !== undefined && !isView(view)) {
    throw new WrongCall(`--view takes piece, neighbours or puzzle, not "${view}".`);
  }
  const whole = (flag: 'size' | 'fun' | 'seed', least: number, most: number): number | undefined =>
    values[flag] === undefined
      ? undefined
      : numberOption(`--${flag}`, values[flag], { least, most, whole: true });
  const cut =
    values.cut === undefined
      ? undefined
      : numberOption('--cut', values.cut.replace(/\s*mm$/i, ''), CUT_LIMITS);
  const { most } = PUZZLE_LIMITS.seed;
  const numbers = {
    size: whole('size', 1, LONGEST_SIDE),
    fun: whole('fun', 1, most),
    seed: whole('seed', 0, most),
  };
  return { paths, output, exporter, force, view, grid, picture, cut, ...numbers };
}

/** The view that was asked for or is implied. `inputs` says why they need a puzzle, if they do. */
export function chooseView(options: RenderOptions, inputs?: string): View {
  const { purpose, views }: { purpose: string; views: readonly View[] } = options.exporter ?? PUZZLE_FILE;
  const flags = (['grid', 'picture', 'fun', 'seed'] as const).filter((flag) => options[flag] !== undefined);
  const reasons = [...(inputs ? [inputs] : []), ...flags.map((flag) => `--${flag}`)];
  const chosen = options.view ?? (reasons.length > 0 ? 'puzzle' : views[0]);
  if (reasons.length > 0 && chosen !== 'puzzle') {
    const verb = inputs || reasons.length > 1 ? 'are' : 'is';
    throw new WrongCall(`${new Intl.ListFormat('en-GB').format(reasons)} ${verb} for --view puzzle.`);
  }
  if (!views.includes(chosen)) throw new WrongCall(`A ${purpose} is made of --view ${views.join(' or ')}.`);
  return chosen;
}

function chooseExporter(output: string, isCut: boolean): Exporter {
  const fitting = EXPORTERS.filter(({ settings }) => settings.includes('cut') === isCut);
  const exporter = exporterFor(output, fitting) ?? exporterFor(output);
  if (exporter) return exporter;
  throw new WrongCall(
    `-o must name the file to write, ending in ${describeSuffixes()}; or ${PUZZLE_SUFFIX}.`,
  );
}

export function readGrid(text: string, { least, most }: Limits): Grid {
  const [columns, rows] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(columns, rows) >= least && Math.max(columns, rows) <= most) return { columns, rows };
  throw new WrongCall(
    `--grid takes columns and rows from ${least}x${least} to ${most}x${most}, not "${text}".`,
  );
}

/** Checks the flags that depend on the board. `ownWidth` is a puzzle's, in millimetres. */
export function checkSizes(
  { exporter, size, cut }: RenderOptions,
  { columns, rows }: Grid,
  ownWidth?: number,
): void {
  if (exporter?.settings.includes('cut') && (cut ?? ownWidth) === undefined) {
    throw new WrongCall(`A ${exporter.purpose} needs --cut MM, the board's width in millimetres.`);
  }
  const widest = Math.floor((LONGEST_SIDE * columns) / rows);
  if ((size ?? (exporter?.purpose === 'picture' ? DEFAULT_WIDTH : 0)) > widest) {
    throw new WrongCall(
      `On ${columns}x${rows}, a --size over ${widest} is more than ${LONGEST_SIDE} pixels high.`,
    );
  }
}
