/**
 * The table of import settings. The command's flags and help, the preview's controls, the stored form and the
 * table in docs/import.md all follow from it.
 */
import * as v from 'valibot';
import { MAX_ROWS, MIN_ROWS } from '../core/template/template';
import { BOX, FILE, POINTS, SWITCH, either, percentage, wholeNumber } from './setting-types';
import type { SettingType } from './setting-types';

/** What an importer reads. It decides which settings apply. */
export type InputKind = 'picture' | 'lines' | 'points' | 'text';

export interface Setting<Value = unknown> {
  readonly type: SettingType<Value>;
  readonly appliesTo: readonly InputKind[];
  readonly help: string;
  /** The value that is used if none is given, unless the importer or the tracer chooses one. */
  readonly default?: Value;
  /** The default in words, where it depends on the input. */
  readonly defaultInWords?: string;
  /** With a label, the setting gets a slider, a checkbox or a button in the preview, according to its type. */
  readonly label?: string;
  /** The slider's ends, where the type's range is wider than is useful. */
  readonly slider?: { readonly min: number; readonly max: number };
  /** How to change it in the preview, if it has no label. */
  readonly advice?: string;
}

export const DEFAULT_MAX_VERTICES = 200;
export const DEFAULT_JOIN = 12;

const DRAWINGS = ['picture', 'lines'] as const;
const EVERYTHING = [...DRAWINGS, 'points', 'text'] as const;

const TABLE = {
  candidate: {
    type: wholeNumber(1, 9),
    appliesTo: DRAWINGS,
    help: 'Which outline to take, if several were found',
    default: 1,
    advice: 'Click a thumbnail, or an area to add or remove it.',
  },
  crop: {
    type: BOX,
    appliesTo: DRAWINGS,
    help: 'The subject lies in this box',
    advice: 'Drag a box round the subject.',
  },
  keep: {
    type: POINTS,
    appliesTo: DRAWINGS,
    help: 'Adds the area at this point. Repeatable',
    advice: 'Under Subject, click an area to add or remove it.',
  },
  drop: {
    type: POINTS,
    appliesTo: DRAWINGS,
    help: 'Removes the area at this point. Repeatable',
  },
  split: {
    type: SWITCH,
    appliesTo: [...DRAWINGS, 'points'],
    help: 'Makes a piece of each drawing on a sheet, or of each ring in a list',
  },
  maxVertices: {
    type: wholeNumber(MIN_ROWS, MAX_ROWS),
    appliesTo: EVERYTHING,
    help: 'The most vertices to use',
    default: DEFAULT_MAX_VERTICES,
    defaultInWords: `${DEFAULT_MAX_VERTICES}, more for a long text, and all of a list`,
    label: 'Detail',
    slider: { min: MIN_ROWS, max: 1000 },
  },
  join: {
    type: percentage(),
    appliesTo: DRAWINGS,
    help: "The widest gap between parts to close, in percent of the drawing's length",
    default: DEFAULT_JOIN,
    label: 'Joining',
    slider: { min: 0, max: 50 },
  },
  threshold: {
    type: percentage(),
    appliesTo: ['picture'],
    help: 'How opaque, or how unlike the paper, ink must be',
    defaultInWords: 'chosen for the picture',
    label: 'Threshold',
    slider: { min: 1, max: 99 },
  },
  minWidth: {
    type: percentage(20),
    appliesTo: EVERYTHING,
    help: 'Thickens parts that are thinner than this percentage of a cell. 3 is sturdy',
    default: 0,
    defaultInWords: '0, but 3 for text',
    label: 'Min. width',
  },
  holes: {
    type: either('fill', 'open'),
    appliesTo: [...DRAWINGS, 'text'],
    help: 'An open hole is reached by a slit, so that a neighbour fills it',
    defaultInWords: 'fill, but open for text',
    label: 'Open holes',
  },
  yUp: {
    type: SWITCH,
    appliesTo: ['points'],
    help: 'Turns over a list of points in which y grows upward',
    label: 'y grows upward',
  },
  font: {
    type: FILE,
    appliesTo: ['text'],
    help: 'The font for the text: a TTF, OTF or WOFF file',
    defaultInWords: 'Titan One',
    label: 'Font…',
  },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof TABLE;

/** Plain JSON. Places are in the drawing's units. */
export type TraceSettings = {
  readonly [Name in SettingName]?: v.InferOutput<(typeof TABLE)[Name]['type']['schema']>;
};
export type HoleMode = NonNullable<TraceSettings['holes']>;

export const SETTINGS: Readonly<Record<SettingName, Setting>> = TABLE;
export const SETTING_NAMES = Object.keys(TABLE) as SettingName[];

export const SETTINGS_SCHEMA = v.object(
  Object.fromEntries(SETTING_NAMES.map((name) => [name, v.optional(SETTINGS[name].type.schema)])),
) as v.GenericSchema<TraceSettings>;

export function settingsFor(kind: InputKind): SettingName[] {
  return SETTING_NAMES.filter((name) => SETTINGS[name].appliesTo.includes(kind));
}

/** `maxVertices` is `--max-vertices`. This gives it without the dashes in front. */
export function flagName(name: SettingName): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
