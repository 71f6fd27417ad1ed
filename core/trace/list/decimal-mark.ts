import { Refusal } from '../../refusal';
import type { Separator } from './table';

export interface Numeral {
  readonly text: string;
  readonly line: number;
}

type Mark = '.' | ',';
const MARKS: readonly Mark[] = ['.', ','];

const SPELLINGS: Record<Mark, RegExp> = {
  '.': /^[+-]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

/** Reads all numbers of a list together, since only the others can tell whether `1,250` is a fraction. */
export function readNumerals(
  numerals: readonly Numeral[],
  separator: Separator,
): { values: Float64Array; notes: string[] } {
  const possible = numerals.map(possibleMarks);
  const open = numerals.filter(({ text }, i) => possible[i].length > 1 && /[.,]/.test(text));
  const proven = new Set(possible.filter((marks) => marks.length === 1).flat());
  const { mark, isGuess } = open.length > 0 ? settleMark(open, proven, numerals, separator) : CERTAINLY_POINT;
  const values = Float64Array.from(numerals, (numeral, i) =>
    valueOf(numeral, possible[i].length === 1 ? possible[i][0] : mark),
  );
  if (!isGuess) return { values, notes: [] };
  const [first] = open;
  const note = `"${first.text}" on line ${first.line} was read as ${valueOf(first, mark)}. If it has a thousands separator, save the list without those.`;
  return { values, notes: [note] };
}

interface Verdict {
  readonly mark: Mark;
  /** The other reading is unlikely, but would give another shape. */
  readonly isGuess: boolean;
}

const CERTAINLY_POINT: Verdict = { mark: '.', isGuess: false };

function possibleMarks({ text, line }: Numeral): Mark[] {
  const marks = MARKS.filter((mark) => SPELLINGS[mark].test(text));
  if (marks.length === 0) throw new Refusal(`"${text}" on line ${line} is not a number.`);
  return marks;
}

/** The decimal mark for the `open` numerals, which could be read either way. */
function settleMark(
  open: readonly Numeral[],
  proven: ReadonlySet<Mark>,
  all: readonly Numeral[],
  separator: Separator,
): Verdict {
  if (proven.size === 1) return { mark: [...proven][0], isGuess: false };
  const [{ text, line }] = open;
  const mark = text.includes('.') ? '.' : ',';
  if (proven.size === 0 && open.every((numeral) => numeral.text.includes(mark))) {
    // Lists that group thousands with points have semicolons or tabs between their numbers.
    const neverGroups = mark === '.' && separator !== 'semicolon' && separator !== 'tab';
    // Beside whole numbers under 100, a mark is hardly for thousands. Beside none, the shape is the same.
    const looksSmall = all.every(
      (numeral) => numeral.text.includes(mark) || !/^[+-]?\d{3}$/.test(numeral.text),
    );
    if (neverGroups) return CERTAINLY_POINT;
    const isWhole = (numeral: Numeral): boolean => !numeral.text.includes(mark) && /[1-9]/.test(numeral.text);
    if (looksSmall) return { mark, isGuess: all.some(isWhole) };
  }
  throw new Refusal(
    `"${text}" on line ${line} is ambiguous: its ${mark === '.' ? 'point' : 'comma'} may be a decimal mark or may group thousands. Save the list with one kind of decimal mark and no thousands separators.`,
  );
}

function valueOf({ text, line }: Numeral, mark: Mark): number {
  const value = Number(mark === '.' ? text.replaceAll(',', '') : text.replaceAll('.', '').replace(',', '.'));
  if (!Number.isFinite(value)) throw new Refusal(`"${text}" on line ${line} is too large a number.`);
  return value + 0;
}
