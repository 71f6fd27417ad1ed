/** Reading the lines that are not rows. */
import { shifted, textOf, trimmed } from './lines';
import type { Span } from './lines';
import { asMeant } from './look-alikes';
import { isWithinOneTypo } from './typos';

export const KEYS = ['Title', 'Author', 'Corners'] as const;
export type KeyName = (typeof KEYS)[number];

export interface KeyLine extends Span {
  readonly key: KeyName;
  /** From the line's start through the colon. */
  readonly name: Span;
  /** Without blanks, quotes or padding. */
  readonly value: Span;
  readonly text: string;
  /** Spelt just as the game needs it. */
  readonly exact: boolean;
  readonly quoted: boolean;
}

const KEY = /^(title|author|corners?)[ \t]*[:=]/i;
/** A key's name cannot end in a blank, in the middle of a word, or with the first digit of its value. */
const NO_END_OF_NAME = /^(?:\s|\p{L}{2}|\d\S)/u;
/** Without this, `Corners are rounded` would be a misspelt key. */
const STARTS_WITH_ID = /^[^\p{L}\d]*\d/u;
const SIGNATURE = /^[ \t"]*jigwin piece template(?:[ \t]+version[ \t]*([^\s,;"]*))?/i;
/** `;0,5;0,25` is no comment but a spreadsheet's row with an empty first cell. */
const COMMENT = /^[ \t"]*(?:#|\/\/|'|;(?!-?[\d.,]+;-?[\d.]))/;
const NAMED = /^[ \t"]*\p{L}[^,;:\t]*:/u;

export const END_OF_FILE_MARK = '\x1a';

// These take a line as it was meant, without look-alikes.
export const isKeyLine = (line: string): boolean => findKey(line) !== undefined;
export const isSignature = (line: string): boolean => SIGNATURE.test(line);
export const isComment = (line: string): boolean => COMMENT.test(line);
/** Any `Name: value` line, whether the game knows the name or not. */
export const isNamed = (line: string): boolean => NAMED.test(line);
export const isBlank = (line: string): boolean => !/[^ \t,;"]/.test(line.replaceAll(END_OF_FILE_MARK, ''));

/** The key that the line starts with, in any case or with one typo, and where its name ends. */
function findKey(line: string): { key: KeyName; end: number } | undefined {
  const start = Math.max(0, line.search(/[^ \t"]/));
  const rest = line.slice(start);
  const loose = KEY.exec(rest)?.[0].toLowerCase() ?? '';
  const head = rest.slice(0, 12).toLowerCase();
  for (const key of KEYS) {
    const meant = `${key.toLowerCase()}:`;
    if (loose === meant) return { key, end: start + meant.length };
    // One typo leaves one of these two pairs of letters whole, so most notes need no closer look.
    if (!head.includes(meant.slice(0, 2)) && !head.includes(meant.slice(3, 5))) continue;
    const isName = (length: number): boolean =>
      length <= rest.length &&
      isWithinOneTypo(head.slice(0, length), meant) &&
      !NO_END_OF_NAME.test(rest.slice(length - 1, length + 1)) &&
      (key !== 'Corners' || STARTS_WITH_ID.test(rest.slice(length)));
    const mistyped = [meant.length + 1, meant.length, meant.length - 1].find(isName) ?? 0;
    const length = Math.max(mistyped, loose.startsWith(meant[0]) ? loose.length : 0);
    if (length) return { key, end: start + length };
  }
  return undefined;
}

export function readKeyLine(text: string, span: Span): KeyLine | undefined {
  const written = textOf(text, span);
  const line = asMeant(written);
  const found = findKey(line);
  if (!found) return undefined;
  const { key, end } = found;
  const quoted = /^[ \t]*"/.test(line);
  // Semicolons after the corners may trip the game, so they stay to be reported.
  const padding = key === 'Corners' && !quoted ? ' \t,' : ' \t,;';
  let value = trimmed(written, { start: end, end: line.length }, padding);
  if (quoted && line[value.end - 1] === '"') value = trimmed(written, { ...value, end: value.end - 1 });
  return {
    ...span,
    key,
    name: { start: span.start, end: span.start + end },
    value: shifted(value, span.start),
    text: quoted ? textOf(written, value).replaceAll('""', '"') : textOf(written, value),
    exact: written.startsWith(`${key}:`),
    quoted,
  };
}

export interface Signature extends Span {
  /** Empty, at the signature's end, if none is given. */
  readonly version: Span;
}

export function readSignature(text: string, span: Span): Signature | undefined {
  const match = SIGNATURE.exec(asMeant(textOf(text, span)));
  if (!match) return undefined;
  const end = span.start + match[0].length;
  return { start: span.start, end, version: { start: end - (match.at(1)?.length ?? 0), end } };
}
