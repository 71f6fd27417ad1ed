/** Edits to whole lines. */
import { Flag, Kind } from '../template/entries';
import { textOf } from '../template/lines';
import { asMeant, withPlainSpaces } from '../template/look-alikes';
import { isComment } from '../template/metadata';
import type { Template } from '../template/template';
import { CRLF } from '../template/write';
import { insert, replace, rewrite } from './text-edit';
import type { TextEdit } from './text-edit';

/** The line break in use at the offset. */
export function lineBreakAt({ lines }: Template, offset: number): string {
  return lines.breakOf(lines.lineAt(offset)) ?? CRLF;
}

/** Removes the entries, which ascend, with their line breaks. Neighbours go in one edit. */
export function removeEntries(template: Template, removed: Iterable<number>): TextEdit[] {
  const edits: TextEdit[] = [];
  let [first, last] = [-1, -1];
  for (const entry of removed) {
    if (first >= 0 && entry > last + 1) edits.push(removeRun(template, first, last));
    if (first < 0 || entry > last + 1) first = entry;
    last = entry;
  }
  if (first >= 0) edits.push(removeRun(template, first, last));
  return edits;
}

function removeRun({ text, entries, lines }: Template, first: number, last: number): TextEdit {
  const { start, end } = entries.spanOf(first, last);
  const lastLine = lines.lineAt(end);
  const wholeLines = lines.positionAt(start).character === 0 && end === lines.endOf(lastLine);
  // A row that ends in CR CR LF has lost its own line break to the blank line after it.
  if (text[start - 1] === '\r' && text.startsWith(CRLF, end)) return replace({ start: start - 1, end }, '');
  return replace({ start, end: wholeLines ? lines.startOf(lastLine + 1) : end }, '');
}

/** Adds lines under the last line of metadata. */
export function addMetadata(template: Template, added: readonly string[]): TextEdit {
  const { entries, rows } = template;
  let last = (rows.entries.at(0) ?? entries.count) - 1;
  while (last >= 0 && entries.is(last, Kind.blank)) last--;
  if (last < 0) return addAtTop(template, added);
  const end = entries.ends[last];
  const lineBreak = lineBreakAt(template, end);
  const joinedToRows =
    entries.has(last, Flag.joined) && end < template.lines.endOf(template.lines.lineAt(end));
  return insert(end, lineBreak + added.join(lineBreak) + (joinedToRows ? lineBreak : ''));
}

export function addAtTop(template: Template, added: readonly string[]): TextEdit {
  const lineBreak = lineBreakAt(template, 0);
  return insert(template.entries.count ? template.entries.starts[0] : 0, added.join(lineBreak) + lineBreak);
}

/** Above the rows, text might be taken for a row or a key unless it is a comment. */
export function asComment(text: string): string {
  return isComment(asMeant(text)) ? text : `# ${text}`;
}

export function asRowComment(text: string, id: number): string {
  return `${asComment(text)} (row ${id})`;
}

export function textOfEntry({ text, entries }: Template, entry: number): string {
  return textOf(text, entries.spanOf(entry));
}

/** Gives each of the entries a line of its own, and plain spaces for those of the web page that it came from. */
export function splitLines(template: Template, first: number, last: number): TextEdit[] {
  const { text, entries, lines } = template;
  const edits: TextEdit[] = [];
  for (let entry = first; entry <= last; entry++) {
    edits.push(...rewrite(text, entries.spanOf(entry), withPlainSpaces(textOfEntry(template, entry))));
    const gap = { start: entries.ends[entry], end: entries.starts[entry + 1] };
    if (entry < last && lines.lineAt(gap.start) === lines.lineAt(gap.end))
      edits.push(replace(gap, lineBreakAt(template, gap.start)));
  }
  return edits;
}
