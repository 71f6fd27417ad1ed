/** Text from a spreadsheet or a CAD program, split into cells. */

export interface Row {
  /** From 1. */
  readonly line: number;
  /** Trimmed and unquoted, without empty ones at the end. */
  readonly cells: readonly string[];
}

export interface Table {
  /** Without empty rows and comments. */
  readonly rows: readonly Row[];
  readonly separator: Separator;
}

/** Of two that explain the text equally well, the earlier wins. Comma-and-blank allows decimal commas. */
const SEPARATORS = {
  tab: /\t/y,
  semicolon: /;/y,
  bar: /\|/y,
  commaAndBlank: /,\s/y,
  comma: /,/y,
  blanks: /\s+/y,
};
export type Separator = keyof typeof SEPARATORS;

const LINES_TO_JUDGE = 300;
/** A spreadsheet's error, such as `#N/A` or `#DIV/0!`, is no comment, and nor is a column named `#`. */
const COMMENT = /^\s*"?(#(?![\t,;"]|[A-Z¡¿][A-Z/0]+[!?]?"?\s*[\t,;]|#+[\t,;])|\/\/|sep=.\W*$)/;
const NUMBER = /^(?:[xyz] ?[=:] ?)?([+-]?[.,]?\d[\d.,' ]*?(?:e[+-]?\d+)?) ?(?:mm|cm|m|in|px|pt)?$/i;
const PLAIN_NUMBER = /^-?\d{1,99}([.,]\d{1,99})?$/;
const GROUPED = /^[+-]?\d{1,3}([ ']\d{3})+([.,]\d*)?$/;

/** The cell's number without a label, unit or blanks, its marks still as written. Undefined if it has none. */
export function numeralIn(cell: string | undefined): string | undefined {
  if (cell !== undefined && PLAIN_NUMBER.test(cell)) return cell;
  const numeral = cell !== undefined && cell.length < 400 ? NUMBER.exec(cell)?.[1] : undefined;
  if (numeral === undefined || /\d,$/.test(numeral)) return undefined;
  if (!/[ ']/.test(numeral)) return numeral;
  return GROUPED.test(numeral) ? numeral.replace(/[ ']/g, '') : undefined;
}

export function countNumerals(cells: readonly string[]): number {
  return cells.filter((cell) => numeralIn(cell) !== undefined).length;
}

export function readTable(text: string): Table {
  const lines = plainCharacters(text)
    .split(/\r\n|[\n\r\u2028\u2029\x85]/)
    .map((content, index) => ({ line: index + 1, content }))
    .filter(({ content }) => /[^\s,;|"]/.test(content) && !COMMENT.test(content))
    .map(({ line, content }) => ({ line, content: unwrap(content) }));
  const step = Math.ceil(lines.length / LINES_TO_JUDGE);
  const separator = bestSeparator(lines.filter((_, i) => i % step === 0).map(({ content }) => content));
  return { separator, rows: lines.map(({ line, content }) => ({ line, cells: split(content, separator) })) };
}

/** Undoes what word processors and web pages do to digits, signs, quotes and blanks. */
function plainCharacters(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[“”„]/g, '"')
    .replaceAll('’', "'")
    .replace(/[^\P{Cc}\s\x85]|\p{Cf}/gu, '');
}

/** Takes off brackets, as in `(1, 2),`, and the quotes that a spreadsheet puts round a line in one cell. */
function unwrap(line: string): string {
  const wrapped = /^\s*(?:"([^"]*)"|[([{]+([^()[\]{}]*)[)\]}]+)[\s,;]*$/.exec(line);
  const content = wrapped ? wrapped[1] || wrapped[2] || '' : line;
  return content.replace(/\b([xyz]) ?= {0,20}/gi, '$1=');
}

function bestSeparator(lines: readonly string[]): Separator {
  const scored = (Object.keys(SEPARATORS) as Separator[]).map((separator) => {
    const rows = lines.map((line) => split(line, separator)).filter((cells) => countNumerals(cells) >= 2);
    // A cell with digits that is no number suggests a cut in the wrong place.
    const torn = rows.filter((cells) =>
      cells.some((cell) => /^[\d,.-]/.test(cell) && numeralIn(cell) === undefined),
    );
    return { separator, score: rows.length - torn.length / 2 };
  });
  return scored.reduce((best, candidate) => (candidate.score > best.score ? candidate : best)).separator;
}

function split(line: string, name: Separator): string[] {
  const separator = SEPARATORS[name];
  const content = name === 'blanks' ? line.trim() : line;
  const cells: string[] = [];
  let start = 0;
  let quoted = false;
  for (let at = 0; at < content.length; at++) {
    if (content[at] === '"') quoted = !quoted;
    separator.lastIndex = at;
    if (quoted || !separator.test(content)) continue;
    cells.push(content.slice(start, at));
    start = separator.lastIndex;
    at = start - 1;
  }
  cells.push(content.slice(start));
  const values = cells.map((cell) =>
    cell
      .trim()
      .replace(/^=?(["'])(.*)\1$|^'(.*)$/s, '$2$3')
      .trim(),
  );
  return values.slice(0, values.findLastIndex(Boolean) + 1);
}
