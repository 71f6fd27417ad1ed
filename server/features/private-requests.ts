/** The answers to the extension's own requests. */
import { editsFor } from '../../core/actions/intent';
import { rowsTouching } from '../../core/template/template';
import type { Document } from '../document';
import type { EditParams, EditResult, VerticesParams, VerticesResult } from '../protocol';

export function edit(document: Document, { intent }: EditParams): EditResult {
  const outcome = editsFor(document.template, intent);
  return outcome.kind === 'edits' ? { kind: 'edits', edits: document.toTextEdits(outcome.edits) } : outcome;
}

export function vertices(document: Document, { ranges }: VerticesParams): VerticesResult {
  const { template, version } = document;
  const touched = new Uint8Array(template.rows.count);
  for (const range of ranges) {
    const { start, end } = document.spanOf(range);
    touched.fill(1, ...rowsTouching(template, start, end));
  }
  const selected = Array.from(touched.keys()).filter((vertex) => touched[vertex]);
  return { version, vertices: selected, count: touched.length };
}
