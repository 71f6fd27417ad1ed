import { Lines } from './lines';
import type { Span } from './lines';
import { PlainRowScanner } from './plain-row';

/** In `PlainRows.widths`, a line that needs a closer look. */
export const NOT_PLAIN = 0;

/** What the quick scanner makes of each line. It depends on that line alone, so it outlasts edits to others. */
export interface PlainRows {
  /** How many numbers each line has. */
  readonly widths: Uint8Array;
  /** Each line's id, x and y. */
  readonly values: Float64Array;
}

/** Beyond this, nearly all lines are no rows, and copying their empty places costs more than it saves. */
const MOST_LINES_KEPT = 1_000_000;

/** A text, with as much of the work of reading it as can be carried over to its next version. */
export class Source {
  readonly lines: Lines;
  private scanned: PlainRows | undefined;

  constructor(readonly text: string) {
    this.lines = new Lines(text);
  }

  get plainRows(): PlainRows {
    return (this.scanned ??= this.scan(0, this.lines.count));
  }

  /** The next version, given its text and the span of this one outside which nothing changed. */
  followedBy(text: string, changed: Span): Source {
    const next = new Source(text);
    const { lines, scanned: old } = this;
    if (!old || Math.max(lines.count, next.lines.count) > MOST_LINES_KEPT) return next;
    // A line to spare on either side, since an edit may join a CR to an LF.
    const head = Math.max(0, lines.lineAt(changed.start) - 1);
    const oldTail = Math.min(lines.count, lines.lineAt(changed.end) + 2);
    const tail = oldTail + next.lines.count - lines.count;
    const { widths, values } = (next.scanned = next.scan(head, tail));
    widths.set(old.widths.subarray(0, head));
    widths.set(old.widths.subarray(oldTail), tail);
    values.set(old.values.subarray(0, 3 * head));
    values.set(old.values.subarray(3 * oldTail), 3 * tail);
    return next;
  }

  private scan(from: number, to: number): PlainRows {
    const { text, lines } = this;
    const widths = new Uint8Array(lines.count);
    const values = new Float64Array(3 * lines.count);
    const offset = lines.startOf(from);
    const scanner = new PlainRowScanner(text.slice(offset, lines.startOf(to)));
    for (let line = from; line < to; line++) {
      if (!scanner.scan(lines.startOf(line) - offset, lines.endOf(line) - offset)) continue;
      widths[line] = scanner.width;
      for (let cell = 0; cell < 3; cell++) values[3 * line + cell] = scanner.values[cell];
    }
    return { widths, values };
  }
}
