/** The stored form of what ties each imported template to its drawing. */
import * as v from 'valibot';
import { SETTINGS_SCHEMA } from '../../import/settings';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));

const STEP = v.object({
  /** The outline's fingerprint. */
  outline: v.string(),
  settings: SETTINGS_SCHEMA,
  /** The fingerprint of the drawing that was traced. */
  drawing: v.optional(v.string()),
  warning: v.optional(v.string()),
  /** The outline is what the user made of the one that the settings gave. */
  isEdited: v.optional(v.boolean()),
});

/** Version 1 called the warning `doubt`. */
const STEP_OF_ANY_VERSION = v.pipe(
  v.object({ ...STEP.entries, doubt: v.optional(v.string()) }),
  v.transform(({ doubt, ...step }): TraceStep => (doubt ? { ...step, warning: doubt } : step)),
);

const RECORD = v.object({
  /** The template's URI. */
  template: v.string(),
  /** What it was imported from: a file, by its URI, or typed text. */
  origin: v.union([v.object({ file: v.string() }), v.object({ text: v.string() })]),
  /** Which ring of a split list it is. */
  part: v.optional(index),
  history: v.pipe(
    v.object({ steps: v.array(STEP_OF_ANY_VERSION), current: index }),
    v.check(({ steps, current }) => current < steps.length),
  ),
});

const VERSION = 2;
const STORED = v.object({ version: v.picklist([1, VERSION]), records: v.array(v.unknown()) });

export type TraceStep = v.InferOutput<typeof STEP>;
export type TraceRecord = v.InferOutput<typeof RECORD>;
export type TraceHistory = TraceRecord['history'];
export type ImportOrigin = TraceRecord['origin'];

/** A damaged record is left out, and does not take the others with it. */
export function readTraces(stored: unknown): TraceRecord[] {
  if (!v.is(STORED, stored)) return [];
  return stored.records.flatMap((record) => {
    const read = v.safeParse(RECORD, record);
    return read.success ? [read.output] : [];
  });
}

export function writeTraces(records: readonly TraceRecord[]): unknown {
  return { version: VERSION, records };
}
