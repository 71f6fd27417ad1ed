/** Hovers hold only our own words and numbers, never the file's text, so nothing in them needs escaping. */
import { MarkupKind } from 'vscode-languageserver';
import type { Hover, Position } from 'vscode-languageserver';
import { describePoint } from '../../core/check/words';
import { vertexAt } from '../../core/geometry/polygon';
import { transformPoint } from '../../core/geometry/transform';
import { UNCHANGED, normalizingTransform } from '../../core/puzzle/normalize';
import { CORNER_NAMES } from '../../core/template/corners';
import { Flag, Kind } from '../../core/template/entries';
import { contains } from '../../core/template/lines';
import type { Span } from '../../core/template/lines';
import { readKeyLine } from '../../core/template/metadata';
import type { KeyName } from '../../core/template/metadata';
import { roundTo } from '../../core/template/number';
import { stretchesOf } from '../../core/template/sides';
import { rowAtOrBefore, rowOf } from '../../core/template/template';
import type { Template } from '../../core/template/template';
import type { ClientSupport } from '../client-support';
import type { Document } from '../document';

export const KEY_MEANINGS: Record<KeyName, string> = {
  Title: "The piece's name, which the game shows in its fun-piece dialog. Optional.",
  Author: 'Who made the piece, which the game shows in its fun-piece dialog. Optional.',
  Corners: `The ids of the four vertices that are the piece's corners: ${CORNER_NAMES.join(', ')}. Required.`,
};

interface Explanation {
  readonly span: Span;
  readonly heading: string;
  readonly details: readonly string[];
}

export function hover(
  document: Document,
  position: Position,
  { markdownHover }: ClientSupport,
): Hover | null {
  const explanation = explain(document.template, document.offsetAt(position));
  if (!explanation) return null;
  const { span, heading, details } = explanation;
  const value = [markdownHover ? `**${heading}**` : heading, ...details].join('\n\n');
  return {
    range: document.rangeOf(span),
    contents: { kind: markdownHover ? MarkupKind.Markdown : MarkupKind.PlainText, value },
  };
}

function explain(template: Template, offset: number): Explanation | undefined {
  const { entries, rows } = template;
  const entry = entries.at(offset);
  if (entry < 0 || offset > entries.ends[entry] || entries.is(entry, Kind.blank)) return undefined;
  const span = entries.spanOf(entry);
  if (entries.is(entry, Kind.row)) return explainRow(template, rowAtOrBefore(template, offset), offset);
  if (entries.is(entry, Kind.key)) return explainKey(template, entry, offset);
  if (entries.is(entry, Kind.signature)) {
    return {
      span,
      heading: 'Signature',
      details: ["All the game's own templates start with this line, though the game ignores it."],
    };
  }
  if (rows.count && entry > rows.entries[0]) {
    return {
      span,
      heading: 'Not a row',
      details: ['It is no part of the outline, and nothing but rows may stand here.'],
    };
  }
  const details = [
    'Above the rows, the game reads only lines that start with Title:, Author: or Corners:, and ignores the rest.',
  ];
  return { span, heading: 'Ignored line', details };
}

function explainKey(
  { text, entries, rows, cornerList }: Template,
  entry: number,
  offset: number,
): Explanation | undefined {
  const line = readKeyLine(text, entries.spanOf(entry));
  if (!line) return undefined;
  if (entries.has(entry, Flag.duplicate)) {
    return {
      span: line,
      heading: 'Ignored line',
      details: [`An earlier line has "${line.key}:" too, and that one is used here.`],
    };
  }
  const slot = cornerList?.ids.slice(0, 4).findIndex((corner) => contains(corner, offset)) ?? -1;
  if (!cornerList || slot < 0) return { span: line, heading: line.key, details: [KEY_MEANINGS[line.key]] };
  const corner = cornerList.ids[slot];
  const place =
    corner.vertex < 0
      ? 'No row has this id.'
      : `Vertex ${corner.id}, at ${describePoint(vertexAt(rows.points, corner.vertex))}.`;
  return { span: corner, heading: `The ${CORNER_NAMES[slot]} corner`, details: [place] };
}

function explainRow(template: Template, vertex: number, offset: number): Explanation {
  const { rows, corners } = template;
  const row = rowOf(template, vertex);
  if (row.y && row.flags & Flag.extras && offset > row.y.end && offset <= row.numbersEnd) {
    const details = ['The game ignores any numbers after y. Its own files have them too.'];
    return { span: { start: row.y.end, end: row.numbersEnd }, heading: 'Ignored numbers', details };
  }
  const heading = `Vertex ${rows.ids[vertex]} of ${rows.count}${roleOf(template, vertex)}`;
  if (!rows.complete) return { span: row, heading, details: [] };
  const transform = normalizingTransform(rows.points, corners, { x: 0.5, y: 0.5 });
  const { x, y } = transformPoint(transform, vertexAt(rows.points, vertex));
  const place = describePoint({ x: roundTo(x, 3), y: roundTo(y, 3) });
  const turned =
    transform.symmetry === UNCHANGED ? [] : [`The piece is ${transform.symmetry.description} to get there.`];
  return {
    span: row,
    heading,
    details: [`At ${place} in the normalized piece, whose cell runs from (0, 0) to (1, 1).`, ...turned],
  };
}

function roleOf({ rows, corners, cornerList }: Template, vertex: number): string {
  const slot = cornerList?.ids.slice(0, 4).findIndex((corner) => corner.vertex === vertex) ?? -1;
  if (slot >= 0) return `, the ${CORNER_NAMES[slot]} corner`;
  const stretch = corners && stretchesOf(corners, rows.count).find(({ last }) => vertex <= last);
  return stretch ? `, on the ${stretch.side} side` : '';
}
