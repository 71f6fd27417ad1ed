/** Finding the keys and rows on a line that lost its breaks, as one pasted from a web page has. */
import { NUMBER, startsWithNumber } from './split-row';
import { shifted, textOf, trimmed } from './lines';
import type { Span } from './lines';
import { isKeyLine, isSignature } from './metadata';
import { firstIndex } from './row';

/** `About the Author: me` is a title; a misspelt `Corners:` must show its four ids. */
const INNER_KEY =
  /(?<=..)(?:(?<!\b(?:[Tt]he|[Aa]n) )(?:Title|Author):|Corners:(?=[ \t]*\d)|(?<=[ \t])[Cc](?:orners?|ORNERS?)[ \t]*[:=](?=(?:[ \t,;]*\d+\b){4}))/g;
/** Where a remark starts in a row. Between two rows, a semicolon has no blank before it. */
const REMARK = /#|\/\/|'|[ \t];/;
const FOUR_CORNERS = /^\W*corners?\W+\d+[^\d.]+\d+[^\d.]+\d+[^\d.]+\d+/i;

/** No one spells x and y so, but the game's own rows end with these two numbers. */
export const GAME_ENDING = /\D0\.0{3,}\D+\d$/;

const COMMA = String.raw`[ \t]*,[ \t]*`;
const DECIMAL = String.raw`[+-]?[\d.,]+`;
/** The gap before a whole row, whose id is in `commas`, `cells` or `spaces` by how it is separated. */
const INNER_ROW = new RegExp(
  String.raw`(?<=[^\s,;])(?:[ \t;]+(?=(?<commas>\d+)${COMMA}${NUMBER}${COMMA}${NUMBER})` +
    String.raw`| +(?=(?<cells>\d+)[;\t]${DECIMAL}[;\t]${DECIMAL})` +
    String.raw`|[ \t]+(?=(?<spaces>\d+)[ \t]+${NUMBER}[ \t]+${NUMBER}))`,
  'g',
);

interface InnerRow {
  /** Where the blanks before it start. */
  readonly gap: number;
  readonly start: number;
  readonly id: number;
  /** Its numbers are separated just as the rows are, so only its id can tell that it is one. */
  readonly spaced: boolean;
}

/** A key that starts a line of its own is not looked for within others, such as `Title: Four Corners: 2 maps`. */
export class JoinedLines {
  /** Whether a line starts so, by pattern. */
  private readonly starts = new Map<string, boolean>();

  constructor(private readonly text: string) {}

  /** The parts of the line, which is given as it was meant. One part if nothing is joined. */
  *split(line: string): Generator<Span, undefined, undefined> {
    const isRow = startsWithNumber(line);
    if (!isRow && !isKeyLine(line) && !isSignature(line)) return yield { start: 0, end: line.length };
    const limit = isRow ? firstIndex(line, REMARK) : line.length;
    let start = 0;
    for (const { 0: name, index } of /[:=]/.test(line) ? line.matchAll(INNER_KEY) : []) {
      const keyStart = `${/^c/i.test(name) ? 'Corners?' : name.slice(0, -1)}[ \\t]*[:=]`;
      if (index > limit || this.someLineStarts(keyStart)) continue;
      this.starts.set(keyStart, true);
      yield* this.splitRows(line, trimmed(line, { start, end: index }, ' \t', ''));
      start = index;
    }
    yield* this.splitRows(line, { start, end: line.length });
  }

  private someLineStarts(pattern: string): boolean {
    const found =
      this.starts.get(pattern) ??
      new RegExp(`^[^\\S\\r\\n\\u2028\\u2029]*"?${pattern}`, 'im').test(this.text);
    this.starts.set(pattern, found);
    return found;
  }

  private *splitRows(line: string, span: Span): Generator<Span, undefined, undefined> {
    const part = textOf(line, span);
    let previous = { start: 0, id: parseInt(part) };
    if (!startsWithNumber(part)) {
      const first = this.firstRowAfterMetadata(part);
      if (!first) return yield span;
      yield shifted({ start: 0, end: first.gap }, span.start);
      previous = first;
    }
    const limit = previous.start + firstIndex(part.slice(previous.start), REMARK);
    for (const row of innerRows(part, previous.start)) {
      if (row.start > limit) break;
      const follows = row.id === previous.id + 1;
      const cells = countCells(part, previous.start, row.gap);
      const adjoins =
        part[row.gap] !== ';' &&
        (previous.start > 0 || (/[\d.]/.test(part[row.gap - 1]) && !endsGameRow(part, row.start)));
      const isRow = row.spaced ? follows && cells > 2 : (follows && cells > 1) || (adjoins && cells > 2);
      if (!isRow) continue;
      yield shifted({ start: previous.start, end: row.gap }, span.start);
      previous = row;
    }
    yield shifted({ start: previous.start, end: part.length }, span.start);
  }

  /** `Title: Pieces 1, 2, 3` is a title; it takes a row 2, or four corners before it, to make that a row. */
  private firstRowAfterMetadata(part: string): InnerRow | undefined {
    const corners = FOUR_CORNERS.exec(part)?.[0].length;
    const hasLine = (id: number): boolean => this.someLineStarts(`${id}[ \\t]*[,;]`);
    let candidate: InnerRow | undefined;
    for (const row of innerRows(part, 0)) {
      if (row.gap === corners) return row;
      if (row.spaced) continue;
      if (candidate?.id === row.id - 1) return candidate;
      const isValue = /[:=]/.test(part[row.gap - 1]);
      candidate = row.id <= 1 && !isValue && !hasLine(1) ? row : undefined;
    }
    return candidate && hasLine(candidate.id + 1) ? candidate : undefined;
  }
}

function* innerRows(part: string, from: number): Generator<InnerRow> {
  for (;;) {
    INNER_ROW.lastIndex = from;
    const match = INNER_ROW.exec(part);
    if (!match) return;
    const groups: Partial<Record<string, string>> = match.groups ?? {};
    const { commas, cells, spaces } = groups;
    from = match.index + match[0].length;
    yield {
      gap: match.index,
      start: from,
      id: Number(commas ?? cells ?? spaces),
      spaced: spaces !== undefined,
    };
  }
}

/** Whether the rest of the line is only the end of one of the game's rows, after a stray blank within y. */
function endsGameRow(part: string, from: number): boolean {
  const rest = part.slice(from, from + 100);
  return rest.split(',').length === 3 && GAME_ENDING.test(rest);
}

/** Counts no further than three. */
function countCells(part: string, start: number, end: number): number {
  const cell = /[^\s,;]+/g;
  cell.lastIndex = start;
  let count = 0;
  while (count < 3 && (cell.exec(part)?.index ?? end) < end) count++;
  return count;
}
