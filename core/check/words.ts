import type { Point } from '../geometry/polygon';
import { formatNumber } from '../template/number';
import type { Run } from './finding';

const LONGEST_QUOTE = 32;

/** The user's own text, short enough for a message. */
export function quote(text: string): string {
  if (text.length <= LONGEST_QUOTE) return `"${text}"`;
  return `"${text.slice(0, LONGEST_QUOTE - 1).replace(/[\ud800-\udbff]$/, '')}…"`;
}

/** The coordinates in full, since two readings may differ in the last digit. */
export function describePoint({ x, y }: Point): string {
  const spell = (value: number): string => {
    if (!Number.isFinite(value)) return '?';
    const plain = formatNumber(value);
    return plain.length > LONGEST_QUOTE ? String(value) : plain;
  };
  return `(${spell(x)}, ${spell(y)})`;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** Ends a message about the first of a run. */
export function andTheRest({ first, last }: Run, noun = 'row'): string {
  if (first === last) return '';
  return last === first + 1
    ? ` The next ${noun} has the same fault.`
    : ` The next ${last - first} ${noun}s have the same fault.`;
}
