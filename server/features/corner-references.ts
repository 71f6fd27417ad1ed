/** The features that tie a corner's id to its row. */
import { DocumentHighlightKind, InlayHintKind } from 'vscode-languageserver';
import type { DocumentHighlight, InlayHint, Location, Position, Range } from 'vscode-languageserver';
import { CORNER_NAMES } from '../../core/template/corners';
import { contains } from '../../core/template/lines';
import type { Span } from '../../core/template/lines';
import { rowOf } from '../../core/template/template';
import type { Document } from '../document';

/** In full, the four names would push the last id out of a half-width editor. */
const CORNER_INITIALS = ['TL', 'TR', 'BR', 'BL'];

interface CornerAndRow {
  readonly corner: Span;
  readonly row: Span;
  readonly rowId: Span;
}

function cornersAt(document: Document, offset: number): CornerAndRow[] {
  const { template } = document;
  const corners = (template.cornerList?.ids ?? [])
    .filter(({ vertex }) => vertex >= 0)
    .map((corner) => {
      const row = rowOf(template, corner.vertex);
      return { corner, row, rowId: row.id ?? row };
    });
  return corners.filter(({ corner, row }) => contains(corner, offset) || contains(row, offset));
}

/** From a corner's id to its row, and from that row back. */
export function definition(document: Document, position: Position): Location | null {
  const offset = document.offsetAt(position);
  const found = cornersAt(document, offset).at(0);
  if (!found) return null;
  return {
    uri: document.uri,
    range: document.rangeOf(contains(found.corner, offset) ? found.rowId : found.corner),
  };
}

export function highlights(document: Document, position: Position): DocumentHighlight[] {
  return cornersAt(document, document.offsetAt(position)).flatMap(({ corner, rowId }) => [
    { range: document.rangeOf(corner), kind: DocumentHighlightKind.Read },
    { range: document.rangeOf(rowId), kind: DocumentHighlightKind.Write },
  ]);
}

export function inlayHints(document: Document, range: Range): InlayHint[] {
  const { cornerList, entries, rows } = document.template;
  const visible = document.spanOf(range);
  const corners = cornerList?.ids.slice(0, 4) ?? [];
  const hintAt = (offset: number, hint: Omit<InlayHint, 'position'>): InlayHint[] =>
    contains(visible, offset) ? [{ position: document.positionAt(offset), ...hint }] : [];
  return [
    ...corners.flatMap(({ start }, slot) =>
      hintAt(start, {
        label: `${CORNER_INITIALS[slot]}:`,
        tooltip: `The ${CORNER_NAMES[slot]} corner`,
        kind: InlayHintKind.Parameter,
        paddingLeft: slot > 0,
      }),
    ),
    ...corners.flatMap(({ vertex }, slot) =>
      vertex < 0
        ? []
        : hintAt(entries.ends[rows.entries[vertex]], { label: CORNER_NAMES[slot], paddingLeft: true }),
    ),
  ];
}
