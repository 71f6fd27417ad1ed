import { CompletionItemKind, InsertTextFormat } from 'vscode-languageserver';
import type { CompletionItem, CompletionList, Position, Range } from 'vscode-languageserver';
import { vertexAt } from '../../core/geometry/polygon';
import { DIAGONALS } from '../../core/puzzle/normalize';
import type { CornerList } from '../../core/template/corner-list';
import { KEYS } from '../../core/template/metadata';
import { rowAtOrBefore } from '../../core/template/template';
import type { Template } from '../../core/template/template';
import { SIGNATURE } from '../../core/template/write';
import type { Abilities } from '../abilities';
import type { Document } from '../document';
import { describePoint } from './coordinates';
import { KEY_MEANINGS } from './hover';

export const COMPLETION_TRIGGERS = [',', ':'];

/** Typing a digit narrows a longer list. */
const MOST_IDS = 100;

export function completion(document: Document, position: Position, abilities: Abilities): CompletionList {
  const { template, report } = document;
  const { text, lines, cornerList } = template;
  const offset = document.offsetAt(position);
  if (report.foreign || template.tooLarge) return { isIncomplete: false, items: [] };
  if (cornerList && offset >= cornerList.line.name.end && offset <= cornerList.line.end) {
    return cornerIds(document, cornerList, offset, abilities);
  }

  const line = lines.lineAt(offset);
  const span = { start: lines.startOf(line), end: lines.endOf(line) };
  const typed = text.slice(span.start, span.end).trim();
  const range = document.rangeOf(span);
  const rowAbove = span.start ? rowAtOrBefore(template, span.start - 1) : -1;
  const items = [
    ...(rowAbove < 0 && /^[a-z]*$/i.test(typed) ? missingMetadata(template, range) : []),
    ...(/^\d*$/.test(typed) ? nextRow(template, rowAbove, range, abilities) : []),
  ];
  return { isIncomplete: false, items };
}

function missingMetadata({ keys, signature }: Template, range: Range): CompletionItem[] {
  const items: CompletionItem[] = KEYS.filter((key) => !keys[key]).map((key) => ({
    label: `${key}:`,
    kind: CompletionItemKind.Property,
    documentation: KEY_MEANINGS[key],
    textEdit: { range, newText: `${key}: ` },
  }));
  if (signature || range.start.line > 0) return items;
  return [
    { label: SIGNATURE, kind: CompletionItemKind.Keyword, textEdit: { range, newText: SIGNATURE } },
    ...items,
  ];
}

function nextRow(
  { rows, cornerList, lines }: Template,
  rowAbove: number,
  range: Range,
  { snippets }: Abilities,
): CompletionItem[] {
  const isUnderCorners = cornerList && lines.lineAt(cornerList.line.start) < range.start.line;
  if (rowAbove < 0 && (rows.count > 0 || !isUnderCorners)) return [];
  const id = rowAbove < 0 ? 1 : rows.ids[rowAbove] + 1;
  return [
    {
      label: String(id),
      kind: CompletionItemKind.Value,
      detail: 'The next row: its id, x and y',
      preselect: true,
      insertTextFormat: snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
      textEdit: { range, newText: snippets ? `${id}, \${1:x}, \${2:y}` : `${id}, ` },
    },
  ];
}

/** The rows whose ids start as typed, those farthest towards the slot's corner first. */
function cornerIds(
  document: Document,
  list: CornerList,
  offset: number,
  { labelDetails }: Abilities,
): CompletionList {
  const { text, rows } = document.template;
  const current = list.ids.find(({ start, end }) => start <= offset && offset <= end);
  const commas = text.slice(list.line.name.end, offset).split(',', 5).length - 1;
  const slot = Math.max(commas, list.ids.filter(({ end }) => end < offset).length);
  if (slot > 3) return { isIncomplete: false, items: [] };
  const typed = current ? text.slice(current.start, offset).replace(/^\+?0*/, '') : '';
  const taken = list.ids.filter((corner) => corner !== current).map(({ vertex }) => vertex);
  const reach = (vertex: number): number =>
    rows.points[2 * vertex] * DIAGONALS[slot].x + rows.points[2 * vertex + 1] * DIAGONALS[slot].y || 0;

  const isFew = rows.count <= MOST_IDS;
  const matching = Int32Array.from(rows.ids.keys()).filter(
    (vertex) => !taken.includes(vertex) && (isFew || !typed || String(rows.ids[vertex]).startsWith(typed)),
  );
  const reaches = Float64Array.from(matching, reach).sort();
  const least = reaches.at(-MOST_IDS) ?? -Infinity;
  const best = Array.from(matching.filter((vertex) => reach(vertex) >= least))
    .sort((a, b) => reach(b) - reach(a))
    .slice(0, MOST_IDS);

  const range = document.rangeOf(current ?? { start: offset, end: offset });
  const items = best.map((vertex, rank): CompletionItem => {
    const label = String(rows.ids[vertex]);
    const place = describePoint(vertexAt(rows.points, vertex));
    return {
      label,
      kind: CompletionItemKind.Reference,
      detail: place,
      labelDetails: labelDetails ? { description: place } : undefined,
      sortText: String(rank).padStart(3, '0'),
      textEdit: { range, newText: label },
    };
  });
  return { isIncomplete: !isFew, items };
}
