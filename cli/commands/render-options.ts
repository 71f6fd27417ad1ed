/** The flags of `jigwin render`, read and held against each other. */
import type { Grid } from '../../core/puzzle/cut';
import { DEFAULT_WIDTH } from '../../core/puzzle/paint';
import { DEFAULT_GRID, GRID_LIMITS, isGrid, isView } from '../../core/puzzle/scene';
import type { View } from '../../core/puzzle/scene';
import { CUT_LIMITS } from '../../export/exporter';
import type { Exporter } from '../../export/exporter';
import { describeSuffixes, exporterFor, EXPORTERS } from '../../export/exporters';
import { numberOption, parseArguments, WrongCall } from '../command';

/** The most pixels along either side of a picture. */
export const LONGEST_SIDE = 6000;
export const DEFAULT_SEED = 1;

const GREATEST_WHOLE = 2 ** 32 - 1;

export interface RenderOptions {
  readonly paths: readonly string[];
  readonly output: string;
  readonly exporter: Exporter;
  readonly grid: Grid;
  /** The flags given that only a puzzle has a use for. */
  readonly puzzleFlags: readonly string[];
  readonly view: View | undefined;
  readonly size: number | undefined;
  readonly cut: number | undefined;
  readonly picture: string | undefined;
  readonly fun: number | undefined;
  readonly seed: number | undefined;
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
  });
  if (paths.length === 0) throw new WrongCall('Name at least one template to draw, or a folder of them.');
  const { output = '', picture } = values;
  const exporter = chooseExporter(output, values.cut !== undefined);
  for (const setting of ['size', 'picture', 'cut'] as const) {
    if (values[setting] === undefined || exporter.settings.includes(setting)) continue;
    if (exporter.settings.includes('cut')) throw new WrongCall(`--${setting} is not for a cut file.`);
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
  const size = whole('size', 1, LONGEST_SIDE);
  return {
    paths,
    output,
    exporter,
    view,
    size,
    picture,
    grid: values.grid === undefined ? DEFAULT_GRID : readGrid(values.grid, size ?? DEFAULT_WIDTH),
    cut:
      values.cut === undefined
        ? undefined
        : numberOption('--cut', values.cut.replace(/\s*mm$/i, ''), CUT_LIMITS),
    fun: whole('fun', 1, GREATEST_WHOLE),
    seed: whole('seed', 0, GREATEST_WHOLE),
    puzzleFlags: (['grid', 'picture', 'fun', 'seed'] as const).filter((flag) => values[flag] !== undefined),
  };
}

/** The view that was asked for or is implied, once the number of templates is known. */
export function chooseView({ view, exporter, puzzleFlags }: RenderOptions, templates: number): View {
  const reasons = [
    ...(templates > 1 ? ['Several templates'] : []),
    ...puzzleFlags.map((flag) => `--${flag}`),
  ];
  const chosen = view ?? (reasons.length > 0 ? 'puzzle' : exporter.views[0]);
  if (reasons.length > 0 && chosen !== 'puzzle') {
    const verb = templates > 1 || reasons.length > 1 ? 'are' : 'is';
    throw new WrongCall(`${new Intl.ListFormat('en-GB').format(reasons)} ${verb} for --view puzzle.`);
  }
  if (!exporter.views.includes(chosen)) {
    throw new WrongCall(`A ${exporter.purpose} is made of --view ${exporter.views.join(' or ')}.`);
  }
  return chosen;
}

function chooseExporter(output: string, isCut: boolean): Exporter {
  const fitting = EXPORTERS.filter(({ settings }) => settings.includes('cut') === isCut);
  const exporter = exporterFor(output, fitting) ?? exporterFor(output);
  if (!exporter) throw new WrongCall(`-o must name the file to write, ending in ${describeSuffixes()}.`);
  if (!isCut && exporter.settings.includes('cut')) {
    throw new WrongCall(`A ${exporter.purpose} needs --cut MM, the board's width in millimetres.`);
  }
  return exporter;
}

function readGrid(text: string, width: number): Grid {
  const [columns, rows] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  const { least, most } = GRID_LIMITS;
  if (!isGrid({ columns, rows })) {
    throw new WrongCall(
      `--grid takes columns and rows from ${least}x${least} to ${most}x${most}, not "${text}".`,
    );
  }
  const widest = Math.floor((LONGEST_SIDE * columns) / rows);
  if (width > widest) {
    throw new WrongCall(
      `With --grid ${text}, a --size over ${widest} is more than ${LONGEST_SIDE} pixels high.`,
    );
  }
  return { columns, rows };
}
