/** Finding the keys and rows on a line that lost its breaks, as one pasted from a web page has. */
import { NUMBER, startsWithNumber } from './cells';
import { trimmed } from './lines';
import type { Span } from './lines';
import { KEYS, isKeyLine, isSignature } from './metadata';
import type { Key } from './metadata';
import { COMMENT_MARK, firstIndex } from './row';

const INNER_KEY = /(?<=[ \t])(?:Title:|Author:|Corners:(?=[ \t]*\d))/g;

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
  /** Where what comes before it ends. */
  readonly gap: number;
  readonly start: number;
  readonly id: number;
  /** Its numbers are separated just as the rows are, so only its id can tell that it is one. */
  readonly spaced: boolean;
}

export class JoinedLines {
  /** Keys that have a line of their own, or have been split off: elsewhere they are just words. */
  private placed: Set<Key> | undefined;

  constructor(private readonly text: string) {}

  /** The parts of the line, which is given as it was meant. One part if nothing is joined. */
  *split(line: string, nextLine: () => string): Generator<Span> {
    const isRow = startsWithNumber(line);
    let start = 0;
    if (isRow || isKeyLine(line) || isSignature(line)) {
      const limit = isRow ? firstIndex(line, COMMENT_MARK) : line.length;
      for (const { 0: name, index } of line.includes(':') ? line.matchAll(INNER_KEY) : []) {
        if (index > limit || !/\S/.test(line.slice(start, index)) || !this.claim(name)) continue;
        yield* splitRows(line, trimmed(line, { start, end: index }, ' \t', ''), () => '');
        start = index;
      }
      yield* splitRows(line, { start, end: line.length }, nextLine);
    } else yield { start, end: line.length };
  }

  private claim(name: string): boolean {
    this.placed ??= new Set(
      KEYS.filter((key) => new RegExp(`^[ \\t"]*${key}[ \\t]*[:=]`, 'im').test(this.text)),
    );
    const key = KEYS.find((candidate) => name.startsWith(candidate));
    if (!key || this.placed.has(key)) return false;
    this.placed.add(key);
    return true;
  }
}

function* splitRows(line: string, span: Span, nextLine: () => string): Generator<Span> {
  const part = line.slice(span.start, span.end);
  let previous: Pick<InnerRow, 'start' | 'id'> = { start: 0, id: parseInt(part) };
  if (!startsWithNumber(part)) {
    const first = firstRowAfterMetadata(part, nextLine);
    if (!first) return yield span;
    yield { start: span.start, end: span.start + first.gap };
    previous = first;
  }
  const limit = previous.start + firstIndex(part.slice(previous.start), COMMENT_MARK);
  for (const row of innerRows(part, previous.start)) {
    if (row.start > limit) break;
    const follows = row.id === previous.id + 1;
    const cells = countCells(part, previous.start, row.gap);
    const adjoins = previous.start > 0 || /[\d.]/.test(part[row.gap - 1]);
    if (row.spaced ? !follows || cells < 3 : !(follows && cells > 1) && !(adjoins && cells > 2)) continue;
    yield { start: span.start + previous.start, end: span.start + row.gap };
    previous = row;
  }
  yield { start: span.start + previous.start, end: span.end };
}

/** `Title: Pieces 1, 2, 3` is a title; it takes row 2, or four corners before it, to make that a row. */
function firstRowAfterMetadata(part: string, nextLine: () => string): InnerRow | undefined {
  const corners = /^\W*corners?\W+\d+[^\d.]+\d+[^\d.]+\d+[^\d.]+\d+/i.exec(part)?.[0].length;
  let candidate: InnerRow | undefined;
  for (const row of innerRows(part, 0)) {
    if (row.gap === corners) return row;
    if (row.spaced) continue;
    if (candidate?.id === row.id - 1) return candidate;
    candidate = row.id <= 1 ? row : undefined;
  }
  const isKeyValue = candidate && /[:=]/.test(part[candidate.gap - 1]);
  return candidate && !isKeyValue && nextLine().startsWith(`${candidate.id + 1},`) ? candidate : undefined;
}

function* innerRows(part: string, from: number): Generator<InnerRow> {
  for (;;) {
    INNER_ROW.lastIndex = from;
    const match = INNER_ROW.exec(part);
    if (!match) return;
    const { commas, cells, spaces }: Partial<Record<string, string>> = match.groups ?? {};
    from = match.index + match[0].length;
    yield {
      gap: match.index,
      start: from,
      id: Number(commas ?? cells ?? spaces),
      spaced: spaces !== undefined,
    };
  }
}

/** Counts no further than three. */
function countCells(part: string, start: number, end: number): number {
  const cell = /[^\s,;]+/g;
  cell.lastIndex = start;
  let count = 0;
  while (count < 3 && (cell.exec(part)?.index ?? end) < end) count++;
  return count;
}
