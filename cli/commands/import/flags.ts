/** The flags of `jigwin import`. Those for settings follow from the table in import/settings.ts. */
import * as v from 'valibot';
import { SETTINGS, SETTING_NAMES, flagName } from '../../../import/settings';
import type { SettingName, TraceSettings } from '../../../import/settings';
import { WrongCall, parseArguments } from '../../command';

const OPTIONS = {
  output: { type: 'string', short: 'o' },
  force: { type: 'boolean', default: false },
  title: { type: 'string' },
  author: { type: 'string' },
  text: { type: 'string' },
} as const;

const SETTING_OPTIONS = Object.fromEntries(
  SETTING_NAMES.map((name) => {
    const type = SETTINGS[name].type.placeholder ? 'string' : 'boolean';
    return [flagName(name), { type, multiple: true }] as const;
  }),
);

export interface ImportCall {
  readonly paths: readonly string[];
  readonly text?: string;
  readonly output?: string;
  readonly force: boolean;
  readonly title?: string;
  readonly author?: string;
  readonly settings: TraceSettings;
}

/** Such as "--join PERCENT". */
export function usageOf(name: SettingName): string {
  return `--${flagName(name)} ${SETTINGS[name].type.placeholder ?? ''}`.trim();
}

/** What the setting does, and its default. */
export function describeSetting(name: SettingName): string {
  const { help, defaultInWords = SETTINGS[name].default as number | undefined } = SETTINGS[name];
  return defaultInWords === undefined ? help : `${help}. Default: ${defaultInWords}`;
}

export function parseCall(args: readonly string[]): ImportCall {
  const options = { ...SETTING_OPTIONS, ...OPTIONS };
  const { values, positionals: paths } = parseArguments(joinNegativeValues(args), options);
  const { text, output, force, title, author } = values;
  const settings: TraceSettings = Object.fromEntries(
    SETTING_NAMES.flatMap((name) => {
      const texts = (values as Record<string, unknown>)[flagName(name)] as string[] | undefined;
      return texts ? [[name, parseSetting(name, texts)]] : [];
    }),
  );
  if (text === undefined && settings.font) throw new WrongCall('--font is for --text.');
  if (text === undefined && paths.length === 0) throw new WrongCall('A drawing is needed, or --text.');
  if (text !== undefined && paths.length > 0) {
    throw new WrongCall(
      `--text takes no drawing, but "${paths[0]}" was given. Put quotes round several words.`,
    );
  }
  if (output === '') throw new WrongCall('-o needs a file or a folder.');
  return { paths, text, output, force, title, author, settings };
}

function parseSetting(name: SettingName, texts: readonly string[]): unknown {
  const { type } = SETTINGS[name];
  const wrong = texts.find((text) => !v.is(type.schema, type.fromFlags([text])));
  if (wrong !== undefined) throw new WrongCall(`--${flagName(name)} takes ${type.expected}, not "${wrong}".`);
  return type.fromFlags(texts);
}

/** Node would take the `-5,3` of `--keep -5,3` for another flag. */
function joinNegativeValues(args: readonly string[]): string[] {
  const isValue = (at: number): boolean =>
    /^--[a-z-]+$/.test(args[at - 1] ?? '') && /^-[\d.]/.test(args[at] ?? '');
  return args.flatMap((arg, at) => (isValue(at) ? [] : isValue(at + 1) ? `${arg}=${args[at + 1]}` : arg));
}
