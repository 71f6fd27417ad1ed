/** The types of value that an import setting can have. */
import * as v from 'valibot';
import type { Box, Point } from '../core/geometry/polygon';

export interface SettingType<Value> {
  readonly schema: v.GenericSchema<Value>;
  /** What stands for the value in `--help`. A flag that takes no value has none. */
  readonly placeholder?: string;
  /** Completes the sentence "--flag takes ...". */
  readonly expected: string;
  /** Converts what was typed after each use of the flag. The schema then checks the result. */
  fromFlags(texts: readonly string[]): unknown;
  readonly range?: { readonly min: number; readonly max: number; readonly unit: string };
  /** The values of an unchecked and a checked box. */
  readonly states?: readonly [off: Value, on: Value];
}

const coordinate = v.pipe(v.number(), v.finite());

export function wholeNumber(min: number, max: number): SettingType<number> {
  return {
    schema: v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
    placeholder: 'N',
    expected: `a whole number from ${min} to ${max}`,
    fromFlags: last(toNumber),
    range: { min, max, unit: '' },
  };
}

export function percentage(max = 100): SettingType<number> {
  return {
    schema: v.pipe(v.number(), v.minValue(0), v.maxValue(max)),
    placeholder: 'PERCENT',
    expected: `a number from 0 to ${max}`,
    fromFlags: last((text) => toNumber(text.replace(/%$/, ''))),
    range: { min: 0, max, unit: '%' },
  };
}

export function either<const Word extends string>(off: Word, on: Word): SettingType<Word> {
  return {
    schema: v.picklist([off, on]),
    placeholder: `${off}|${on}`,
    expected: `${off} or ${on}`,
    fromFlags: last((text) => text.toLowerCase()),
    states: [off, on],
  };
}

export const SWITCH: SettingType<boolean> = {
  schema: v.boolean(),
  expected: 'no value',
  fromFlags: () => true,
  states: [false, true],
};

/** A path in the command, and a URI in the editor. */
export const FILE: SettingType<string> = {
  schema: v.pipe(v.string(), v.nonEmpty()),
  placeholder: 'FILE',
  expected: 'a file',
  fromFlags: last(String),
};

export const BOX: SettingType<Box> = {
  schema: v.pipe(
    v.object({ left: coordinate, top: coordinate, right: coordinate, bottom: coordinate }),
    v.check(({ left, top, right, bottom }) => right > left && bottom > top),
  ),
  placeholder: 'X,Y,W,H',
  expected: 'the numbers X,Y,W,H, with a width and a height above 0',
  fromFlags: last((text) => {
    const [left, top, width, height] = toNumbers(text, 4);
    return { left, top, right: left + width, bottom: top + height };
  }),
};

export const POINTS: SettingType<readonly Point[]> = {
  schema: v.array(v.object({ x: coordinate, y: coordinate })),
  placeholder: 'X,Y',
  expected: 'the numbers X,Y',
  fromFlags: (texts) => texts.map((text) => toNumbers(text, 2)).map(([x, y]) => ({ x, y })),
};

function last(convert: (text: string) => unknown): (texts: readonly string[]) => unknown {
  return (texts) => convert(texts[texts.length - 1]);
}

function toNumber(text: string): number {
  return /^[+-]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : NaN;
}

/** PowerShell may turn the commas of an unquoted list into blanks. */
function toNumbers(text: string, count: number): number[] {
  const numbers = text.trim().split(text.includes(',') ? /\s*,\s*/ : /\s+/);
  return numbers.length === count ? numbers.map(toNumber) : [];
}
