import latin from '@fontsource/titan-one/files/titan-one-latin-400-normal.woff';
import latinExtended from '@fontsource/titan-one/files/titan-one-latin-ext-400-normal.woff';
import { parse } from 'opentype.js';
import type { Font, PathCommand } from 'opentype.js';
import { Refusal } from '../../core/refusal';
import { requireFileSize } from '../limits';
import { flattenPath } from '../vector/bezier';
import type { PathStep } from '../vector/bezier';
import { ringOf, unite } from '../outline/figure';
import type { Contours } from '../outline/figure';

/** The size of the letters, which is about the height of a line. */
export const EM = 10_000;

/** A letter with its accents, or a blank. It stands at the origin, on the baseline. */
export interface Letter {
  readonly figure: Contours;
  /** Where the next one starts. */
  readonly advance: number;
}

const CURVE_ERROR = 0.001 * EM;
/** Beyond this a font is damaged, and the geometry would overflow. */
const FARTHEST = 20 * EM;
const MOST_NAMED = 8;

/** These run from right to left, or change their shapes and places with their neighbours. */
const NEEDS_SHAPING = /[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** The letters of each word. Throws a `Refusal` that names those which the font lacks. */
export function lettersOf(words: readonly string[], fontFile: Uint8Array | undefined): Letter[][] {
  const characters = [...new Set(words.join(''))];
  if (fontFile) requireFileSize(fontFile.length);
  if (characters.some((character) => NEEDS_SHAPING.test(character))) {
    throw new Refusal(
      'This script cannot be set letter by letter. Write the text in a drawing program, convert it to paths and import that.',
    );
  }
  try {
    const fonts = (fontFile ? [fontFile] : [latin, latinExtended]).map((bytes) =>
      parse(new Uint8Array(bytes).buffer),
    );
    const fontOf = (character: string): Font | undefined =>
      fonts.find(
        (font) =>
          font.charToGlyphIndex(character) > 0 && font.charToGlyph(character).path.commands.length > 0,
      );
    const missing = characters.filter((character) => !fontOf(character));
    if (missing.length > 0) throw new Refusal(describeMissing(missing, fontFile !== undefined));
    return words.map((word) => {
      const clusters = word.match(/.\p{M}*/gu) ?? [];
      return clusters.map((cluster, i) =>
        letterOf(cluster, clusters.at(i + 1), (one) => fontOf(one) ?? fonts[0]),
      );
    });
  } catch (error) {
    // The library reads a font's tables as they are needed, so any of its calls may meet the damage.
    throw error instanceof Refusal ? error : unreadable(fontFile);
  }
}

function letterOf(cluster: string, next: string | undefined, fontOf: (character: string) => Font): Letter {
  const lines: number[][] = [];
  let advance = 0;
  for (const character of cluster) {
    const font = fontOf(character);
    const glyph = font.charToGlyph(character);
    lines.push(...flattenPath(glyph.getPath(advance, 0, EM).commands.map(toStep), CURVE_ERROR));
    const kerning = next && cluster === character ? font.getKerningValue(glyph, font.charToGlyph(next)) : 0;
    advance += (((glyph.advanceWidth ?? 0) + kerning) * EM) / font.unitsPerEm;
  }
  if (![advance, ...lines.flat()].every((value) => Math.abs(value) < FARTHEST))
    throw new RangeError('far off');
  return { figure: unite([lines.map(ringOf)]), advance };
}

function toStep(command: PathCommand): PathStep {
  switch (command.type) {
    case 'Z':
      return ['Z'];
    case 'Q':
      return ['Q', command.x1, command.y1, command.x, command.y];
    case 'C':
      return ['C', command.x1, command.y1, command.x2, command.y2, command.x, command.y];
    default:
      return [command.type, command.x, command.y];
  }
}

function describeMissing(missing: readonly string[], isOwnFont: boolean): string {
  const codeOf = (character: string): string =>
    (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const names = missing.slice(0, MOST_NAMED).map((character) => `"${character}" (U+${codeOf(character)})`);
  if (missing.length > MOST_NAMED) names.push(`${missing.length - MOST_NAMED} more`);
  const advice =
    missing.length > 1
      ? 'Leave them out, or use a font that has them'
      : 'Leave it out, or use a font that has it';
  return `The ${isOwnFont ? 'font' : 'built-in font'} lacks ${new Intl.ListFormat('en-GB').format(names)}. ${advice}.`;
}

function unreadable(fontFile: Uint8Array = new Uint8Array()): Refusal {
  const tag = String.fromCharCode(...fontFile.subarray(0, 4));
  const fault = new Map([
    ['wOF2', 'WOFF2 fonts are not supported'],
    ['ttcf', 'Font collections are not supported'],
  ]).get(tag);
  return new Refusal(`${fault ?? 'The font is damaged, or is no font'}. Use a TTF, OTF or WOFF file.`);
}
