/**
 * Which separator and which decimal mark a table of numbers uses. The rows of a template and a point list
 * are both judged here, by all their lines together, since one line can seldom tell.
 */
import { DECIMAL_MARKS, marksOf, numeralIn, otherMark, plainNumeral } from './numeral';
import type { DecimalMark } from './numeral';

/** Of two that explain the text equally well, the earlier wins. Comma-and-blank allows decimal commas. */
export const SEPARATORS = {
  tab: '\t',
  semicolon: ';',
  bar: '|',
  commaAndBlank: ', ',
  comma: ',',
  blanks: ' ',
} as const;
export type Separator = keyof typeof SEPARATORS;
const SEPARATOR_NAMES = Object.keys(SEPARATORS) as Separator[];

const CELLS: Record<Separator, RegExp> = {
  tab: /(?:"[^"]*"|[^\t])+/g,
  semicolon: /(?:"[^"]*"|[^;])+/g,
  bar: /(?:"[^"]*"|[^|])+/g,
  commaAndBlank: /(?:"[^"]*"|[^,]|,(?!\s))+/g,
  comma: /(?:"[^"]*"|[^,])+/g,
  blanks: /(?:"[^"]*"|\S)+/g,
};

/** The start of a line is enough to judge it by. */
const JUDGED_LENGTH = 1000;

/** Up to `most` places, spread evenly over `count` lines. */
export function samplePlaces(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, index) => Math.floor((index * count) / length));
}

/** The cells that the line would have with this separator, unquoted, and without the empty ones. */
export function filledCells(line: string, separator: Separator): string[] {
  const cells = line.slice(0, JUDGED_LENGTH).match(CELLS[separator]) ?? [];
  return cells.map((cell) => cell.replaceAll('"', '').trim()).filter(Boolean);
}

export function numeralsIn(cells: readonly string[]): string[] {
  return cells.map(numeralIn).filter((numeral) => numeral !== undefined);
}

/** The separator that finds two numbers on the most lines. */
export function detectSeparator(lines: readonly string[]): Separator {
  const scores = SEPARATOR_NAMES.map((separator) => {
    let score = 0;
    for (const line of lines) {
      if (separator !== 'blanks' && !line.includes(SEPARATORS[separator][0])) continue;
      const cells = filledCells(line, separator);
      if (cells.length < 2 || numeralsIn(cells).length < 2) continue;
      // A cell with digits that is no number suggests a cut in the wrong place.
      score += cells.some((cell) => /^[\d,.-]/.test(cell) && numeralIn(cell) === undefined) ? 0.5 : 1;
    }
    return score;
  });
  return SEPARATOR_NAMES[scores.indexOf(Math.max(...scores))];
}

/** What is known of a file's numbers whose reading is certain. */
export interface Magnitudes {
  readonly largest: number;
  readonly hasFractions: boolean;
}

export interface MarkVerdict {
  /** The decimal mark for numerals that may have either, such as `1,250`. */
  readonly mark: DecimalMark;
  /** Those that are written with one of these marks may have been meant the other way. */
  readonly ambiguousMarks: readonly DecimalMark[];
  /** If so, the other way is still much less likely. */
  readonly isLikely: boolean;
}

/** An outline hardly has a coordinate that is more than this many times all the others. */
const OUTLIER = 5;

/** `elsewhere` tells of the same outline's numbers that stand in another dialect. */
export function detectDecimalMark(
  numerals: readonly string[],
  separator: Separator,
  elsewhere: Magnitudes = { largest: 0, hasFractions: false },
): MarkVerdict {
  const proofs = { '.': 0, ',': 0 };
  const open: Record<DecimalMark, string[]> = { '.': [], ',': [] };
  let { largest } = elsewhere;
  for (const numeral of numerals) {
    const marks = marksOf(numeral);
    const written = DECIMAL_MARKS.find((mark) => numeral.includes(mark));
    if (marks.length === 1) proofs[marks[0]]++;
    if (marks.length === 2 && written) open[written].push(numeral);
    else if (marks.length) largest = Math.max(largest, Math.abs(Number(plainNumeral(numeral, marks[0]))));
  }
  const used = DECIMAL_MARKS.filter((mark) => open[mark].length > 0);
  const isOutlier = (numeral: string): boolean =>
    Math.abs(Number(numeral.replace(/[.,]/, ''))) > OUTLIER * largest;

  if (proofs['.'] || proofs[',']) {
    const mark = proofs[','] > proofs['.'] ? ',' : '.';
    const other = otherMark(mark);
    if (proofs[other] > 0) {
      const isLikely = proofs[other] === 1 && open[other].length === 0;
      return { mark, ambiguousMarks: isLikely ? [] : used, isLikely };
    }
    // One number far out of range may as well be a fraction with the wrong mark.
    const isTypo = open[other].length === 1 && isOutlier(open[other][0]);
    return { mark, ambiguousMarks: isTypo ? [other] : [], isLikely: !isTypo };
  }

  const mark = open[','].length > open['.'].length ? ',' : '.';
  if (used.length !== 1) return { mark, ambiguousMarks: used, isLikely: false };
  // Programs that group thousands with points put semicolons or tabs between their numbers.
  const neverGroups = mark === '.' && separator !== 'semicolon' && separator !== 'tab';
  const areFractions = elsewhere.hasFractions && open[mark].every(isOutlier);
  // With no other number but zero, both readings give the same shape.
  const isCertain = neverGroups || areFractions || largest === 0;
  return { mark, ambiguousMarks: isCertain ? [] : used, isLikely: largest < 100 };
}
