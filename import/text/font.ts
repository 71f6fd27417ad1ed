import latin from '@fontsource/titan-one/files/titan-one-latin-400-normal.woff';
import latinExtended from '@fontsource/titan-one/files/titan-one-latin-ext-400-normal.woff';
import type { Font, Glyph, PathCommand } from 'opentype.js';
import { Refusal } from '../../core/refusal';
import { requireFileSize } from '../limits';
import { flattenPath } from '../vector/bezier';
import type { PathStep } from '../vector/bezier';
import { ringOf, unite } from '../outline/figure';
import type { Contours } from '../outline/figure';
import { fontRefusal, glyphOf, nameOf, parseFont } from './font-file';

/** The size of the letters, which is about the height of a line. */
export const EM = 10_000;

/** A letter with its accents, or a blank. It stands at the origin, on the baseline. */
export interface Letter {
  readonly figure: Contours;
  /** Where the next one starts. */
  readonly advance: number;
}

interface FontGlyph {
  readonly font: Font;
  readonly glyph: Glyph;
}

const CURVE_ERROR = 0.001 * EM;
/** Beyond this a font is damaged, and the geometry would overflow. */
const FARTHEST = 20 * EM;
const MOST_NAMED = 8;

/** These run from right to left, or change their shapes and places with their neighbours. */
const NEEDS_SHAPING = /[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]/u;

const DAMAGED = 'The font is damaged, or is no font. Use a TTF, OTF or WOFF file.';

/** The words of a text, without invisible characters, and with each accent joined to its letter where it can be. */
export function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .match(/\S+/g) ?? []
  );
}

/** The font's name, if it can be read and has every letter of the text. */
export function fontNameIfUsable(file: Uint8Array, text: string): string | undefined {
  try {
    const font = parseFont(file);
    return Array.from(wordsOf(text).join('')).every((character) => glyphOf(font, character))
      ? nameOf(font)
      : undefined;
  } catch {
    return undefined;
  }
}

/** The letters of each word. Throws a `Refusal` that names those which the font lacks. */
export function lettersOf(words: readonly string[], fontFile: Uint8Array | undefined): Letter[][] {
  const characters = [...new Set(words.join(''))];
  if (fontFile) requireFileSize(fontFile.length);
  if (characters.some((character) => NEEDS_SHAPING.test(character))) {
    throw new Refusal(
      'This script cannot be set letter by letter. Write the text in a drawing program, convert it to paths and import that.',
    );
  }
  const files = fontFile ? [fontFile] : [latin, latinExtended];
  try {
    const glyphs = new Map<string, FontGlyph>();
    for (const font of files.map(parseFont).reverse()) {
      for (const character of characters) {
        const glyph = glyphOf(font, character);
        if (glyph) glyphs.set(character, { font, glyph });
      }
    }
    const missing = characters.filter((character) => !glyphs.has(character));
    if (missing.length > 0) throw fontRefusal(files[0], describeMissing(missing, fontFile !== undefined));
    return words.map((word) =>
      (word.match(/.\p{M}*/gu) ?? [])
        .map((cluster) => Array.from(cluster).flatMap((character) => glyphs.get(character) ?? []))
        .map((cluster, i, clusters) => letterOf(cluster, clusters.at(i + 1)?.[0])),
    );
  } catch (error) {
    throw error instanceof Refusal ? error : fontRefusal(files[0], DAMAGED);
  }
}

function letterOf(cluster: readonly FontGlyph[], next: FontGlyph | undefined): Letter {
  const lines: number[][] = [];
  let advance = 0;
  for (const { font, glyph } of cluster) {
    lines.push(...flattenPath(glyph.getPath(advance, 0, EM).commands.map(toStep), CURVE_ERROR));
    const kerning = next?.font === font && cluster.length === 1 ? font.getKerningValue(glyph, next.glyph) : 0;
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
