import type { TextEdit } from '../edit/text-edit';
import { Flag } from '../template/entries';
import type { Span } from '../template/lines';
import type { Template } from '../template/template';
import type { RuleCode, Severity } from './rules';

/**
 * A fault that a rule has seen. A file may have millions, of which 200 are shown, so its words and
 * fixes are worked out only on request.
 */
export interface Finding {
  readonly code: RuleCode;
  /** For a rule that has a milder case. */
  readonly level?: Severity;
  readonly describe: () => Description;
  readonly fixes?: () => readonly Fix[];
}

export interface Description {
  /** The token at fault. */
  readonly span: Span;
  /** What is wrong, with the ids or values, and what to do. */
  readonly message: string;
  /** Where its fixes are offered too, besides its own lines. */
  readonly reach?: Span;
  /** Another place that takes part. */
  readonly related?: { readonly span: Span; readonly message: string };
}

export interface Fix {
  readonly title: string;
  /** It has one possible meaning, never changes the shape that was meant, and loses no text. */
  readonly safe: boolean;
  /** May throw a `Refusal`. */
  readonly edits: () => readonly TextEdit[];
}

export function safeFix(title: string, edits: Fix['edits']): Fix {
  return { title, safe: true, edits };
}

export function choice(title: string, edits: Fix['edits']): Fix {
  return { title, safe: false, edits };
}

/** Neighbouring entries or rows with the same fault, which are one problem. */
export interface Run {
  readonly first: number;
  readonly last: number;
}

export function* runsOf(from: number, to: number, isFaulty: (index: number) => boolean): Generator<Run> {
  for (let first = from; first < to; first++) {
    if (!isFaulty(first)) continue;
    let last = first;
    while (last + 1 < to && isFaulty(last + 1)) last++;
    yield { first, last };
    first = last;
  }
}

/** Runs of rows with the flag. A stray line between two rows parts them. A guess has a problem of its own. */
export function* rowRuns(
  { entries, rows }: Template,
  flag: number,
  except: number = Flag.guess,
): Generator<Run> {
  if (!(rows.flags & flag)) return;
  const isFaulty = (vertex: number): boolean =>
    entries.has(rows.entries[vertex], flag) && !entries.has(rows.entries[vertex], except);
  for (const { first, last } of runsOf(0, rows.count, isFaulty)) {
    let start = first;
    for (let vertex = first; vertex <= last; vertex++) {
      if (vertex < last && rows.entries[vertex + 1] === rows.entries[vertex] + 1) continue;
      yield { first: start, last: vertex };
      start = vertex + 1;
    }
  }
}

export function* membersOf(
  { first, last }: Run,
  isWanted: (index: number) => boolean = () => true,
): Generator<number> {
  for (let index = first; index <= last; index++) if (isWanted(index)) yield index;
}

export function someOf({ first, last }: Run, isWanted: (index: number) => boolean): boolean {
  for (let index = first; index <= last; index++) if (isWanted(index)) return true;
  return false;
}

export function spanning(first: Span, last: Span): Span {
  return { start: first.start, end: last.end };
}

export function firstLineOf({ lines }: Template): Span {
  return { start: 0, end: lines.endOf(0) };
}
