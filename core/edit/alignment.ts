/** Keeping columns lined up through an edit. */
import { Flag } from '../template/entries';
import { parse } from '../template/parse';
import type { Template } from '../template/template';
import { applyEdits, composeEdits, replace } from './text-edit';
import type { TextEdit } from './text-edit';

/** So few rows may line up by chance. Only padding shows that they were meant to. */
const FEW_ROWS = 9;

/** How a cell lies in its row. A whole number's decimal point is at its end. */
interface CellLayout {
  /** Where the blanks after the comma start, and how many there are. */
  readonly gapStart: number;
  readonly gap: number;
  /** The characters to its decimal point from the previous cell's, or for x from the row's start. */
  readonly pitch: number;
}

/** The edits, followed by whatever blanks line the decimal points up again, if they were before. */
export function keepAligned(template: Template, edits: readonly TextEdit[]): readonly TextEdit[] {
  const before = edits.length > 0 && measureColumns(template);
  if (!before || before.some(({ narrowest, widest }) => narrowest !== widest)) return edits;
  const edited = parse(applyEdits(template.text, edits));
  const after = measureColumns(edited);
  if (!after || (edited.rows.count <= FEW_ROWS && !before.some(({ padded }) => padded))) return edits;

  // A column that was given more room than it needs keeps it.
  const pitches = after.map(({ needed }, column) => {
    const old = before.at(column);
    return old && old.widest > old.needed ? Math.max(old.widest, needed) : needed;
  });
  const padding: TextEdit[] = [];
  for (let row = 0; row < edited.rows.count; row++) {
    cellLayouts(edited, row).forEach(({ gapStart, gap, pitch }, column) => {
      const missing = pitches[column] - pitch;
      if (missing !== 0)
        padding.push(replace({ start: gapStart, end: gapStart + gap }, ' '.repeat(gap + missing)));
    });
  }
  return padding.length > 0 ? composeEdits(edits, padding, applyEdits(edited.text, padding)) : edits;
}

interface ColumnPitches {
  narrowest: number;
  widest: number;
  /** The least that leaves a blank after every comma. */
  needed: number;
  padded: boolean;
}

/** For each column after the id. Undefined unless every comma has a blank after it. */
function measureColumns(template: Template): ColumnPitches[] | undefined {
  const columns: ColumnPitches[] = [];
  for (let row = 0; row < template.rows.count; row++) {
    for (const [index, { gap, pitch }] of cellLayouts(template, row).entries()) {
      if (gap === 0) return undefined;
      const column = (columns[index] ??= { narrowest: pitch, widest: pitch, needed: 0, padded: false });
      column.narrowest = Math.min(column.narrowest, pitch);
      column.widest = Math.max(column.widest, pitch);
      column.needed = Math.max(column.needed, pitch - gap + 1);
      column.padded ||= gap > 1;
    }
  }
  return columns.length > 0 ? columns : undefined;
}

/** None for a row with a fault, which is left as it is. */
function cellLayouts({ text, entries, rows }: Template, row: number): CellLayout[] {
  const entry = rows.entries[row];
  if (entries.has(entry, ~Flag.extras)) return [];
  const cells: CellLayout[] = [];
  const end = entries.ends[entry];
  let previous = entries.starts[entry];
  for (let at = previous; at < end;) {
    if (text[at++] !== ',') continue;
    const gapStart = at;
    while (text[at] === ' ') at++;
    const gap = at - gapStart;
    while (at < end && !'., '.includes(text[at])) at++;
    cells.push({ gapStart, gap, pitch: at - previous });
    previous = at;
  }
  return cells;
}
