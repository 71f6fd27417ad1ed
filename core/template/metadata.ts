/** Reading the lines that are not rows. */
import { shifted, textOf, trimmed } from './lines';
import type { Span } from './lines';
import { asMeant } from './look-alikes';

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

const KEY = /^([ \t"]*)(title|author|corners?)[ \t]*[:=]/i;
const SIGNATURE = /^[ \t"]*jigwin piece template(?:[ \t]+version[ \t]*([^\s,;"]*))?/i;
/** `;0,5;0,25` is no comment but a spreadsheet's row with an empty first cell. */
const COMMENT = /^[ \t"]*(?:#|\/\/|'|;(?!-?[\d.,]+;-?[\d.]))/;
const NAMED = /^[ \t"]*\p{L}[^,;:\t]*:/u;

export const END_OF_FILE_MARK = '\x1a';

// These take a line as it was meant, without look-alikes.
export const isKeyLine = (line: string): boolean => KEY.test(line);
export const isSignature = (line: string): boolean => SIGNATURE.test(line);
export const isComment = (line: string): boolean => COMMENT.test(line);
/** Any `Name: value` line, whether the game knows the name or not. */
export const isNamed = (line: string): boolean => NAMED.test(line);
export const isBlank = (line: string): boolean => !/[^ \t,;"]/.test(line.replaceAll(END_OF_FILE_MARK, ''));

export function readKeyLine(text: string, span: Span): KeyLine | undefined {
  const written = textOf(text, span);
  const line = asMeant(written);
  const match = KEY.exec(line);
  const key = match && KEYS.find((name) => name[0] === match[2][0].toUpperCase());
  if (!key) return undefined;
  const quoted = match[1].includes('"');
  // Semicolons after the corners may trip the game, so they stay to be reported.
  const padding = key === 'Corners' && !quoted ? ' \t,' : ' \t,;';
  let value = trimmed(written, { start: match[0].length, end: line.length }, padding);
  if (quoted && line[value.end - 1] === '"') value = trimmed(written, { ...value, end: value.end - 1 });
  return {
    ...span,
    key,
    name: { start: span.start, end: span.start + match[0].length },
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
