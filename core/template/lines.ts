/** A stretch of text, in UTF-16 units from its start. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Both count from 0; `character` is in UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

const LF = 10;
const CR = 13;

/** Where a text's lines start. They end in CRLF, LF or CR. */
export class Lines {
  /** As an editor counts: a final line break starts one more, empty line. */
  readonly count: number;

  constructor(
    private readonly text: string,
    private readonly starts = findLineStarts(text),
  ) {
    this.count = starts.length;
  }

  /** Those of a text that differs from this one only within the lines from `head` up to `past`. */
  followedBy(text: string, head: number, past: number): Lines {
    const growth = text.length - this.text.length;
    const offset = this.starts[head];
    const changed = findLineStarts(text.slice(offset, this.startOf(past) + growth));
    const below = this.starts.subarray(past + 1);
    const starts = new Int32Array(head + changed.length + below.length);
    starts.set(this.starts.subarray(0, head));
    for (let i = 0; i < changed.length; i++) starts[head + i] = changed[i] + offset;
    for (let i = 0, line = head + changed.length; i < below.length; i++) starts[line++] = below[i] + growth;
    return new Lines(text, starts);
  }

  /** Past the last line, the text's end. */
  startOf(line: number): number {
    return line < this.count ? this.starts[line] : this.text.length;
  }

  /** Before the line break. */
  endOf(line: number): number {
    if (line + 1 >= this.count) return this.text.length;
    const last = this.starts[line + 1] - 1;
    return this.text.charCodeAt(last) === LF && this.text.charCodeAt(last - 1) === CR ? last - 1 : last;
  }

  /** The line's own break, or the one before it if it has none. Undefined in a text of one line. */
  breakOf(line: number): string | undefined {
    const ended = Math.min(line, this.count - 2);
    return ended < 0 ? undefined : this.text.slice(this.endOf(ended), this.starts[ended + 1]);
  }

  lineAt(offset: number): number {
    return lastAtOrBefore(this.count, (line) => this.starts[line], offset);
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    return { line, character: offset - this.starts[line] };
  }

  /** A position past its line's end, or the text's, means that end. */
  offsetAt({ line, character }: Position): number {
    return line < 0 ? 0 : Math.min(this.startOf(line) + Math.max(character, 0), this.endOf(line));
  }
}

function findLineStarts(text: string): Int32Array {
  let starts = new Int32Array(16 + (text.length >> 4));
  let count = 1;
  let feed = text.indexOf('\n');
  let carriage = text.indexOf('\r');
  while (feed >= 0 || carriage >= 0) {
    const start = carriage >= 0 && (feed < 0 || carriage < feed - 1) ? carriage + 1 : feed + 1;
    if (count === starts.length) starts = doubled(starts);
    starts[count++] = start;
    if (feed >= 0 && feed < start) feed = text.indexOf('\n', start);
    if (carriage >= 0 && carriage < start) carriage = text.indexOf('\r', start);
  }
  return starts.subarray(0, count);
}

/** The last index whose key is at most the target, among ascending keys; -1 if there is none. */
export function lastAtOrBefore(count: number, keyAt: (index: number) => number, target: number): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keyAt(middle) <= target) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The same values with as much room again. */
export function doubled<T extends Uint8Array | Int32Array | Float64Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(2 * array.length);
  larger.set(array);
  return larger;
}

/** The span without the given characters at either end; they default to blanks. */
export function trimmed(text: string, { start, end }: Span, trailing = ' \t', leading = ' \t'): Span {
  while (end > start && trailing.includes(text[end - 1])) end--;
  while (start < end && leading.includes(text[start])) start++;
  return { start, end };
}

export function textOf(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

export function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

/** A cursor at either end is in the span too. */
export function contains({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset <= end;
}
