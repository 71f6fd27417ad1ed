import type { CornerList } from './corner-list';
import type { Corners } from './corners';
import type { Entries } from './entries';
import { lastAtOrBefore } from './lines';
import type { Lines } from './lines';
import type { KeyName, KeyLine, Signature } from './metadata';
import { readRow } from './row';
import type { TemplateRow } from './row';
import type { Rows } from './row-table';

export const MAX_ROWS = 250_000;
export const MAX_BYTES = 20 * 1024 * 1024;
export const MIN_ROWS = 4;

/** A text as its author most likely meant it. */
export interface Template {
  readonly text: string;
  readonly lines: Lines;
  readonly entries: Entries;
  readonly rows: Rows;
  readonly signature: Signature | undefined;
  /** The line in use for each key. */
  readonly keys: Readonly<Partial<Record<KeyName, KeyLine>>>;
  readonly cornerList: CornerList | undefined;
  /** Null unless the list names four vertices in turn. */
  readonly corners: Corners | null;
  /** The text is over the limits. It was not read, so there are no entries, rows or keys. */
  readonly tooLarge: boolean;
}

export function allVertices({ rows }: Template): number[] {
  return Array.from({ length: rows.count }, (_, vertex) => vertex);
}

/** The row's cells. They are read again on demand rather than kept. */
export function rowOf({ text, entries, rows }: Template, vertex: number): TemplateRow {
  const entry = rows.entries[vertex];
  return readRow(text, entries.spanOf(entry), entries.flags[entry]);
}

export function rowHas({ entries, rows }: Template, vertex: number, flags: number): boolean {
  return entries.has(rows.entries[vertex], flags);
}

/** An ambiguity leaves open which rows there are or which ids they have, so the corners cannot be judged yet. */
export function hasUnsettledIds({ rows }: Template): boolean {
  return rows.ambiguities.some(({ cause }) => ['noIds', 'cutLine', 'joinedLines', 'lostRow'].includes(cause));
}

export function lineOfRow({ lines, entries, rows }: Template, vertex: number): number {
  return lines.lineAt(entries.starts[rows.entries[vertex]]);
}

/** The last row that starts at or before the offset; -1 if there is none. */
export function rowAtOrBefore({ entries, rows }: Template, offset: number): number {
  return lastAtOrBefore(rows.count, (vertex) => entries.starts[rows.entries[vertex]], offset);
}

/** The rows that the span touches, as the first and one past the last. */
export function rowsTouching(template: Template, start: number, end: number): [number, number] {
  const { entries, rows, lines } = template;
  const before = rowAtOrBefore(template, start);
  const first = before >= 0 && start <= entries.ends[rows.entries[before]] ? before : before + 1;
  // A selection of whole lines ends at the start of the next, which it does not mean.
  const last = end > start && lines.positionAt(end).character === 0 ? end - 1 : end;
  return [first, Math.max(first, rowAtOrBefore(template, last) + 1)];
}
