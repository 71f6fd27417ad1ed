import { ColumnAligner } from '../template/columns';
import { Flag } from '../template/entries';
import { mayRewrite } from '../template/recognize';
import { allVertices, rowHas } from '../template/template';
import type { Template } from '../template/template';
import { textOfEntry } from './layout';
import { rewrite } from './text-edit';
import type { TextEdit } from './text-edit';

/** A longer row has no columns worth lining up. */
const LONGEST_ROW = 1000;

/** Lines the faultless rows up. Only blanks change, and a row whose reading is a guess keeps even those. */
export function format(template: Template): TextEdit[] {
  const { text, entries, rows } = template;
  if (!mayRewrite(template)) return [];
  const faultless = allVertices(template)
    .filter((vertex) => !rowHas(template, vertex, ~Flag.extras))
    .map((vertex) => rows.entries[vertex])
    .filter((entry) => entries.ends[entry] - entries.starts[entry] <= LONGEST_ROW);
  const cellsOf = (entry: number): string[] =>
    textOfEntry(template, entry)
      .split(',')
      .map((cell) => cell.trim());

  const columns = new ColumnAligner();
  for (const entry of faultless) columns.measure(cellsOf(entry));
  return faultless.flatMap((entry) => rewrite(text, entries.spanOf(entry), columns.join(cellsOf(entry))));
}
