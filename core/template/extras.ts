import { Flag } from './entries';
import { textOf } from './lines';
import { rowHas } from './template';
import type { Template } from './template';

/**
 * In `2,0,5,0,25` the extra numbers may be decimals that a comma cut off. That is likely if no row has
 * a point and the extras differ from row to row. Gives the first such row, or -1.
 */
export function firstSplitDecimal(template: Template): number {
  const { text, entries, rows } = template;
  if (!(rows.flags & Flag.extras)) return -1;
  const variants = new Set<string>();
  let first = -1;
  for (let vertex = 0; vertex < rows.count; vertex++) {
    if (rowHas(template, vertex, Flag.badSeparator | Flag.decimalComma)) continue;
    const row = textOf(text, entries.spanOf(rows.entries[vertex]));
    if (/\d\.|\.\d/.test(row)) return -1;
    const hasExtras = rowHas(template, vertex, Flag.extras);
    if (first < 0 && hasExtras && /\d,\d/.test(row)) first = vertex;
    if (variants.size < 2) variants.add(hasExtras ? extrasOf(row) : '');
  }
  return variants.size > 1 ? first : -1;
}

function extrasOf(row: string): string {
  return /^(?:[^,]*,){3}([\d\s,+-]*)/.exec(row)?.[1].replace(/\s/g, '') ?? '';
}
