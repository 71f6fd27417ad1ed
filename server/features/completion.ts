import { CompletionItemKind, CompletionTriggerKind, InsertTextFormat } from 'vscode-languageserver';
import type { CompletionItem, CompletionList, CompletionParams, Range } from 'vscode-languageserver';
import { startOfNextRow } from '../../core/edit/next-id';
import { describePoint } from '../../core/check/words';
import { vertexAt } from '../../core/geometry/polygon';
import { DIAGONALS } from '../../core/puzzle/normalize';
import type { CornerList } from '../../core/template/corner-list';
import { contains, textOf } from '../../core/template/lines';
import { KEYS } from '../../core/template/metadata';
import { rowAtOrBefore } from '../../core/template/template';
import type { Template } from '../../core/template/template';
import { SIGNATURE, SQUARE, oneLine, writeTemplate } from '../../core/template/write';
import type { ClientSupport } from '../client-support';
import type { Document } from '../document';
import { KEY_MEANINGS } from './hover';

export const COMPLETION_TRIGGERS = [',', ':'];

const MOST_IDS = 100;

export function completion(
  document: Document,
  params: CompletionParams,
  support: ClientSupport,
): CompletionList {
  return { isIncomplete: false, items: itemsAt(document, params, support) };
}

function itemsAt(
  document: Document,
  { position, context }: CompletionParams,
  support: ClientSupport,
): CompletionItem[] {
  const { template, report } = document;
  const { text, lines, cornerList } = template;
  const offset = document.offsetAt(position);
  if (report.foreign || template.tooLarge) return [];
  if (cornerList && offset >= cornerList.line.name.end && offset <= cornerList.line.end) {
    const isOnId = cornerList.ids.some((id) => contains(id, offset));
    const isUnasked = context?.triggerKind === CompletionTriggerKind.TriggerCharacter;
    return isOnId && isUnasked ? [] : cornerIds(document, cornerList, offset, support);
  }

  const line = lines.lineAt(offset);
  const span = { start: lines.startOf(line), end: lines.endOf(line) };
  const typed = text.slice(span.start, span.end).trim();
  const range = document.rangeOf(span);
  const isAboveRows = span.start === 0 || rowAtOrBefore(template, span.start - 1) < 0;
  const isWord = /^[a-z]*$/i.test(typed);
  const isAlone = !/\S/.test(text.slice(0, span.start)) && !/\S/.test(text.slice(span.end));
  const lineAbove = line ? text.slice(lines.startOf(line - 1), lines.endOf(line - 1)) : '';
  return [
    ...(isWord && isAlone ? square(oneLine(document.author), range, support) : []),
    ...(isWord && isAboveRows ? missingMetadata(template, range) : []),
    ...(/^\d*$/.test(typed) ? nextRow(lineAbove, range, support) : []),
  ];
}

/** A whole template, with a tab stop for its title and one for its author. */
function square(
  author: string,
  range: Range,
  { snippets, labelDetails, hasSquareSnippet }: ClientSupport,
): CompletionItem[] {
  if (hasSquareSnippet && !author) return [];
  const stops = { title: `\${1:${SQUARE.title}}`, author: `\${2:${author.replace(/[\\$}]/g, '\\$&')}}` };
  const newText = writeTemplate({ ...SQUARE, ...(snippets ? stops : { author }) }, '\n').trimEnd();
  return [
    {
      label: 'square',
      kind: CompletionItemKind.Snippet,
      labelDetails: author && labelDetails ? { detail: ` by ${author}` } : undefined,
      detail: 'A whole template: the square, to shape into your own piece',
      // After the client's own, so that Tab takes the same one whether or not this answer has come.
      sortText: hasSquareSnippet ? 'zz' : '0',
      insertTextFormat: snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
      textEdit: { range, newText },
    },
  ];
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

function nextRow(lineAbove: string, range: Range, { snippets }: ClientSupport): CompletionItem[] {
  const start = startOfNextRow(lineAbove);
  if (!start) return [];
  return [
    {
      label: start.replace(/\D/g, ''),
      kind: CompletionItemKind.Value,
      detail: 'The next row: its id, x and y',
      preselect: true,
      insertTextFormat: snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
      textEdit: { range, newText: snippets ? `${start}\${1:x}, \${2:y}` : start },
    },
  ];
}

/**
 * The rows farthest towards the slot's corner. In some editors Enter accepts the first, and it must never replace
 * a typed id. So an id that is there leads the list, and a digit typed while the list is open matches nothing.
 */
function cornerIds(
  document: Document,
  list: CornerList,
  offset: number,
  { labelDetails }: ClientSupport,
): CompletionItem[] {
  const { text, rows } = document.template;
  const current = list.ids.find((id) => contains(id, offset));
  const commas = text.slice(list.line.name.end, offset).split(',', 5).length - 1;
  const slot = Math.max(commas, list.ids.filter(({ end }) => end < offset).length);
  if (slot > 3 || (list.remark && offset > list.remark.start)) return [];
  const taken = list.ids.map(({ vertex }) => vertex);
  const reach = (vertex: number): number =>
    rows.points[2 * vertex] * DIAGONALS[slot].x + rows.points[2 * vertex + 1] * DIAGONALS[slot].y || 0;

  const free = Int32Array.from(rows.ids.keys()).filter((vertex) => !taken.includes(vertex));
  const reaches = Float64Array.from(free, reach).sort();
  const least = reaches.at(-MOST_IDS) ?? -Infinity;
  const best = Array.from(free.filter((vertex) => reach(vertex) >= least))
    .sort((a, b) => reach(b) - reach(a))
    .slice(0, MOST_IDS);

  const range = document.rangeOf(current ?? { start: offset, end: offset });
  const filterText = (current && text.slice(current.start, offset)) || 'id';
  const choices = best.map((vertex) => ({ vertex, label: String(rows.ids[vertex]) }));
  if (current) choices.unshift({ vertex: current.vertex, label: textOf(text, current) });
  return choices.map(({ vertex, label }, rank) => {
    const place = vertex < 0 ? 'No row has this id' : describePoint(vertexAt(rows.points, vertex));
    return {
      label,
      kind: CompletionItemKind.Reference,
      detail: place,
      labelDetails: labelDetails ? { description: place } : undefined,
      filterText,
      sortText: String(rank).padStart(3, '0'),
      preselect: rank === 0,
      textEdit: { range, newText: label },
    };
  });
}
