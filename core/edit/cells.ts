/** Edits within one row. */
import type { Point } from '../geometry/polygon';
import { isNumber } from '../template/split-row';
import type { RowCell } from '../template/split-row';
import { Flag, UNREADABLE } from '../template/entries';
import { textOf } from '../template/lines';
import type { Span } from '../template/lines';
import { withoutLookAlikes } from '../template/look-alikes';
import { withoutExponent } from '../template/number';
import { idOf } from '../template/row';
import type { TemplateRow } from '../template/row';
import { withDecimals } from '../template/write';
import { insert, replace, rewrite } from './text-edit';
import type { TextEdit } from './text-edit';

export function setId(text: string, row: TemplateRow, id: number): TextEdit[] {
  if (!row.id) return [insertId(text, row, id)];
  return idOf(row.id) === id ? [] : [replaceId(text, row.id, id)];
}

/** An id such as `007` keeps its width. */
export function replaceId(text: string, old: Span, id: number): TextEdit {
  const written = textOf(text, old);
  return replace(old, String(id).padStart(/^0\d+$/.test(written) ? written.length : 0, '0'));
}

/** The id is set off as the row's own cells are, so that the row stays in one dialect. */
function insertId(text: string, { cells }: TemplateRow, id: number): TextEdit {
  return insert(cells[0].start, `${id}${text.slice(cells[0].end, cells[1].start)}`);
}

/** A coordinate that keeps its value keeps its spelling, unless it has more than `mostDecimals`. */
export function setPoint(
  text: string,
  row: TemplateRow,
  { x, y }: Point,
  mostDecimals = Infinity,
): TextEdit[] {
  return respell(text, row, (cell) => {
    const value = cell === row.x ? x : y;
    const unchanged = value === cell.value && decimalsIn(cell) <= mostDecimals;
    if (unchanged) return cell.text;
    const spelling = spellLike(cell, value, mostDecimals);
    // In a row that lacks its id, a bare integer in front would be taken for one.
    return cell === row.cells[0] && /^\d+$/.test(spelling) ? `${spelling}.0` : spelling;
  });
}

/** Padded with zeros as the model is, so that `0.330000` becomes `0.500000` and `1.0` becomes `2.0`. */
export function spellLike(model: RowCell | undefined, value: number, mostDecimals = Infinity): string {
  const decimals = model ? decimalsIn(model) : 1;
  return withDecimals(
    value,
    Math.min(mostDecimals, model?.text.endsWith('0') ? decimals : Math.min(decimals, 1)),
  );
}

function decimalsIn({ text }: RowCell): number {
  return /\.(\d*)$/.exec(text)?.[1].length ?? 0;
}

export function spellOutExponents(text: string, row: TemplateRow): TextEdit[] {
  return respell(text, row, (cell) => (isNumber(cell) ? withoutExponent(cell.text) : cell.text));
}

function respell(text: string, { x, y, flags }: TemplateRow, spell: (cell: RowCell) => string): TextEdit[] {
  // One point in the row would turn its decimal commas into separators, so they change with it.
  const both = (flags & Flag.decimalComma) !== 0;
  return [x, y].flatMap((cell) => {
    if (!cell) return [];
    const spelling = spell(cell);
    return spelling === (both ? textOf(text, cell) : cell.text) ? [] : [replace(cell, spelling)];
  });
}

export function useDecimalPoints(text: string, row: TemplateRow): TextEdit[] {
  return [...row.cells, ...row.extras()]
    .filter((cell) => textOf(text, cell) !== cell.text)
    .map((cell) => replace(cell, cell.text));
}

/** A row that lacks a coordinate may owe that to the very marks that would change. */
export function canUseCommas({ cells, flags }: TemplateRow): boolean {
  return !(flags & UNREADABLE) && cells.every((cell) => !cell.text.includes(','));
}

/** `id` is the one that the row is read with, if a typo has made its first cell into another number. */
export function useCommas(text: string, row: TemplateRow, id?: number): TextEdit[] {
  const cells = row.cells.map((cell) => (isNumber(cell) ? cell.text : textOf(text, cell)));
  let commas = (row.id && id !== undefined && id !== idOf(row.id) ? cells.with(0, String(id)) : cells).join(
    ', ',
  );
  for (const extra of row.extras()) commas += `, ${extra.text}`;
  return rewrite(text, row, row.note ? `${commas} ${textOf(text, row.note)}` : commas);
}

export function usePlainCharacters(text: string, row: TemplateRow): TextEdit[] {
  const numbers = { start: row.start, end: row.note?.start ?? row.end };
  // Read in the wrong encoding, a letter of a word may look like a dash or a blank.
  const plain = textOf(text, numbers).replace(/[^,;\t]+/g, (cell) =>
    /[\xa1-\xac\xae-\u017f]/.test(cell) ? cell : withoutLookAlikes(cell),
  );
  return rewrite(text, numbers, plain);
}

export function dropEmptyCells(text: string, row: TemplateRow): TextEdit[] {
  const tail = { start: row.cells[row.cells.length - 1].end, end: row.note ? row.numbersEnd : row.end };
  const extras = text
    .slice(tail.start, row.numbersEnd)
    .replace(/([,;\t]) *(?:[,;\t][ ,;\t]*)/g, (gap, mark: string) => (gap.endsWith(' ') ? `${mark} ` : mark));
  const closingQuote = /^"/.exec(text.slice(row.numbersEnd, tail.end))?.[0] ?? '';
  return rewrite(text, tail, extras + closingQuote);
}

export function dropNote(row: TemplateRow): TextEdit {
  return replace({ start: row.numbersEnd, end: row.end }, '');
}
