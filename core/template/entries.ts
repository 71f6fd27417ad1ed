import { doubled, lastAtOrBefore } from './lines';
import type { Span } from './lines';

export const Kind = {
  /** Any text that is none of the others. */
  note: 0,
  /** Nothing but blanks, a spreadsheet's padding or Ctrl-Z. */
  blank: 1,
  comment: 2,
  signature: 3,
  key: 4,
  row: 5,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/** What reading noticed about an entry. The rules turn these into problems. */
export const Flag = {
  /** It shares its line with another entry. */
  joined: 1 << 0,
  badSeparator: 1 << 1,
  decimalComma: 1 << 2,
  lookAlike: 1 << 3,
  badNumber: 1 << 4,
  missingCoordinate: 1 << 5,
  exponent: 1 << 6,
  emptyCell: 1 << 7,
  trailingText: 1 << 8,
  badId: 1 << 9,
  outOfSequence: 1 << 10,
  /** Its first cell may be x or other text rather than a wrong id, so no safe fix overwrites it. */
  uncertainId: 1 << 11,
  /** A key that an earlier line has too. */
  duplicate: 1 << 12,
  /** Numbers follow y, which is no fault. */
  extras: 1 << 13,
  /** It is part of an `Ambiguity`, so only a person may rewrite it. */
  guess: 1 << 14,
  // The rest say how a row is to be read, which only the whole file can tell.
  /** It is x and y alone, even if x could be an id. */
  pair: 1 << 15,
  /** Its numbers have thousands separators. */
  groupedByPoints: 1 << 16,
  groupedByCommas: 1 << 17,
} as const;

export const READING_HINTS = Flag.pair | Flag.groupedByPoints | Flag.groupedByCommas;

/** The flags of a row that lacks a coordinate. */
export const UNREADABLE = Flag.badNumber | Flag.missingCoordinate;

/**
 * A file's entries in order: its lines, and each part of a line that joins several. They are columns
 * of typed arrays, since an object for each would cost more than the reading.
 */
export class Entries {
  count = 0;
  /** Every flag that any entry was added with. */
  allFlags = 0;
  starts: Int32Array;
  ends: Int32Array;
  kinds: Uint8Array;
  flags: Int32Array;

  constructor(capacity: number) {
    this.starts = new Int32Array(capacity);
    this.ends = new Int32Array(capacity);
    this.kinds = new Uint8Array(capacity);
    this.flags = new Int32Array(capacity);
  }

  add(start: number, end: number, kind: Kind, flags: number): number {
    if (this.count === this.starts.length) {
      this.starts = doubled(this.starts);
      this.ends = doubled(this.ends);
      this.kinds = doubled(this.kinds);
      this.flags = doubled(this.flags);
    }
    this.starts[this.count] = start;
    this.ends[this.count] = end;
    this.kinds[this.count] = kind;
    this.flags[this.count] = flags;
    this.allFlags |= flags;
    return this.count++;
  }

  /** The same entries in a text in which one of them has grown. */
  withLonger(entry: number, growth: number): this {
    if (growth === 0) return this;
    const [starts, ends] = [this.starts.slice(), this.ends.slice()];
    ends[entry] += growth;
    for (let later = entry + 1; later < this.count; later++) {
      starts[later] += growth;
      ends[later] += growth;
    }
    return Object.assign(new Entries(0), this, { starts, ends });
  }

  is(entry: number, kind: Kind): boolean {
    return this.kinds[entry] === kind;
  }

  *ofKind(kind: Kind, from = 0): Generator<number> {
    const kinds = this.kinds.subarray(0, this.count);
    for (let entry = kinds.indexOf(kind, from); entry >= 0; entry = kinds.indexOf(kind, entry + 1))
      yield entry;
  }

  /** Whether the entry has any of the flags. */
  has(entry: number, flags: number): boolean {
    return (this.flags[entry] & flags) !== 0;
  }

  spanOf(first: number, last = first): Span {
    return { start: this.starts[first], end: this.ends[last] };
  }

  /** The last entry that starts at or before the offset; -1 if there is none. */
  at(offset: number): number {
    return lastAtOrBefore(this.count, (entry) => this.starts[entry], offset);
  }
}
