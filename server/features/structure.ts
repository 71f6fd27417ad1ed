/** The outline and the folds. Both have a handful of items, however many rows there are. */
import { SymbolKind } from 'vscode-languageserver';
import type { DocumentSymbol, FoldingRange, SymbolInformation } from 'vscode-languageserver';
import { plural } from '../../core/check/words';
import { CORNER_NAMES } from '../../core/template/corners';
import type { Span } from '../../core/template/lines';
import { stretchesOf } from '../../core/template/sides';
import type { Template } from '../../core/template/template';
import type { ClientSupport } from '../client-support';
import type { Document } from '../document';

const LONGEST_DETAIL = 80;

interface RowGroup {
  readonly name: string;
  readonly span: Span;
  readonly rowCount: number;
}

/** The sides; or all the rows as one, while the corners cannot tell them apart. */
function rowGroupsOf({ entries, rows, corners }: Template): RowGroup[] {
  const group = (name: string, first: number, last: number): RowGroup => ({
    name,
    span: entries.spanOf(rows.entries[first], rows.entries[last]),
    rowCount: last - first + 1,
  });
  if (!corners) return rows.count ? [group('Vertices', 0, rows.count - 1)] : [];
  return stretchesOf(corners, rows.count).map(({ side, first, last, wrapped }) =>
    group(`${side[0].toUpperCase()}${side.slice(1)} side${wrapped ? ', continued' : ''}`, first, last),
  );
}

export function symbols(
  document: Document,
  { nestedSymbols }: ClientSupport,
): DocumentSymbol[] | SymbolInformation[] {
  const { template, uri } = document;
  const { keys, cornerList } = template;
  const symbol = (
    name: string,
    kind: SymbolKind,
    span: Span,
    detail: string,
    children?: DocumentSymbol[],
  ): DocumentSymbol => {
    const range = document.rangeOf(span);
    const selectionRange = { start: range.start, end: range.start };
    return { name, kind, range, selectionRange, detail: detail.slice(0, LONGEST_DETAIL), children };
  };
  const corners = cornerList?.ids
    .slice(0, 4)
    .map((corner, slot) => symbol(CORNER_NAMES[slot], SymbolKind.Number, corner, String(corner.id)));
  const all = [
    ...[keys.Title, keys.Author].flatMap((line) =>
      line ? [symbol(line.key, SymbolKind.String, line, line.text)] : [],
    ),
    ...(keys.Corners ? [symbol('Corners', SymbolKind.Array, keys.Corners, keys.Corners.text, corners)] : []),
    ...rowGroupsOf(template).map(({ name, span, rowCount }) =>
      symbol(name, SymbolKind.Namespace, span, plural(rowCount, 'row')),
    ),
  ];
  return nestedSymbols ? all : all.map(({ name, kind, range }) => ({ name, kind, location: { uri, range } }));
}

export function foldingRanges({ template }: Document): FoldingRange[] {
  const { lines } = template;
  return rowGroupsOf(template)
    .map(({ span }) => ({ startLine: lines.lineAt(span.start), endLine: lines.lineAt(span.end) }))
    .filter(({ startLine, endLine }) => endLine > startLine);
}
