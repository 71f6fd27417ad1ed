import { Lines } from './lines';
import type { Span } from './lines';
import { withMovedVertex } from './moved-vertex';
import { PlainRowScanner } from './plain-row';
import type { Template } from './template';

/** In `PlainRows.widths`, a line that needs a closer look. */
export const NOT_PLAIN = 0;

/** What the quick scanner makes of each line. It depends on that line alone, so it outlasts edits to others. */
export interface PlainRows {
  /** How many numbers each line has. */
  readonly widths: Uint8Array;
  readonly ids: Float64Array;
  readonly points: Float64Array;
}

/** Beyond this, nearly all lines are no rows, and copying their empty places costs more than it saves. */
const MOST_LINES_KEPT = 1_000_000;

/** The plain rows of an earlier version, and how many of its first and last lines are still the same. */
interface KeptRows {
  readonly rows: PlainRows;
  readonly head: number;
  readonly tail: number;
}

/** A text, with as much of the work of reading it as can be carried over to its next version. */
export class Source {
  /** Set once it has been parsed, or from the start if the edit that led here only moved a vertex. */
  template: Template | undefined;
  private kept: KeptRows | undefined;
  private scanned: PlainRows | undefined;

  constructor(
    readonly text: string,
    readonly lines = new Lines(text),
  ) {}

  get plainRows(): PlainRows {
    if (this.scanned) return this.scanned;
    const { kept, lines } = this;
    this.scanned = this.scan(kept?.head ?? 0, lines.count - (kept?.tail ?? 0));
    this.kept = undefined;
    if (kept) {
      const { length } = kept.rows.widths;
      copyRows(kept.rows, 0, kept.head, this.scanned, 0);
      copyRows(kept.rows, length - kept.tail, length, this.scanned, lines.count - kept.tail);
    }
    return this.scanned;
  }

  /** The next version, given its text and the span of this one outside which nothing changed. */
  followedBy(text: string, changed: Span): Source {
    const { lines, scanned, template } = this;
    // A line to spare on either side, since an edit may join a CR to an LF.
    const head = Math.max(0, lines.lineAt(changed.start) - 1);
    const past = Math.min(lines.count, lines.lineAt(changed.end) + 2);
    const next = new Source(text, lines.followedBy(text, head, past));
    next.template = template && withMovedVertex(template, text, next.lines, changed);
    const old = scanned ? { rows: scanned, head: Infinity, tail: Infinity } : this.kept;
    if (old && Math.max(lines.count, next.lines.count) <= MOST_LINES_KEPT)
      next.kept = {
        rows: old.rows,
        head: Math.min(old.head, head),
        tail: Math.min(old.tail, lines.count - past),
      };
    return next;
  }

  private scan(from: number, to: number): PlainRows {
    const { text, lines } = this;
    const widths = new Uint8Array(lines.count);
    const ids = new Float64Array(lines.count);
    const points = new Float64Array(2 * lines.count);
    const offset = lines.startOf(from);
    const scanner = new PlainRowScanner(text.slice(offset, lines.startOf(to)));
    for (let line = from; line < to; line++) {
      if (!scanner.scan(lines.startOf(line) - offset, lines.endOf(line) - offset)) continue;
      widths[line] = scanner.width;
      ids[line] = scanner.values[0];
      points[2 * line] = scanner.values[1];
      points[2 * line + 1] = scanner.values[2];
    }
    return { widths, ids, points };
  }
}

/** Copies the rows from `first` up to `past`, so that they start at `at` in the target. */
export function copyRows(rows: PlainRows, first: number, past: number, target: PlainRows, at: number): void {
  target.widths.set(rows.widths.subarray(first, past), at);
  target.ids.set(rows.ids.subarray(first, past), at);
  target.points.set(rows.points.subarray(2 * first, 2 * past), 2 * at);
}
