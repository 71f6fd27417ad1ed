// Every runtime has these, but core is compiled without any runtime's types.
declare const TextEncoder: new () => {
  encode(text: string): Uint8Array;
  encodeInto(text: string, bytes: Uint8Array): { read: number };
};
declare const TextDecoder: new (
  label: 'utf-8',
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

export type Charset = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface Encoding {
  readonly charset: Charset;
  /** The bytes start with a byte-order mark. */
  readonly marked: boolean;
}

export interface Decoded {
  /** Without the byte-order mark. */
  readonly text: string;
  readonly encoding: Encoding;
}

const UTF8_MARK = [0xef, 0xbb, 0xbf];
const MARKS: Record<Charset, readonly number[]> = {
  'utf-8': UTF8_MARK,
  'utf-16le': [0xff, 0xfe],
  'utf-16be': [0xfe, 0xff],
  // A file that was marked as UTF-8 and then edited by a program that knows no better.
  'windows-1252': UTF8_MARK,
};

/** Bytes 0x80 to 0x9F, which Node 20's own decoder reads as Latin-1. */
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Never fails, and `encode` gives the same bytes back. */
export function decode(bytes: Uint8Array): Decoded {
  for (const charset of ['utf-16le', 'utf-16be'] as const) {
    const marked = startsWith(bytes, MARKS[charset]);
    const low = charset === 'utf-16le' ? 0 : 1;
    if (!marked && !startsWithWideAscii(bytes, low)) continue;
    const body = bytes.subarray(marked ? 2 : 0);
    const unitAt = (i: number): number => body[2 * i + low] | (body[2 * i + 1 - low] << 8);
    return { text: fromUnits(Math.ceil(body.length / 2), unitAt), encoding: { charset, marked } };
  }
  const marked = startsWith(bytes, UTF8_MARK);
  const body = bytes.subarray(marked ? UTF8_MARK.length : 0);
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(body);
    return { text, encoding: { charset: 'utf-8', marked } };
  } catch {
    const text = fromUnits(body.length, (i) => windows1252Unit(body[i]));
    return { text, encoding: { charset: 'windows-1252', marked } };
  }
}

export function encode(text: string, { charset, marked }: Encoding): Uint8Array {
  const body = encodeBody(text, charset);
  if (!marked) return body;
  const bytes = new Uint8Array(MARKS[charset].length + body.length);
  bytes.set(MARKS[charset]);
  bytes.set(body, MARKS[charset].length);
  return bytes;
}

/** Unmarked Windows-1252 if the text reads back the same from it, else unmarked UTF-8. */
export function safestEncoding(text: string): Encoding {
  const windows1252: Encoding = { charset: 'windows-1252', marked: false };
  return decode(encode(text, windows1252)).text === text ? windows1252 : { charset: 'utf-8', marked: false };
}

/** One byte for each UTF-16 unit, with `?` for any beyond ASCII. */
export function asciiCodes(text: string): Uint8Array {
  const codes = new Uint8Array(text.length);
  const encoder = new TextEncoder();
  if (encoder.encodeInto(text, codes).read < text.length) {
    encoder.encodeInto(text.replace(/[^\0-\x7f]/g, '?'), codes);
  }
  return codes;
}

function encodeBody(text: string, charset: Charset): Uint8Array {
  if (charset === 'utf-8') return new TextEncoder().encode(text);
  if (charset === 'windows-1252') {
    return new Uint8Array(text.length).map((_, i) => windows1252Byte(text.charCodeAt(i)));
  }
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), charset === 'utf-16le');
  return new Uint8Array(view.buffer);
}

function windows1252Unit(byte: number): number {
  return byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252_HIGH.charCodeAt(byte - 0x80) : byte;
}

function windows1252Byte(unit: number): number {
  if (unit < 0x80 || (unit >= 0xa0 && unit <= 0xff)) return unit;
  const index = WINDOWS_1252_HIGH.indexOf(String.fromCharCode(unit));
  return index < 0 ? '?'.charCodeAt(0) : 0x80 + index;
}

function startsWith(bytes: Uint8Array, mark: readonly number[]): boolean {
  return mark.every((byte, i) => bytes[i] === byte);
}

/** Some programs write UTF-16 without its mark. */
function startsWithWideAscii(bytes: Uint8Array, low: number): boolean {
  const sample = bytes.subarray(0, 14);
  return (
    sample.length === 14 && sample.every((byte, i) => (i % 2 === low ? byte >= 9 && byte < 0x7f : !byte))
  );
}

function fromUnits(length: number, unitAt: (index: number) => number): string {
  const chunk = new Uint16Array(8192);
  const parts: string[] = [];
  for (let start = 0; start < length; start += chunk.length) {
    const units = chunk.subarray(0, length - start).map((_, i) => unitAt(start + i));
    parts.push(String.fromCharCode(...units));
  }
  return parts.join('');
}
