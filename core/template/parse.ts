import { areFourIds, cornersOf, listedIds, readCornerList } from './corner-list';
import { Flag, Kind } from './entries';
import type { Entries } from './entries';
import { readKeyLine, readSignature } from './metadata';
import type { KeyName, KeyLine, Signature } from './metadata';
import { findRows, judgeRows } from './find-rows';
import { Scan } from './scan';
import { Source } from './source';
import { MAX_BYTES, MAX_ROWS } from './template';
import type { Template } from './template';

/** Never fails: any text is some template, and the rules say what is wrong with it. */
export function parse(text: string): Template {
  return parseSource(new Source(text));
}

export function parseSource(source: Source): Template {
  return (source.template ??= readTemplate(source));
}

function readTemplate(source: Source): Template {
  const { text, lines } = source;
  if (text.length > MAX_BYTES) return unread(source, true);
  const scan = new Scan(source);
  if (scan.overflowed) return unread(source, true);
  const table = findRows(scan);
  if (table.count > MAX_ROWS) return unread(source, true);

  const { entries } = scan;
  const keys = settleKeys(text, entries);
  const named = keys.Corners ? listedIds(text, keys.Corners).ids.map(({ id }) => id) : [];
  const rows = judgeRows(scan, table, named);
  const signature = settleSignature(text, entries, rows.entries.at(0) ?? entries.count);
  const cornerList = keys.Corners && readCornerList({ text, entries, rows }, keys.Corners);
  const corners = cornersOf(cornerList);
  return { text, lines, entries, rows, signature, keys, cornerList, corners, tooLarge: false };
}

/** A template with no entries, for a text that is too large or is no template at all. */
export function unread({ text, lines }: Source, tooLarge: boolean): Template {
  return { ...parse(''), text, lines, tooLarge };
}

/** The first line that spells a key right is used. A misspelt one counts only if there is no such line. */
function settleKeys(text: string, entries: Entries): Partial<Record<KeyName, KeyLine>> {
  const merit = (line: KeyLine): number =>
    line.exact ? 2 : Number(line.key === 'Corners' && areFourIds(listedIds(text, line).ids));
  const keys: Partial<Record<KeyName, KeyLine>> = {};
  for (const entry of entries.ofKind(Kind.key)) {
    const line = readKeyLine(text, entries.spanOf(entry));
    const holder = line && keys[line.key];
    if (line && (!holder || merit(line) > merit(holder))) {
      if (holder) entries.kinds[entries.at(holder.start)] = Kind.note;
      keys[line.key] = line;
    } else if (line?.exact) entries.flags[entry] |= Flag.duplicate;
    else entries.kinds[entry] = Kind.note;
  }
  return keys;
}

function settleSignature(text: string, entries: Entries, firstRow: number): Signature | undefined {
  let signature: Signature | undefined;
  for (const entry of entries.ofKind(Kind.signature)) {
    if (!signature && entry < firstRow) signature = readSignature(text, entries.spanOf(entry));
    else entries.kinds[entry] = Kind.note;
  }
  return signature;
}
