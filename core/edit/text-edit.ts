import type { Span } from '../template/lines';

/** Lists of these are in order and never overlap; all their spans are in the text before any edit. */
export interface TextEdit extends Span {
  readonly text: string;
}

export function replace({ start, end }: Span, text: string): TextEdit {
  return { start, end, text };
}

export function insert(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}

/** Insertions at one place keep their order, and come before a replacement that starts there. */
export function inOrder(edits: TextEdit[]): TextEdit[] {
  return edits.sort((a, b) => a.start - b.start || a.end - b.end);
}

/** The text, or just the span of it that holds the edits, after them. */
export function applyEdits(text: string, edits: readonly TextEdit[], within?: Span): string {
  const parts: string[] = [];
  let done = within?.start ?? 0;
  for (const edit of edits) {
    parts.push(text.slice(done, edit.start), edit.text);
    done = edit.end;
  }
  parts.push(text.slice(done, within?.end));
  return parts.join('');
}

/** Replaces only what differs, so that cursors and marks in the rest stay put. */
export function rewrite(text: string, { start, end }: Span, replacement: string): TextEdit[] {
  const shortest = Math.min(end - start, replacement.length);
  let head = 0;
  while (head < shortest && text[start + head] === replacement[head]) head++;
  if (head === end - start && head === replacement.length) return [];
  if (head > 0 && isFirstHalf(replacement, head - 1)) head--;
  let tail = 0;
  while (head + tail < shortest && text[end - 1 - tail] === replacement[replacement.length - 1 - tail])
    tail++;
  if (
    tail > 0 &&
    (isFirstHalf(text, end - tail - 1) || isFirstHalf(replacement, replacement.length - tail - 1))
  ) {
    tail--;
  }
  return [{ start: start + head, end: end - tail, text: replacement.slice(head, replacement.length - tail) }];
}

/** An editor cannot address the middle of a surrogate pair or of a CRLF. */
function isFirstHalf(text: string, index: number): boolean {
  return text[index] === '\r' || (text.charCodeAt(index) & 0xfc00) === 0xd800;
}

/** The edits that do `first` and then `second` in one step. `result` is the text after both. */
export function composeEdits(
  first: readonly TextEdit[],
  second: readonly TextEdit[],
  result: string,
): TextEdit[] {
  // Both lists are laid over the text between them. Stretches that touch there become one edit.
  const stretches: (Span & { grewFirst: number; growsSecond: number })[] = [];
  let growth = 0;
  for (const edit of first) {
    const start = edit.start + growth;
    stretches.push({ start, end: start + edit.text.length, grewFirst: growthOf(edit), growsSecond: 0 });
    growth += growthOf(edit);
  }
  for (const edit of second) {
    stretches.push({ start: edit.start, end: edit.end, grewFirst: 0, growsSecond: growthOf(edit) });
  }
  stretches.sort((a, b) => a.start - b.start);

  const composed: TextEdit[] = [];
  let grew = 0;
  let grows = 0;
  for (let i = 0; i < stretches.length;) {
    const { start } = stretches[i];
    const [before, after] = [start - grew, start + grows];
    let end = start;
    for (; i < stretches.length && stretches[i].start <= end; i++) {
      end = Math.max(end, stretches[i].end);
      grew += stretches[i].grewFirst;
      grows += stretches[i].growsSecond;
    }
    composed.push({ start: before, end: end - grew, text: result.slice(after, end + grows) });
  }
  return composed;
}

function growthOf({ start, end, text }: TextEdit): number {
  return text.length - (end - start);
}

/** At most `most` edits with the same effect: neighbours are merged, with the text between them. */
export function coalesceEdits(text: string, edits: readonly TextEdit[], most: number): readonly TextEdit[] {
  if (edits.length <= most) return edits;
  const size = Math.ceil(edits.length / most);
  return Array.from({ length: Math.ceil(edits.length / size) }, (_, index) => {
    const group = edits.slice(index * size, (index + 1) * size);
    const span = { start: group[0].start, end: group[group.length - 1].end };
    return replace(span, applyEdits(text, group, span));
  });
}
