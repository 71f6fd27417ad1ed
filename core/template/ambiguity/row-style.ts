/** How a file writes its rows, so that one that differs shows. */
import {
  SEPARATORS,
  detectDecimalMark,
  detectSeparator,
  filledCells,
  numeralsIn,
  samplePlaces,
} from '../dialect';
import type { Separator } from '../dialect';
import { plainNumeral } from '../numeral';
import type { DecimalMark } from '../numeral';
import { MAX_WIDTH } from '../row-table';
import type { RowTable } from '../row-table';
import type { Scan } from '../scan';

/** An id, x and y. The game's own rows have two more numbers. */
export const PLAIN_WIDTH = 3;
export const GAME_WIDTH = 5;

const SAMPLE_SIZE = 48;

const GAPS: Record<Separator, string> = {
  tab: ' *\\t[ \\t]*',
  semicolon: '[ \\t]*;[ \\t]*',
  bar: '[ \\t]*\\|[ \\t]*',
  commaAndBlank: '[ \\t]*,[ \\t]+',
  comma: '[ \\t]*,[ \\t]*',
  blanks: '[ \\t]+',
};

/** Rare ways to spell a number. In a file that does not use them, they are signs of a typo. */
interface Spellings {
  readonly exponents: boolean;
  /** As in `5.` */
  readonly barePoints: boolean;
}

/** Rows that are faultless in one dialect. */
export class RowPattern {
  /** What stands between two cells. */
  readonly gap: string;
  private readonly gaps: RegExp;
  private readonly row: RegExp;
  private readonly twoStrays: RegExp;

  constructor(
    readonly separator: Separator,
    readonly mark: DecimalMark,
    options: Spellings & { readonly ids: boolean },
  ) {
    const groups = separator === 'comma' ? '' : `|[1-9]\\d{0,2}(?:${mark === '.' ? ',' : '\\.'}\\d{3})+`;
    const whole = `(?:0|[1-9]\\d*${groups})`;
    const decimal =
      mark === '.'
        ? `(?:${whole}(?:\\.\\d${options.barePoints ? '*' : '+'})?|\\.\\d+)`
        : `${whole}(?:,\\d+)?`;
    const number = `[+-]?${decimal}${options.exponents ? '(?:[eE][+-]?\\d+)?' : ''}`;
    this.gap = SEPARATORS[separator];
    const stray = `[^\\d\\s.,+\\-${this.gap}${options.exponents ? 'eE' : ''}]`;
    this.twoStrays = new RegExp(`${stray}.*${stray}`);
    this.gaps = new RegExp(GAPS[separator]);
    this.row = new RegExp(`^${options.ids ? '\\+?\\d+' : number}(?:${GAPS[separator]}${number})+$`);
  }

  /** False if it takes more than one typo to explain the line's characters. */
  isNear(line: string): boolean {
    return !this.twoStrays.test(line);
  }

  /** Whether the line is what a row of at most this width looks like while it is being typed. */
  startsRow(line: string, width: number): boolean {
    return [line, `${line}1`, `${line}${this.gap}1`].some(
      (longer) => (this.cellsOf(longer)?.length ?? Infinity) <= width,
    );
  }

  matches(line: string): boolean {
    return this.row.test(line);
  }

  /** The line's numbers in plain spelling, if it is such a row. */
  cellsOf(line: string): string[] | undefined {
    if (!this.row.test(line)) return undefined;
    const cells = line.split(this.gaps);
    return this.separator === 'comma' ? cells : cells.map((cell) => plainNumeral(cell, this.mark));
  }
}

/** There are a hundred at most, and compiling one costs more than reading a small file. */
const PATTERNS = new Map<string, RowPattern>();

export class RowStyle {
  /** How many numbers most rows have. */
  readonly width: number;
  private readonly rowsByWidth = new Int32Array(MAX_WIDTH + 1);
  private ownPattern: RowPattern | undefined;
  private sampled: Sample | undefined;

  constructor(
    private readonly scan: Scan,
    private readonly rows: RowTable,
  ) {
    const { rowsByWidth } = this;
    for (let vertex = 0; vertex < rows.count; vertex++) rowsByWidth[rows.widths[vertex]]++;
    const most = Math.max(...rowsByWidth.subarray(2));
    this.width =
      [PLAIN_WIDTH, GAME_WIDTH].find((width) => rowsByWidth[width] === most) ?? rowsByWidth.indexOf(most, 2);
  }

  get hasIds(): boolean {
    return this.width >= PLAIN_WIDTH;
  }

  /** Rows of three numbers and the game's rows of five may be mixed. Any other count is odd unless most rows have it. */
  isOdd(width: number): boolean {
    return width !== this.width && width !== PLAIN_WIDTH && width !== GAME_WIDTH;
  }

  /** Whether the file has rows of this width that are not odd. */
  isInUse(width: number): boolean {
    return width === this.width || (this.hasIds && !this.isOdd(width) && this.rowsByWidth[width] > 0);
  }

  /** The cells from the id on, as a row of this file has them. */
  asWritten(cells: readonly string[]): readonly string[] {
    return this.hasIds ? cells : cells.slice(1);
  }

  /** The most numbers that a row in use has. */
  get widest(): number {
    return Math.max(this.width, this.isInUse(GAME_WIDTH) ? GAME_WIDTH : 0);
  }

  get pattern(): RowPattern {
    return (this.ownPattern ??= this.patternFor(this.sample.separator, this.sample.mark));
  }

  /** The dialects that the line may have, if it is not in the file's. */
  foreignPatterns(line: string): RowPattern[] {
    const separator = detectSeparator([line]);
    if (separator === this.sample.separator) return [];
    if (separator === 'comma') return [this.patternFor('comma', '.')];
    return [
      this.patternFor(separator, ','),
      this.patternFor(separator === 'commaAndBlank' ? 'comma' : separator, '.'),
    ];
  }

  /** Whether each number after y lies within what the other rows have there. */
  hasUsualExtras(cells: readonly string[]): boolean {
    const { pattern, sample } = this;
    sample.rows ??= sample.lines
      .map((line) => pattern.cellsOf(line)?.map(Number) ?? [])
      .filter(({ length }) => length === this.width);
    const { rows } = sample;
    return cells.every(
      (cell, column) =>
        column < PLAIN_WIDTH ||
        (rows.some((row) => row[column] <= Number(cell)) && rows.some((row) => row[column] >= Number(cell))),
    );
  }

  private patternFor(separator: Separator, mark: DecimalMark): RowPattern {
    const { exponents, barePoints } = this.sample;
    const key = `${separator} ${mark} ${this.hasIds} ${exponents} ${barePoints}`;
    const pattern =
      PATTERNS.get(key) ?? new RowPattern(separator, mark, { exponents, barePoints, ids: this.hasIds });
    PATTERNS.set(key, pattern);
    return pattern;
  }

  /** A faultless file never needs it. */
  private get sample(): Sample {
    const { scan, rows } = this;
    return (this.sampled ??= sampleOf(
      samplePlaces(rows.count, SAMPLE_SIZE).map((vertex) => scan.numbersAt(rows.entries[vertex])),
    ));
  }
}

interface Sample extends Spellings {
  readonly lines: readonly string[];
  readonly separator: Separator;
  readonly mark: DecimalMark;
  /** The numbers of the lines that are in the style. */
  rows?: readonly (readonly number[])[];
}

/** What just one row does may be a typo, and is no part of the style. */
function sampleOf(lines: readonly string[]): Sample {
  const found = detectSeparator(lines);
  const numerals = lines.map((line) => numeralsIn(filledCells(line, found)));
  const rowsWith = (sign: RegExp): number => numerals.filter((row) => sign.test(row.join(' '))).length;
  const isComma =
    (rowsWith(/,/) > 1 || found === 'semicolon') &&
    (rowsWith(/\./) === 0 || detectDecimalMark(numerals.flat(), found).mark === ',');
  return {
    lines,
    separator: found === 'commaAndBlank' && !isComma ? 'comma' : found,
    mark: isComma && found !== 'comma' ? ',' : '.',
    exponents: rowsWith(/e/i) > 1,
    barePoints: rowsWith(/\.(?!\d)/) > 1,
  };
}
