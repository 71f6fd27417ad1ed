/** The only module that reads a font's tables. */
import { parse } from 'opentype.js';
import type { Font, Glyph } from 'opentype.js';
import { RefusalWithRemedy } from '../refusal-with-remedy';

/** A symbol font, such as Wingdings, keeps the picture for each key this far up in Unicode. */
const SYMBOL_OFFSET = 0xf000;
const COLOUR_TABLES = /^(?:.{16})*?(?:CBDT|sbix|COLR|SVG )/s;

/** Of a collection, the first font. The library reads tables as they are needed, so any later call may throw too. */
export function parseFont(file: Uint8Array): Font {
  return parse(firstFontOf(file).buffer, { lowMemory: true });
}

/** Undefined if the font draws nothing for the character. */
export function glyphOf(font: Font, character: string): Glyph | undefined {
  const code = character.codePointAt(0) ?? 0;
  const symbol = code < 0x100 ? String.fromCharCode(SYMBOL_OFFSET + code) : character;
  const index = font.charToGlyphIndex(character) || font.charToGlyphIndex(symbol);
  const glyph = index > 0 ? font.glyphs.get(index) : undefined;
  return glyph?.path.commands.length ? glyph : undefined;
}

export function nameOf(font: Font): string | undefined {
  return font.getEnglishName('fullName') || font.getEnglishName('fontFamily') || undefined;
}

/** Why a font is of no use, if its kind explains that. Otherwise `fault` is the reason. */
export function fontRefusal(file: Uint8Array, fault: string): RefusalWithRemedy {
  const head = Buffer.from(firstFontOf(file).subarray(0, 1024)).toString('latin1');
  const tables = head.slice(12, 12 + 16 * head.charCodeAt(5));
  let message = fault;
  if (head.startsWith('wOF2')) message = 'WOFF2 fonts are not supported. Use a TTF, OTF or WOFF file.';
  else if (COLOUR_TABLES.test(tables))
    message =
      'This is a colour emoji font, which has pictures instead of outlines. Use a black-and-white one, such as Segoe UI Symbol.';
  return new RefusalWithRemedy(message, ['font']);
}

/** A collection's fonts count their tables' places from the start of the file, so one's header can be moved there. */
function firstFontOf(file: Uint8Array): Uint8Array<ArrayBuffer> {
  const copy = new Uint8Array(file);
  const bytes = Buffer.from(copy.buffer);
  if (bytes.length < 16 || bytes.toString('latin1', 0, 4) !== 'ttcf') return copy;
  const start = bytes.readUInt32BE(12);
  return copy.copyWithin(0, start, start + 12 + 16 * copy[start + 5]);
}
