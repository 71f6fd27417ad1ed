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
/** Longer words are cut short, since an SVG does not wrap them. */
const MOST_LETTERS = 24;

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
    `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" text-anchor="middle"`,
    [
      `<title>${escapeXml(heading)}</title>`,
      `<rect width="${width}" height="${height}" fill="white"/>`,
      `<text x="${width / 2}" y="${MARGIN + 20}" font-size="20">${escapeXml(heading)}</text>`,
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
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const shown = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : text;
  return `<text y="${THUMBNAIL_SIZE + 30 + 16 * line}" ${style}>${escapeXml(shown)}</text>`;
}
