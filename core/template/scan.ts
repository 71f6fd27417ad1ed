/** The first pass of reading: what each line looks like, before it is known where the rows start. */
import { isNumber, startsWithNumber } from './cells';
import { BYTE_ORDER_MARK } from './encoding';
import { Entries, Flag, Kind } from './entries';
import { JoinedLines } from './joined';
import { doubled, shifted, textOf, trimmed } from './lines';
import type { Span } from './lines';
import { asMeant } from './look-alikes';
import { END_OF_FILE_MARK, isBlank, isComment, isKeyLine, isNamed, isSignature } from './metadata';
import { PlainRowScanner } from './plain-row';
import { idOf, readRow } from './row';
import type { TemplateRow } from './row';
import { NOT_PLAIN } from './source';
import type { Source } from './source';
import { MAX_ROWS } from './template';

/** Room for lines above the rows that only look like rows. */
const MOST_CANDIDATES = MAX_ROWS + 1000;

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

  setValues(index: number, values: Float64Array, at: number): void {
    this.ids[index] = values[at];
    this.points[2 * index] = values[at + 1];
    this.points[2 * index + 1] = values[at + 2];
  }

  setRow(index: number, { id, x, y }: TemplateRow): void {
    this.ids[index] = idOf(id);
    this.points[2 * index] = x?.value ?? NaN;
    this.points[2 * index + 1] = y?.value ?? NaN;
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
    const { flags, values } = plainRows;
    for (let line = 0; line < lines.count && !this.overflowed; line++) {
      const start = line === 0 && text.startsWith(BYTE_ORDER_MARK) ? 1 : lines.startOf(line);
      const end = lines.endOf(line);
      if (flags[line] !== NOT_PLAIN)
        this.candidates.setValues(this.addRow(start, end, flags[line]), values, 3 * line);
      else if (start < end) this.addLine({ start, end });
      else if (line + 1 < lines.count) this.entries.add(start, end, Kind.blank, 0);
    }
  }

  get overflowed(): boolean {
    return this.candidates.count >= MOST_CANDIDATES;
  }

  /** Gives its place among the candidates. */
  private addRow(start: number, end: number, flags: number): number {
    return this.candidates.add(this.entries.add(start, end, Kind.row, flags));
  }

  private addLine(whole: Span): void {
    const { text, entries } = this;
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
        this.candidates.setValues(
          this.addRow(start, end, flags | (plain.hasExtras ? Flag.extras : 0)),
          plain.values,
          0,
        );
      } else this.addEntry({ start, end }, textOf(meant, part), flags);
    }
    if (span.end < whole.end) entries.add(span.end, whole.end, Kind.blank, 0);
  }

  private addEntry(span: Span, meant: string, flags: number): void {
    const kind = kindOf(meant);
    const row = kind === Kind.row ? readRow(this.text, span, false) : undefined;
    if (row && (startsWithNumber(meant) || (row.id && !row.spaced && isNumber(row.x) && isNumber(row.y)))) {
      this.candidates.setRow(this.addRow(span.start, span.end, flags | row.flags), row);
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
