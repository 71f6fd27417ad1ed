/** The commonest edit of a large template changes one row's x or y, and needs no new reading of the rest. */
import { Kind } from './entries';
import { textOf } from './lines';
import type { Lines, Span } from './lines';
import { PlainRowScanner } from './plain-row';
import { MAX_BYTES, rowAtOrBefore } from './template';
import type { Template } from './template';

/**
 * What parsing the new text would give, if all that differs is the point of one row, within `changed`
 * of the old text. Undefined for any other edit.
 */
export function withMovedVertex(
  old: Template,
  text: string,
  lines: Lines,
  changed: Span,
): Template | undefined {
  const { entries, rows, keys } = old;
  const vertex = rowAtOrBefore(old, changed.start);
  if (vertex < 0 || text.length > MAX_BYTES || !isReadRowByRow(old)) return undefined;
  const entry = rows.entries[vertex];
  const line = old.lines.lineAt(changed.start);
  const growth = text.length - old.text.length;
  const { start, end } = entries.spanOf(entry);
  const isWholeLine = start === lines.startOf(line) && end + growth === lines.endOf(line);
  if (changed.end > end || !isWholeLine || lines.count !== old.lines.count) return undefined;
  if (Object.values(keys).some((key) => key.start > start)) return undefined;

  const row = textOf(text, { start, end: end + growth });
  const scanner = new PlainRowScanner(row);
  if (!scanner.scan(0, row.length) || scanner.width !== 3 || scanner.values[0] !== rows.ids[vertex])
    return undefined;
  const points = rows.points.slice();
  points.set(scanner.values.subarray(1), 2 * vertex);
  return { ...old, text, lines, entries: entries.withLonger(entry, growth), rows: { ...rows, points } };
}

/** Beside a fault, a further number or a stray line, how one row is read may depend on the numbers of others. */
function isReadRowByRow({ entries, rows }: Template): boolean {
  const hasNotes = entries.kinds.subarray(0, entries.count).includes(Kind.note);
  return entries.allFlags === 0 && rows.flags === 0 && rows.ambiguities.length === 0 && !hasNotes;
}
