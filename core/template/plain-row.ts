import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { EXACT_DIGITS } from './number';
import { MAX_WIDTH } from './row-table';

const TAB = 9;
const SPACE = 32;
const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;

const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** A number of more digits may overflow or underflow. */
const LONGEST_NUMBER = 300;

/**
 * Reads a faultless row straight from the character codes, allocating nothing. Nearly every line of a
 * large file is one, so this sets the speed of checking. Anything else is left to `readRow`.
 */
export class PlainRowScanner {
  /** The last row's id, x and y. */
  readonly values = new Float64Array(3);
  /** How many numbers it has. */
  width = 0;

  /** Bytes read several times faster than a string's characters do. */
  private readonly codes: Uint8Array;

  constructor(private readonly text: string) {
    this.codes = asciiCodes(text);
  }

  scan(start: number, end: number): boolean {
    const { codes, values } = this;
    let at = start;
    let cells = 0;
    let points = 0;
    let bareCommas = 0;
    for (;;) {
      const cellStart = at;
      let code = at < end ? codes[at] : 0;
      while (code === SPACE || code === TAB) code = ++at < end ? codes[at] : 0;
      if (cells > 0 && at === cellStart) bareCommas++;

      const numberStart = at;
      const sign = code === MINUS ? -1 : 1;
      if (code === MINUS || code === PLUS) at++;
      let mantissa = 0;
      let digits = 0;
      let wholeDigits = -1;
      for (; at < end; at++) {
        const digit = codes[at] - ZERO;
        if (digit >= 0 && digit <= 9) {
          mantissa = mantissa * 10 + digit;
          digits++;
        } else if (digit === POINT - ZERO && wholeDigits < 0) wholeDigits = digits;
        else break;
      }
      if (digits === 0 || digits > LONGEST_NUMBER) return false;
      if (cells === 0 && (wholeDigits >= 0 || digits > EXACT_DIGITS)) return false;
      if (wholeDigits >= 0) points++;
      if (cells < 3) {
        // Both operands are exact, so the quotient is rounded once, as `Number` would round it.
        values[cells] =
          digits <= EXACT_DIGITS
            ? (sign * mantissa) / POWERS_OF_TEN[wholeDigits < 0 ? 0 : digits - wholeDigits]
            : Number(this.text.slice(numberStart, at));
      }
      cells++;

      code = at < end ? codes[at] : 0;
      while (code === SPACE || code === TAB) code = ++at < end ? codes[at] : 0;
      if (at >= end) break;
      if (code !== COMMA) return false;
      at++;
    }
    this.width = Math.min(cells, MAX_WIDTH);
    const mayHaveDecimalCommas = cells > 3 && points === 0 && bareCommas > 0 && bareCommas < cells - 1;
    return cells >= 3 && !mayHaveDecimalCommas;
  }
}

/** One byte for each UTF-16 unit, with `?` for any beyond ASCII. */
function asciiCodes(text: string): Uint8Array {
  const codes = utf8fromStringLoose(text);
  return codes.length === text.length ? codes : utf8fromStringLoose(text.replace(/[^\0-\x7f]/g, '?'));
}
