/** Characters that word processors and web pages put in place of a template's plain ones. */

const MINUSES = '\\u2010-\\u2015\\u2212\\ufe63';
const SPACES = '\\v\\f\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000';
const INVISIBLES = '\\xad\\u200b-\\u200f\\u202a-\\u202e\\u2060\\ufeff';
const FULL_WIDTH = '\\uff0b-\\uff0e\\uff10-\\uff1b';
const FULL_WIDTH_OFFSET = 0xfee0;

const LOOK_ALIKE = new RegExp(`[${MINUSES}${SPACES}${FULL_WIDTH}${INVISIBLES}]`, 'g');
const MINUS = new RegExp(`[${MINUSES}]`);
const SPACE = new RegExp(`[${SPACES}]`);
const WIDE = new RegExp(`[${FULL_WIDTH}]`);

interface LookAlike {
  /** The plain character that it stands for, or nothing if it is invisible. */
  readonly meant: string;
  readonly name: string;
}

export function identifyLookAlike(character: string): LookAlike {
  if (MINUS.test(character)) return { meant: '-', name: 'a typographic dash' };
  if (SPACE.test(character)) return { meant: ' ', name: 'a special space' };
  if (!WIDE.test(character)) return { meant: '', name: 'an invisible character' };
  const meant = String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET);
  return { meant, name: 'a full-width character' };
}

/** -1 if there is none. */
export function indexOfLookAlike(text: string): number {
  return text.search(LOOK_ALIKE);
}

/**
 * The text as it was meant, with each character in its old place, so that offsets hold. An invisible one
 * becomes a blank, unless that would cut a number in two.
 */
export function asMeant(text: string): string {
  return replaceLookAlikes(text, (character, at) => {
    const withinNumber = /[^\s,;]/.test(text.charAt(at - 1)) && /[\d.]/.test(text.charAt(at + 1));
    return identifyLookAlike(character).meant || (withinNumber ? character : ' ');
  });
}

export function withoutLookAlikes(text: string): string {
  return replaceLookAlikes(text, (character) => identifyLookAlike(character).meant);
}

export function withPlainSpaces(text: string): string {
  return replaceLookAlikes(text, (character) => (SPACE.test(character) ? ' ' : character));
}

/** Most lines have none, and a search says so several times sooner than `replace` does. */
function replaceLookAlikes(text: string, replacement: (character: string, at: number) => string): string {
  return indexOfLookAlike(text) < 0 ? text : text.replace(LOOK_ALIKE, replacement);
}
