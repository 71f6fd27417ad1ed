/** Text from a spreadsheet or a CAD program, split into cells. */
import Papa from 'papaparse';
import { Refusal } from '../../core/refusal';
import { SEPARATORS, detectSeparator, samplePlaces } from '../../core/template/dialect';
import type { Separator } from '../../core/template/dialect';
import { Lines, textOf } from '../../core/template/lines';
import { numeralIn } from '../../core/template/numeral';
import { MAX_ROWS } from '../../core/template/template';

export interface ListRow {
  /** From 1. */
  readonly line: number;
  /** Its first line, in plain characters. */
  readonly text: string;
  /** Trimmed and unquoted, without empty ones at the end. */
  readonly cells: readonly string[];
  /** Each cell's number, if it has one. */
  readonly numerals: readonly (string | undefined)[];
  /** How many cells it has, with the empty ones, counted up to `MOST_COLUMNS`. */
  readonly width: number;
  /** It starts as a comment does, though it may be a point whose label starts so. */
  readonly isComment: boolean;
  /** An empty line stands above it. */
  readonly followsGap: boolean;
}

export interface ListTable {
  /** Without the empty ones. */
  readonly rows: readonly ListRow[];
  readonly separator: Separator;
}

const LINES_TO_JUDGE = 300;
/** Room for a comment or a repeated header at every point. */
const MOST_LINES = 2 * MAX_ROWS;
export const MOST_COLUMNS = 50;
const PADDING = /^[\t,;|]+$/;
const LONGEST_LINE = 10_000;

export const TOO_MANY_POINTS = `The list has too many points: the limit is ${MAX_ROWS.toLocaleString('en')}.`;

/** A spreadsheet's error, such as `#N/A` or `#DIV/0!`, is no comment, and nor is a column named `#`. */
const COMMENT = /^\s*"?(#(?![\t,;"]|N\/A\b|[A-Z¡¿][A-Z/0]+(?:[!?]|"?\s*[\t,;])|#+[\t,;])|\/\/)/;
const SEPARATOR_HINT = /^\s*"?sep=.\W*$/;

interface ListLine {
  readonly line: number;
  readonly text: string;
  /** A long run of empty cells was cut off. */
  readonly isPadded: boolean;
}

export function readTable(text: string): ListTable {
  const lines = filledLines(text);
  const judged = samplePlaces(lines.length, LINES_TO_JUDGE).map((place) => lines[place].text);
  const separator = detectSeparator(judged.map((line) => line.replace(/^\s*#\s.*/, '')));
  const tidy = tidierFor(separator);
  const { data, errors } = Papa.parse<string[]>(lines.map((line) => tidy(line.text)).join('\n'), {
    delimiter: SEPARATORS[separator],
    newline: '\n',
  });
  const misquoted = new Set(errors.map(({ row }) => row));

  let next = 0;
  const rows = data.map((fields, index): ListRow => {
    const { line, text: written, isPadded } = lines[next];
    const followsGap = next > 0 && lines[next - 1].line < line - 1;
    const breaks = fields.reduce((count, field) => count + (field.match(/\n/g)?.length ?? 0), 0);
    if (breaks && misquoted.has(index)) {
      throw new Refusal(`A quote on line ${line} is not closed, so it would take in the lines below.`);
    }
    next += 1 + breaks;
    const values = fields.map((field) =>
      field
        .trim()
        .replace(/^=?(["'])(.*)\1$|^'(.*)$/s, '$2$3')
        .trim(),
    );
    const cells = values.slice(0, values.findLastIndex(Boolean) + 1);
    const isComment = COMMENT.test(written);
    return {
      line,
      text: written,
      cells,
      numerals: cells.map(numeralIn),
      width: isPadded ? MOST_COLUMNS : Math.min(fields.length, MOST_COLUMNS),
      isComment,
      followsGap,
    };
  });
  return { rows, separator };
}

export function countNumerals({ numerals }: ListRow): number {
  return numerals.reduce((count, numeral) => (numeral === undefined ? count : count + 1), 0);
}

export function isPoint(row: ListRow): boolean {
  return countNumerals(row) >= 2;
}

/** Empty rows cost next to nothing, since a spreadsheet may write millions. */
function filledLines(written: string): ListLine[] {
  const text = written.replace(/[\u2028\u2029\x85]/g, '\n');
  const lines = new Lines(text);
  const filled: ListLine[] = [];
  const content = /[^\s,;|"]/g;
  for (let match = content.exec(text); match; match = content.exec(text)) {
    const line = lines.lineAt(match.index);
    const whole = { start: lines.startOf(line), end: (content.lastIndex = lines.endOf(line)) };
    const isPadded =
      whole.end - whole.start > MOST_COLUMNS && PADDING.test(text.slice(whole.end - MOST_COLUMNS, whole.end));
    const span = isPadded ? { start: whole.start, end: endOfCells(text, whole.end) } : whole;
    if (span.end - span.start > LONGEST_LINE) {
      throw new Refusal(`Line ${line + 1} is too long. Put each point on a line of its own.`);
    }
    const plain = unwrap(plainCharacters(textOf(text, span)));
    if (/[^\s,;|"]/.test(plain) && !SEPARATOR_HINT.test(plain))
      filled.push({ line: line + 1, text: plain, isPadded });
    if (filled.length > MOST_LINES) throw new Refusal(TOO_MANY_POINTS);
  }
  return filled;
}

function endOfCells(text: string, end: number): number {
  const separator = text.charCodeAt(end - 1);
  while (text.charCodeAt(end - 1) === separator) end--;
  return end;
}

/** Undoes what word processors and web pages do to digits, signs, quotes and blanks. */
function plainCharacters(line: string): string {
  if (!/[^\t -~]/.test(line)) return line;
  return line
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[“”„]/g, '"')
    .replaceAll('’', "'")
    .replace(/[^\P{Cc}\s]|\p{Cf}/gu, '');
}

/** Takes off brackets, as in `(1, 2),`, and the quotes that a spreadsheet puts round a line in one cell. */
function unwrap(line: string): string {
  const wrapped = /^\s*(?:"([^"]*)"|[([{]+([^()[\]{}]*)[)\]}]+)[\s,;]*$/.exec(line);
  const content = wrapped ? wrapped[1] || wrapped[2] || '' : line;
  return content.replace(/\b([xyz]) ?= {0,20}/gi, '$1=');
}

/** CSV has no aligned columns, no blanks before a quote, and no quotes in a title or a comment. */
function tidierFor(separator: Separator): (line: string) => string {
  const mark = `[${SEPARATORS[separator][0]}]`;
  const beforeQuote = new RegExp(`(^|${separator === 'commaAndBlank' ? ', ' : mark}) +"`, 'g');
  const quotedWord = new RegExp(`^"[^"]*"(?!"| *(?:${mark}|$))`);
  return (line) => {
    const spaced =
      separator === 'blanks'
        ? line.trim().replace(/\s+/g, ' ')
        : separator === 'commaAndBlank'
          ? line.replace(/,\s+/g, ', ')
          : line;
    if (!spaced.includes('"')) return spaced;
    const tight = spaced.replace(beforeQuote, '$1"');
    return quotedWord.test(tight) || /^(?:#|\/\/)/.test(tight) ? tight.replaceAll('"', '') : tight;
  };
}
