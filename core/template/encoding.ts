import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString, windows1252toString } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose, utf16toStringLoose } from '@exodus/bytes/utf16.js';
import { utf8fromStringLoose, utf8toString } from '@exodus/bytes/utf8.js';

export type Charset = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface Encoding {
  readonly charset: Charset;
  /** The bytes start with a byte-order mark. A Windows-1252 file has UTF-8's mark if an older editor saved it over a UTF-8 file. */
  readonly marked: boolean;
}

export interface Decoded {
  /** Without the byte-order mark. */
  readonly text: string;
  readonly encoding: Encoding;
}

export const BYTE_ORDER_MARK = '\ufeff';
const UTF8_MARK_AS_WINDOWS_1252 = 'ï»¿';

/** Never fails. `encode` gives the same bytes back, unless they are damaged UTF-16. */
export function decode(bytes: Uint8Array): Decoded {
  const mark = getBOMEncoding(bytes);
  const marked = mark !== null;
  const charset = mark ?? unmarkedUtf16(bytes) ?? 'utf-8';
  if (charset !== 'utf-8') {
    const units = bytes.subarray(marked ? 2 : 0, bytes.length & ~1);
    return {
      text: utf16toStringLoose(units, charset === 'utf-16le' ? 'uint8-le' : 'uint8-be'),
      encoding: { charset, marked },
    };
  }
  const body = bytes.subarray(marked ? 3 : 0);
  try {
    return { text: utf8toString(body), encoding: { charset, marked } };
  } catch {
    return { text: windows1252toString(body), encoding: { charset: 'windows-1252', marked } };
  }
}

/** Throws if Windows-1252 cannot hold the text. */
export function encode(text: string, { charset, marked }: Encoding): Uint8Array {
  if (charset === 'windows-1252')
    return windows1252fromString(marked ? UTF8_MARK_AS_WINDOWS_1252 + text : text);
  const whole = marked ? BYTE_ORDER_MARK + text : text;
  if (charset === 'utf-8') return utf8fromStringLoose(whole);
  return charset === 'utf-16le'
    ? utf16fromStringLoose(whole, 'uint8-le')
    : utf16fromStringLoose(whole, 'uint8-be');
}

/** Whether the text holds all that its bytes did. Only then may it be saved in their place. */
export function isLossless(bytes: Uint8Array, { text, encoding }: Decoded): boolean {
  const again = isUtf16(encoding) ? encode(text, encoding) : bytes;
  return again === bytes || (again.length === bytes.length && again.every((byte, i) => byte === bytes[i]));
}

export function isUtf16({ charset }: Encoding): boolean {
  return charset.startsWith('utf-16');
}

/** Whether the game may be unable to read a file in this encoding. */
export function isUnsafe(encoding: Encoding): boolean {
  return encoding.marked || isUtf16(encoding);
}

/** Unmarked Windows-1252 if the text reads back the same from it, else unmarked UTF-8. */
export function safestEncoding(text: string): Encoding {
  try {
    const fits = decode(windows1252fromString(text)).text === text;
    return { charset: fits ? 'windows-1252' : 'utf-8', marked: false };
  } catch {
    return { charset: 'utf-8', marked: false };
  }
}

/** LTspice writes its `.asc` files so. The Encoding standard, and so the library, knows UTF-16 only by its mark. */
function unmarkedUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const head = windows1252toString(bytes.subarray(0, 14));
  if (/^(?:[\t-~]\0){7}/.test(head)) return 'utf-16le';
  return /^(?:\0[\t-~]){7}/.test(head) ? 'utf-16be' : undefined;
}
