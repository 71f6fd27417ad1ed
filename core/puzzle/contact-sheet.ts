import { escapeXml, svgDocument } from './svg';
import { THUMBNAIL_SIZE } from './thumbnail';

export interface ContactSheetEntry {
  readonly title: string;
  readonly author: string | null;
  /** A `thumbnailPath`. Null for a template with no outline to draw. */
  readonly outline: string | null;
  /** A few words that say what is wrong with it. */
  readonly fault: string | null;
}

const CELL = { width: 170, height: 176 };
const MARGIN = 20;
const HEADING = 40;
const FONT_SIZE = { heading: 20, caption: 12 };
const CAPTION_WIDTH = CELL.width - 12;

/** The widths of letters in a bold sans-serif font, in ems. Others, such as Chinese or emoji, are widest. */
const LETTER_WIDTHS: readonly [RegExp, number][] = [
  [/^[ijlI.,:;'’!| ]/, 0.32],
  [/^[frt()-]/, 0.42],
  [/^[mwMW@%…жшщюЖШЩЮ]/, 1.1],
  [/^\p{Lu}/u, 0.78],
  [/^[\p{Ll}\x20-\x7e]/u, 0.63],
];
const WIDEST_LETTER = 1.25;

/** An SVG of each piece with its title and author, in about the proportions of an upright page. */
export function contactSheetSvg(heading: string, entries: readonly ContactSheetEntry[]): string {
  const columns = Math.max(3, Math.round(Math.sqrt(entries.length * Math.SQRT1_2)));
  const width = 2 * MARGIN + columns * CELL.width;
  const height = 2 * MARGIN + HEADING + Math.ceil(entries.length / columns) * CELL.height;
  const cells = entries.map((entry, index) => {
    const x = MARGIN + ((index % columns) + 0.5) * CELL.width;
    const y = MARGIN + HEADING + Math.floor(index / columns) * CELL.height;
    return `<g transform="translate(${x} ${y})">${cellOf(entry)}</g>`;
  });
  return svgDocument(
    `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="${FONT_SIZE.caption}" text-anchor="middle"`,
    [
      `<title>${escapeXml(heading)}</title>`,
      `<rect width="${width}" height="${height}" fill="white"/>`,
      fittedText(
        heading,
        `x="${width / 2}" y="${MARGIN + 20}" font-size="${FONT_SIZE.heading}"`,
        width - 2 * MARGIN,
        FONT_SIZE.heading,
      ),
      ...cells,
    ],
  );
}

function cellOf({ title, author, outline, fault }: ContactSheetEntry): string {
  const paint = 'fill="#ffb638" fill-rule="evenodd" stroke="#9a6410" stroke-linejoin="round"';
  return [
    outline && `<path transform="translate(${-THUMBNAIL_SIZE / 2} 10)" d="${outline}" ${paint}/>`,
    caption(title, 0, 'font-weight="bold"'),
    author && caption(author, 1, 'fill="#555"'),
    fault && caption(fault, author ? 2 : 1, 'fill="#c00"'),
  ].join('');
}

function caption(text: string, line: number, style: string): string {
  return fittedText(
    text,
    `y="${THUMBNAIL_SIZE + 30 + 16 * line}" ${style}`,
    CAPTION_WIDTH,
    FONT_SIZE.caption,
  );
}

/**
 * An SVG does not wrap text, so a long one is cut short. The viewer's font is unknown, so one that nearly
 * fills the room is also told its length.
 */
function fittedText(text: string, attributes: string, room: number, fontSize: number): string {
  const widthOf = (letter: string): number =>
    fontSize * (LETTER_WIDTHS.find(([pattern]) => pattern.test(letter))?.[1] ?? WIDEST_LETTER);
  const letters: string[] = [];
  let width = 0;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    letters.push(segment);
    width += widthOf(segment);
    if (width <= room) continue;
    for (width += widthOf('…'); width > room;) width -= widthOf(letters.pop() ?? '');
    letters.push('…');
    break;
  }
  const length =
    width > 0.85 * room ? ` textLength="${Math.floor(width)}" lengthAdjust="spacingAndGlyphs"` : '';
  return `<text ${attributes}${length}>${escapeXml(letters.join(''))}</text>`;
}
