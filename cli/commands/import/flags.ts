import type { Box, Point } from '../../../core/geometry/polygon';
import { MAX_ROWS, MIN_ROWS } from '../../../core/template/template';
import { HOLE_MODES } from '../../../import/settings';
import type { HoleMode, TraceSettings } from '../../../import/settings';
import type { ImportSetting } from '../../../import/importers';
import { WrongCall, numberOption, parseArguments } from '../../command';

/** How each setting is written, for advice on what to try. */
export const SETTING_FLAGS: Record<ImportSetting, string> = {
  maxVertices: '--max-vertices N',
  join: '--join PERCENT',
  threshold: '--threshold PERCENT',
  minWidth: '--min-width PERCENT',
  candidate: '--candidate N',
  crop: '--crop X,Y,W,H',
  keep: '--keep X,Y',
  drop: '--drop X,Y',
  holes: '--holes open',
  split: '--split',
  yUp: '--y-up',
};

const OPTIONS = {
  output: { type: 'string', short: 'o' },
  force: { type: 'boolean', default: false },
  title: { type: 'string' },
  author: { type: 'string' },
  text: { type: 'string' },
  font: { type: 'string' },
  'max-vertices': { type: 'string' },
  join: { type: 'string' },
  threshold: { type: 'string' },
  'min-width': { type: 'string' },
  candidate: { type: 'string' },
  crop: { type: 'string' },
  keep: { type: 'string', multiple: true },
  drop: { type: 'string', multiple: true },
  holes: { type: 'string' },
  split: { type: 'boolean' },
  'y-up': { type: 'boolean' },
} as const;

/** In percent of a cell. */
const WIDEST_MIN_WIDTH = 20;

export interface ImportCall {
  readonly paths: readonly string[];
  readonly text?: string;
  readonly font?: string;
  readonly output?: string;
  readonly force: boolean;
  readonly title?: string;
  readonly author?: string;
  readonly settings: TraceSettings;
}

export function parseCall(args: readonly string[]): ImportCall {
  const { values, positionals: paths } = parseArguments(joinNegativeValues(args), OPTIONS);
  const { text, font, output, force, title, author } = values;
  if (text === undefined && font !== undefined) throw new WrongCall('--font is for --text.');
  if (text === undefined && paths.length === 0) throw new WrongCall('A drawing is needed, or --text.');
  if (text !== undefined && paths.length > 0) {
    throw new WrongCall(
      `--text takes no drawing, but "${paths[0]}" was given. Put quotes round several words.`,
    );
  }
  if (output === '') throw new WrongCall('-o needs a file or a folder.');

  const percent = (name: 'join' | 'threshold' | 'min-width', most = 100): number | undefined =>
    ifGiven(values[name], (value) => numberOption(`--${name}`, value.replace(/%$/, ''), { least: 0, most }));
  const settings = {
    maxVertices: ifGiven(values['max-vertices'], (value) =>
      numberOption('--max-vertices', value, { least: MIN_ROWS, most: MAX_ROWS, whole: true }),
    ),
    join: percent('join'),
    threshold: percent('threshold'),
    minWidth: percent('min-width', WIDEST_MIN_WIDTH),
    candidate: ifGiven(values.candidate, (value) =>
      numberOption('--candidate', value, { least: 1, most: 9, whole: true }),
    ),
    crop: ifGiven(values.crop, parseCrop),
    keep: values.keep?.map((value) => parsePoint('--keep', value)),
    drop: values.drop?.map((value) => parsePoint('--drop', value)),
    holes: ifGiven(values.holes, parseHoles),
    split: values.split,
    yUp: values['y-up'],
  };
  return { paths, text, font, output, force, title, author, settings };
}

/** Node would take the `-5,3` of `--keep -5,3` for another flag. */
function joinNegativeValues(args: readonly string[]): string[] {
  const isValue = (at: number): boolean =>
    /^--(crop|keep|drop)$/.test(args[at - 1] ?? '') && /^-[\d.]/.test(args[at] ?? '');
  return args.flatMap((arg, at) => (isValue(at) ? [] : isValue(at + 1) ? `${arg}=${args[at + 1]}` : arg));
}

function ifGiven<Value>(text: string | undefined, parse: (text: string) => Value): Value | undefined {
  return text === undefined ? undefined : parse(text);
}

function parseCrop(text: string): Box {
  const [left, top, width, height] = parseNumbers('--crop', 'X,Y,W,H', text);
  if (width <= 0 || height <= 0)
    throw new WrongCall(`--crop needs a width and a height above 0, not "${text}".`);
  return { left, top, right: left + width, bottom: top + height };
}

function parsePoint(flag: string, text: string): Point {
  const [x, y] = parseNumbers(flag, 'X,Y', text);
  return { x, y };
}

/** PowerShell may turn the commas of an unquoted list into blanks. */
function parseNumbers(flag: string, form: string, text: string): number[] {
  const numbers = text.trim().split(text.includes(',') ? /\s*,\s*/ : /\s+/);
  const isNumber = (number: string): boolean => /^[+-]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(number);
  if (numbers.length === form.split(',').length && numbers.every(isNumber)) return numbers.map(Number);
  throw new WrongCall(`${flag} takes the numbers ${form}, not "${text}".`);
}

function parseHoles(text: string): HoleMode {
  const mode = HOLE_MODES.find((name) => name === text.toLowerCase());
  if (!mode) throw new WrongCall(`--holes takes ${HOLE_MODES.join(' or ')}, not "${text}".`);
  return mode;
}
