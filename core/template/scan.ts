/** The first pass of reading: what each line looks like, before it is known where the rows start. */
import { isNumber, startsWithNumber } from './split-row';
import { BYTE_ORDER_MARK } from './encoding';
import { Entries, Flag, Kind, READING_HINTS } from './entries';
import { JoinedLines } from './joined';
import { doubled, shifted, textOf, trimmed } from './lines';
import type { Lines, Span } from './lines';
import { asMeant, withoutLookAlikes } from './look-alikes';
import { END_OF_FILE_MARK, isBlank, isComment, isKeyLine, isNamed, isSignature } from './metadata';
import { PlainRowScanner } from './plain-row';
import { COMMENT_MARK, firstIndex, idOf, readRow, ungrouped, unquoted, unwrapped } from './row';
import type { TemplateRow } from './row';
import { MAX_WIDTH } from './row-table';
import type { RowTable } from './row-table';
import { NOT_PLAIN, copyRows } from './source';
import type { PlainRows, Source } from './source';
import { MAX_ROWS } from './template';

/** Room for lines above the rows that only look like rows. */
const MOST_CANDIDATES = MAX_ROWS + 1000;

/** A longer line is no row that a typo has changed. */
const LONGEST_JUDGED = 1000;

const PADDING = /^[ \t,;"]*$/;

/** The entries that would be rows if they stood among the rows. */
class Candidates {
  count = 0;
  entries: Int32Array;
  /** NaN where there is none. */
  ids: Float64Array;
  points: Float64Array;
  widths: Uint8Array;

  constructor(capacity: number) {
    this.entries = new Int32Array(capacity);
    this.ids = new Float64Array(capacity);
    this.points = new Float64Array(2 * capacity);
    this.widths = new Uint8Array(capacity);
  }

  add(entry: number): number {
    this.reserve(1);
    this.entries[this.count] = entry;
    return this.count++;
  }

  /** Adds the lines from `first` up to `past`, whose entries run on from `entry`. */
  addLines(rows: PlainRows, first: number, past: number, entry: number): void {
    this.reserve(past - first);
    const { entries, count } = this;
    copyRows(rows, first, past, this, count);
    for (let index = 0; index < past - first; index++) entries[count + index] = entry + index;
    this.count += past - first;
  }

  private reserve(more: number): void {
    while (this.count + more > this.entries.length) {
      this.entries = doubled(this.entries);
      this.ids = doubled(this.ids);
      this.points = doubled(this.points);
      this.widths = doubled(this.widths);
    }
  }
}

export class Scan {
  readonly text: string;
  readonly entries: Entries;
  readonly candidates: Candidates;
  private readonly joined: JoinedLines;

  constructor({ text, lines, plainRows }: Source) {
    this.text = text;
    this.entries = new Entries(lines.count);
    this.candidates = new Candidates(Math.min(lines.count, MOST_CANDIDATES));
    this.joined = new JoinedLines(text);
    const { widths } = plainRows;
    for (let line = 0; line < lines.count && !this.overflowed;) {
      if (widths[line] !== NOT_PLAIN) {
        line = this.addPlainLines(lines, plainRows, line);
        continue;
      }
      const start = line === 0 && text.startsWith(BYTE_ORDER_MARK) ? 1 : lines.startOf(line);
      const end = lines.endOf(line++);
      if (start < end) this.addLine({ start, end });
      else if (line < lines.count) this.entries.add(start, end, Kind.blank, 0);
    }
  }

  get overflowed(): boolean {
    return this.candidates.count >= MOST_CANDIDATES;
  }

  textAt(entry: number): string {
    return textOf(this.text, this.entries.spanOf(entry));
  }

  rowAt(entry: number): TemplateRow {
    return readRow(this.text, this.entries.spanOf(entry), this.entries.flags[entry]);
  }

  /** Reads the row again, with what the whole file tells of it. */
  readAgain(rows: RowTable, vertex: number, hints: number): void {
    const { flags } = this.entries;
    const entry = rows.entries[vertex];
    flags[entry] = (flags[entry] & (Flag.joined | READING_HINTS)) | hints;
    const row = this.rowAt(entry);
    flags[entry] |= row.flags;
    store(rows, vertex, row);
  }

  /** The line in plain characters, up to any comment. Cells keep their quotes. */
  quotedNumbersAt(entry: number): string {
    const { start, end } = this.entries.spanOf(entry);
    if (end - start > LONGEST_JUDGED) return '';
    const line = unwrapped(withoutLookAlikes(this.text.slice(start, end)));
    return line.slice(0, firstIndex(line, COMMENT_MARK));
  }

  /** The same without quotes, thousands separators, or padding after the last number. */
  numbersAt(entry: number): string {
    const line = withoutLookAlikes(
      unquoted(ungrouped(this.quotedNumbersAt(entry), this.entries.flags[entry])),
    );
    return textOf(line, trimmed(line, { start: 0, end: line.length }, ' \t,;'));
  }

  /** Adds a whole run of them at once, since each keystroke does this anew. Gives the line after it. */
  private addPlainLines(lines: Lines, rows: PlainRows, first: number): number {
    const { entries, candidates } = this;
    const { widths } = rows;
    const last = Math.min(lines.count, first + MOST_CANDIDATES - candidates.count);
    const entry = entries.count;
    let past = first;
    for (; past < last && widths[past] !== NOT_PLAIN; past++)
      entries.add(lines.startOf(past), lines.endOf(past), Kind.row, widths[past] > 3 ? Flag.extras : 0);
    candidates.addLines(rows, first, past, entry);
    return past;
  }

  private addPlainPart({ start, end }: Span, { width, values }: PlainRowScanner): void {
    const index = this.addRow(start, end, width > 3 ? Flag.joined | Flag.extras : Flag.joined);
    const { ids, points, widths } = this.candidates;
    ids[index] = values[0];
    points[2 * index] = values[1];
    points[2 * index + 1] = values[2];
    widths[index] = width;
  }

  /** Gives its place among the candidates. */
  private addRow(start: number, end: number, flags: number): number {
    return this.candidates.add(this.entries.add(start, end, Kind.row, flags));
  }

  private addLine(whole: Span): void {
    const { text, entries } = this;
    if (PADDING.test(textOf(text, whole))) {
      entries.add(whole.start, whole.end, Kind.blank, 0);
      return;
    }
    const unmarked = trimmed(text, whole, END_OF_FILE_MARK, '');
    const span = unmarked.start < unmarked.end ? unmarked : whole;
    const meant = asMeant(textOf(text, span));
    let plain: PlainRowScanner | undefined;
    for (const part of this.joined.split(meant)) {
      if (this.overflowed) return;
      const flags = part.end - part.start < meant.length ? Flag.joined : 0;
      const { start, end } = shifted(part, span.start);
      if (flags) plain ??= new PlainRowScanner(textOf(text, span));
      if (plain?.scan(part.start, part.end)) {
        this.addPlainPart({ start, end }, plain);
      } else this.addEntry({ start, end }, textOf(meant, part), flags);
    }
    if (span.end < whole.end) entries.add(span.end, whole.end, Kind.blank, 0);
  }

  private addEntry(span: Span, meant: string, flags: number): void {
    const kind = kindOf(meant);
    const row = kind === Kind.row ? readRow(this.text, span, 0) : undefined;
    if (row && (startsWithNumber(meant) || (row.id && !row.spaced && isNumber(row.x) && isNumber(row.y)))) {
      const index = this.addRow(span.start, span.end, flags | row.flags);
      store(this.candidates, index, row);
    } else this.entries.add(span.start, span.end, row ? Kind.note : kind, flags);
  }
}

function store(table: Pick<RowTable, 'ids' | 'points' | 'widths'>, index: number, row: TemplateRow): void {
  table.ids[index] = idOf(row.id);
  table.points[2 * index] = row.x?.value ?? NaN;
  table.points[2 * index + 1] = row.y?.value ?? NaN;
  table.widths[index] = Math.min(row.width, MAX_WIDTH);
}

/** `row` only says that the line is worth reading as one. */
function kindOf(line: string): Kind {
  if (startsWithNumber(line)) return Kind.row;
  if (isBlank(line)) return Kind.blank;
  if (isComment(line)) return Kind.comment;
  if (isKeyLine(line)) return Kind.key;
  if (isSignature(line)) return Kind.signature;
  return /[,;\t]/.test(line) && /\d/.test(line) && !isNamed(line) ? Kind.row : Kind.note;
}
