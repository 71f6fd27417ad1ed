/**
 * Finds what faulty lines were meant to be by trying every way to undo one typo: a character added, dropped,
 * replaced or swapped with its neighbour. A result counts if it is rows in the file's style with ids that fit.
 */
import type { Reading, RowTable } from '../row-table';
import type { Scan } from '../scan';
import { commentIn, pointOf, writeRow } from './readings';
import type { RowPattern, RowStyle } from './row-style';

/** The file that a line is judged by. */
export interface RowContext {
  readonly scan: Scan;
  readonly rows: RowTable;
  readonly style: RowStyle;
}

/** One or two neighbouring entries, and the rows among them. If there is none, `lastRow` is the row above. */
export interface Suspect {
  readonly entries: readonly number[];
  readonly firstRow: number;
  readonly lastRow: number;
  /** It has too few numbers to be two lines that ran together. */
  readonly isOneLine?: boolean;
}

export interface Correction {
  /** The `Corners:` line, if the typo cut it in two or joined the first row to it. */
  readonly corners?: string;
  /** The numbers of each row, from its id on. */
  readonly rows: readonly (readonly string[])[];
}

/** A separator, decimal mark or stray character with the blanks round it, or blanks alone. */
const PUNCTUATION = /[ \t]*[^\d \t+-][ \t]*|[ \t]+/g;
/** A sign where no number starts, or a digit in the place of the id's comma. */
const MISPLACED = /[+-](?![\d.])|(?<=[\d.+-])[+-]|(?<=^\d{1,9})\d(?= +[\d-])/g;
const WITHIN_NUMBER = /(?<=[\d.])(?=[\d.+-])/g;
const FOUR_CORNERS = /^Corners: *\d+(?: *, *\d+){3}$/;

/** The likeliest first. `id` is the one that the suspect has as it stands, if any. */
export function* correctionsOf(
  context: RowContext,
  suspect: Suspect,
  pattern = context.style.pattern,
  id = NaN,
): Generator<Correction> {
  const { scan, rows, style } = context;
  const lines = suspect.entries.map((entry) => scan.numbersAt(entry));
  if (lines.includes('')) return;
  const before = suspect.firstRow ? rows.ids[suspect.firstRow - 1] : 0;
  const after = rows.ids.at(suspect.lastRow + 1) ?? NaN;
  const rowOf = (line: string, place: number): string[] | undefined => {
    const cells = pattern.cellsOf(line);
    if (!cells || !style.isInUse(cells.length)) return undefined;
    return style.hasIds ? cells : [String(before + 1 + place), ...cells];
  };
  const fitsAlone = (found: number): boolean =>
    found === id || (found === before + 1 && !(found >= after)) || (found === after - 1 && found > before);
  const fillsGap = (found: readonly number[]): boolean =>
    (Number.isNaN(after) || after === before + found.length + 1) &&
    found.every((each, place) => each === before + 1 + place);

  const text = lines.join('\n');
  const hasCorners = text.startsWith('Corners:');
  const written = rowOf(text, 0);
  for (const candidate of withoutOneTypo(text, pattern, before + 1, !suspect.isOneLine)) {
    const parts = candidate.split('\n');
    const corners = hasCorners ? parts.shift() : undefined;
    const movesBreak = parts.length + Number(hasCorners) !== lines.length;
    if (corners !== undefined && !(movesBreak && FOUR_CORNERS.test(corners))) continue;
    if (!parts.every((part) => pattern.matches(part))) continue;
    const found = parts.map(rowOf);
    if (!found.every((cells) => cells !== undefined)) continue;
    // A well-formed row with another number of the same count is no likelier than the row as written.
    if (!movesBreak && candidate !== text && found[0].length === written?.length) continue;
    const ids = found.map(([first]) => Number(first));
    if (!style.hasIds || (movesBreak ? fillsGap(ids) : fitsAlone(ids[0]))) yield { corners, rows: found };
  }
}

/** No digit is invented but an id's, since nothing could tell which. Of two lines, only the break between them changes. */
function* withoutOneTypo(
  text: string,
  pattern: RowPattern,
  dueId: number,
  maySplit: boolean,
): Generator<string> {
  const { gap, mark } = pattern;
  if (text.includes('\n')) {
    for (const joint of ['', gap, mark]) yield text.replace('\n', joint);
    return;
  }
  const spliced = (start: number, length: number, part: string): string =>
    text.slice(0, start) + part + text.slice(start + length);
  const isRow = pattern.matches(text);
  const typos = [...text.matchAll(PUNCTUATION), ...(isRow ? [] : text.matchAll(MISPLACED))];
  const joints = Array.from(text.matchAll(WITHIN_NUMBER), ({ index }) => index);
  if (maySplit) {
    for (const at of joints) yield spliced(at, 0, '\n');
    for (const { 0: typo, index } of typos) yield spliced(index, typo.length, '\n');
  }
  yield text;
  for (const meant of [mark, gap, '']) {
    for (const { 0: typo, index } of typos) {
      if (typo !== meant) yield spliced(index, typo.length, meant || typo.replace(/\S|^\s$/, ''));
    }
  }
  for (const at of joints) yield spliced(at, 0, gap);
  if (isRow) return;
  if (/^\D[,;]/.test(text)) yield spliced(0, 1, String(dueId));
  if (/[a-z]/i.test(text)) return;
  for (let at = 1; at < text.length; at++) yield spliced(at - 1, 2, text[at] + text[at - 1]);
}

/** The correction as the lines that would replace the suspect's. Any comments on those go on the last. */
export function readingOf(
  { scan, style }: RowContext,
  { entries }: Suspect,
  correction: Correction,
): Reading {
  const { corners, rows } = correction;
  const lines = (): string[][] => {
    const remark = entries.map((entry) => commentIn(scan.textAt(entry))).join(' ');
    const written = [...(corners ? [corners] : []), ...rows.map((cells) => writeRow(style.asWritten(cells)))];
    written.push(`${written.pop() ?? ''} ${remark.trim()}`.trimEnd());
    return [written, ...entries.slice(1).map(() => [])];
  };
  return { corners, points: rows.flatMap(pointOf), lines };
}
