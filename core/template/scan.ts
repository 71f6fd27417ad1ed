/** The first pass of reading: what each line looks like, before it is known where the rows start. */
import { isNumber, startsWithNumber } from './cells';
import { Entries, Flag, Kind } from './entries';
import { JoinedLines } from './joined';
import { doubled, shifted, textOf, trimmed } from './lines';
import type { Lines, Span } from './lines';
import { asMeant } from './look-alikes';
import { END_OF_FILE_MARK, isBlank, isComment, isKeyLine, isNamed, isSignature } from './metadata';
import { PlainRowScanner } from './plain-row';
import { idOf, readRow } from './row';
import type { Row } from './row';
import { MAX_ROWS } from './template';

/** Room for lines above the rows that only look like rows. */
const MOST_CANDIDATES = MAX_ROWS + 1000;

const BYTE_ORDER_MARK = '\ufeff';

/** The entries that would be rows if they stood among the rows. */
class Candidates {
  count = 0;
  entries: Int32Array;
  /** NaN where there is none. */
  ids: Float64Array;
  points: Float64Array;

  constructor(capacity: number) {
    this.entries = new Int32Array(capacity);
    this.ids = new Float64Array(capacity);
    this.points = new Float64Array(2 * capacity);
  }

  add(entry: number): number {
    if (this.count === this.entries.length) {
      this.entries = doubled(this.entries);
      this.ids = doubled(this.ids);
      this.points = doubled(this.points);
    }
    this.entries[this.count] = entry;
    return this.count++;
  }

  setValues(index: number, values: Float64Array): void {
    this.ids[index] = values[0];
    this.points[2 * index] = values[1];
    this.points[2 * index + 1] = values[2];
  }

  setRow(index: number, { id, x, y }: Row): void {
    this.ids[index] = idOf(id);
    this.points[2 * index] = x?.value ?? NaN;
    this.points[2 * index + 1] = y?.value ?? NaN;
  }
}

export class Scan {
  readonly entries: Entries;
  readonly candidates: Candidates;
  private readonly plain: PlainRowScanner;
  private readonly joined: JoinedLines;

  constructor(
    readonly text: string,
    lines: Lines,
  ) {
    this.entries = new Entries(lines.count);
    this.candidates = new Candidates(Math.min(lines.count, MOST_CANDIDATES));
    this.plain = new PlainRowScanner(text);
    this.joined = new JoinedLines(text);
    for (let line = 0; line < lines.count && !this.overflowed; line++) {
      const start = line === 0 && text.startsWith(BYTE_ORDER_MARK) ? 1 : lines.startOf(line);
      const end = lines.endOf(line);
      if (start < end) {
        if (!this.addPlainRow(start, end, 0)) this.addLine({ start, end });
      } else if (line + 1 < lines.count) this.entries.add(start, end, Kind.blank, 0);
    }
  }

  get overflowed(): boolean {
    return this.candidates.count >= MOST_CANDIDATES;
  }

  private addPlainRow(start: number, end: number, flags: number): boolean {
    if (!this.plain.scan(start, end)) return false;
    const entry = this.entries.add(start, end, Kind.row, this.plain.hasExtras ? flags | Flag.extras : flags);
    this.candidates.setValues(this.candidates.add(entry), this.plain.values);
    return true;
  }

  private addLine(whole: Span): void {
    const { text, entries } = this;
    const unmarked = trimmed(text, whole, END_OF_FILE_MARK, '');
    const span = unmarked.start < unmarked.end ? unmarked : whole;
    const meant = asMeant(textOf(text, span));
    for (const part of this.joined.split(meant)) {
      if (this.overflowed) return;
      const flags = part.end - part.start < meant.length ? Flag.joined : 0;
      const { start, end } = shifted(part, span.start);
      if (!flags || !this.addPlainRow(start, end, flags))
        this.addEntry({ start, end }, textOf(meant, part), flags);
    }
    if (span.end < whole.end) entries.add(span.end, whole.end, Kind.blank, 0);
  }

  private addEntry(span: Span, meant: string, flags: number): void {
    const kind = kindOf(meant);
    const row = kind === Kind.row ? readRow(this.text, span, false) : undefined;
    if (row && (startsWithNumber(meant) || (row.id && !row.spaced && isNumber(row.x) && isNumber(row.y)))) {
      const entry = this.entries.add(span.start, span.end, Kind.row, flags | row.flags);
      this.candidates.setRow(this.candidates.add(entry), row);
    } else this.entries.add(span.start, span.end, row ? Kind.note : kind, flags);
  }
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
