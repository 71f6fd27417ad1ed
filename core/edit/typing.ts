/** What Enter does at the end of a row. */
import { Refusal } from '../refusal';
import { Flag, UNREADABLE } from '../template/entries';
import { Lines, textOf, trimmed } from '../template/lines';
import type { Span } from '../template/lines';
import { parse } from '../template/parse';
import { claimsToBeTemplate, foreignKind } from '../template/recognize';
import { MAX_ROWS, lineOfRow, rowAtOrBefore, rowHas, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { replaceId } from './cells';
import { remapCorners } from './corners';
import { applyEdits, coalesceEdits, inOrder, replace, rewrite } from './text-edit';
import type { TextEdit } from './text-edit';

/** From 1,000 deletions and insertions on, VS Code merges them all, and the cursor loses its place. */
const MOST_EDITS_BELOW = 400;

const WRONG_ID = Flag.badId | Flag.outOfSequence | Flag.joined;

/**
 * Starts a row on the first of `newLines`, which ascend, and renumbers the rest. Enter made those lines,
 * and typing does not wait, so they may hold anything by now: they are read as if still empty.
 */
export function startRow(text: string, newLines: readonly number[]): TextEdit[] {
  const lines = new Lines(text);
  const spans = newLines.map((line) => ({ start: lines.startOf(line), end: lines.endOf(line) }));
  const blanks = spans.map((span) => replace(span, ' '.repeat(span.end - span.start)));
  if (foreignKind(text) || !claimsToBeTemplate(text)) return [];
  const template = parse(applyEdits(text, blanks));
  const above = rowAtOrBefore(template, spans[0].start);
  if (above < 0 || lineOfRow(template, above) !== newLines[0] - 1) return [];
  requireCertainRows(template, above);

  const newId = (vertex: number): number => vertex + (vertex > above ? 2 : 1);
  const below: TextEdit[] = [];
  for (let vertex = above + 1; vertex < template.rows.count; vertex++) {
    const old = idPartOf(template, vertex, newId(vertex));
    below.push(...rewrite(text, old, old.text));
  }
  const indent = { start: spans[0].start, end: trimmed(text, spans[0], '').start };
  const hasId = isWholeRow(textOf(text, spans[0]), above + 2, textOf(text, rowOf(template, above)));
  return inOrder([
    ...remapCorners(template, newId),
    ...(hasId ? [] : [replace(indent, idPartOf(template, above, above + 2).text)]),
    ...coalesceEdits(text, below, MOST_EDITS_BELOW),
  ]);
}

/** New ids would hide a doubt, or move a corner off the point that was meant. */
function requireCertainRows(template: Template, from: number): void {
  const { rows, cornerList, lines } = template;
  const mend = (line: number): Refusal => new Refusal(`Mend line ${line + 1} first.`);
  const faulty = rows.entries.findIndex((_, vertex) =>
    rowHas(template, vertex, vertex < from ? WRONG_ID : WRONG_ID | UNREADABLE | Flag.guess),
  );
  if (faulty >= 0) throw mend(lineOfRow(template, faulty));
  // A template is typed from the top, so its corners may well name rows that are still to come.
  const awaited = cornerList?.ids.find(({ id }) => id === rows.count + 1);
  if (awaited && from < rows.count - 1) throw mend(lines.lineAt(awaited.start));
  if (rows.count >= MAX_ROWS) throw new Refusal('The template has as many rows as it may.');
}

/** The row up to its x, with another id. A longer id takes its room from the padding, so x keeps its column. */
function idPartOf(template: Template, vertex: number, newId: number): TextEdit {
  const { text } = template;
  const row = rowOf(template, vertex);
  const [id, x]: readonly Span[] = row.cells;
  const digits = replaceId(text, id, newId).text;
  let [indent, separator] = [text.slice(row.start, id.start), text.slice(id.end, x.start)];
  if (digits.length > id.end - id.start) {
    if (indent.endsWith(' ')) indent = indent.slice(0, -1);
    else if (separator.endsWith('  ')) separator = separator.slice(0, -1);
  }
  return replace({ start: row.start, end: x.start }, indent + digits + separator);
}

/** Whether the line was pasted or mended with its id already, and so has as many numbers as the row above. */
function isWholeRow(line: string, id: number, rowAbove: string): boolean {
  return parseInt(line, 10) === id && line.split(/[,;\t]/).length === rowAbove.split(/[,;\t]/).length;
}
