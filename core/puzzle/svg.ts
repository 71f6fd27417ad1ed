import type { Points } from '../geometry/polygon';
import { formatNumber } from '../template/number';
import { colourOf, DEFAULT_PALETTE, sheetFor, strokesOf } from './paint';
import type { Colour, Stroke } from './paint';
import { place } from './scene';
import type { Board, Scene } from './scene';

export interface SvgOptions {
  readonly width: number;
  /** A `data:` URL of a picture with the board's proportions, to show in place of plain colours. */
  readonly pictureUrl?: string;
  /** By default the template's, if all fun pieces have the same. */
  readonly title?: string;
}

/** One path for each piece, and the same lines over it as in a painted picture. */
export function boardToSvg(board: Board | Scene, { width, pictureUrl, title }: SvgOptions): string {
  const sheet = sheetFor(board, width);
  const size = `width="${width}" height="${sheet.height}"`;
  const strokes = strokesOf(board, sheet).filter(({ lines }) => lines.length > 0);
  const isAlone = board.view === 'piece' && 'transform' in board;
  const ids = pieceIds(board);
  const pieces = board.pieces.map((piece, index) => {
    const fill = pictureUrl ? 'none' : hex(colourOf(piece, DEFAULT_PALETTE));
    // A piece alone is one path, so that a drawing program reshapes its fill and its line together.
    const stroke = isAlone ? ` ${strokeStyle(strokes[0])}` : '';
    return `<path id="${ids[index]}" fill="${fill}" fill-rule="evenodd"${stroke} d="${pathData(place(piece.points, sheet))}Z"/>`;
  });
  const clip =
    board.border && `<clipPath id="board"><path d="${pathData(place(board.border, sheet))}Z"/></clipPath>`;
  const image = `<image ${size} preserveAspectRatio="none"${clip ? ' clip-path="url(#board)"' : ''}`;
  const titles = new Set(board.funPieces.map(({ template }) => template.title));
  const shownTitle = title || (titles.size === 1 ? [...titles][0] : '');
  return svgDocument(`${size} viewBox="0 0 ${width} ${sheet.height}"`, [
    shownTitle ? `<title>${escapeXml(shownTitle)}</title>` : undefined,
    isAlone ? metadata(board, sheet.scale) : clip,
    pictureUrl && `${image} href="${escapeXml(pictureUrl)}"/>`,
    ...pieces,
    ...(isAlone ? [] : strokes.map(strokePath)),
  ]);
}

/** One element a line, without those that are absent. */
export function svgDocument(attributes: string, elements: readonly (string | undefined)[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>`,
    ...elements.flatMap((element) => (element ? `  ${element}` : [])),
    '</svg>\n',
  ].join('\n');
}

/** After their cells. The second piece on a cell ends in -2. */
function pieceIds({ pieces, funPieces }: Board): string[] {
  const counts = new Map<string, number>();
  return pieces.map(({ fun, row, column, points }) => {
    if (fun && (funPieces.length === 1 || funPieces[0].outline === points)) return 'fun-piece';
    const id = `${fun ? 'fun-' : ''}piece-${row}-${column}`;
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return count > 1 ? `${id}-${count}` : id;
  });
}

/** What import needs to give the template back. `matrix` takes its units to the SVG's. */
function metadata({ funPieces: [{ template }], transform }: Scene, pixelsPerCell: number): string {
  const { from, to, halfUnit, symmetry } = transform;
  const [a, b, c, d] = [symmetry.xx, symmetry.yx, symmetry.xy, symmetry.yy].map(
    (entry) => (entry * pixelsPerCell) / 2 / halfUnit,
  );
  const e = to.x * pixelsPerCell - a * from.x - c * from.y;
  const f = to.y * pixelsPerCell - b * from.x - d * from.y;
  const attributes = Object.entries({
    version: '1',
    title: template.title,
    author: template.author,
    corners: template.corners?.map((vertex) => vertex + 1).join(','),
    points: pairs(template.points, formatNumber),
    matrix: [a, b, c, d, e, f].join(' '),
  }).flatMap(([name, value]) => (value ? `${name}="${escapeXml(value)}"` : []));
  return `<metadata><jigwin:piece xmlns:jigwin="urn:jigwin:piece" ${attributes.join(' ')}/></metadata>`;
}

function strokePath(stroke: Stroke): string {
  return `<path fill="none" ${strokeStyle(stroke)} d="${stroke.lines.map(pathData).join('')}"/>`;
}

function strokeStyle({ width, colour }: Stroke): string {
  const paint = `stroke="${hex(colour)}" stroke-opacity="${short(colour[3] / 255)}" stroke-width="${short(width)}"`;
  return `${paint} stroke-linejoin="round" stroke-linecap="round"`;
}

export function pathData(points: Points): string {
  return `M${pairs(points, short)}`;
}

function pairs(points: Points, write: (value: number) => string): string {
  const written: string[] = [];
  for (let i = 0; i < points.length; i += 2) written.push(`${write(points[i])},${write(points[i + 1])}`);
  return written.join(' ');
}

/** To three decimals. */
function short(value: number): string {
  return String(Math.round(value * 1000) / 1000);
}

function hex(colour: Colour): string {
  const channels = colour.slice(0, 3).map((value) => value.toString(16).padStart(2, '0'));
  return `#${channels.join('')}`;
}

/**
 * XML cannot hold control characters, lone surrogates or non-characters, not even escaped. A tab is
 * escaped, because an attribute would turn it into a space.
 */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\P{Cc}\t]|[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"\t]/g, (character) => XML_ENTITIES[character]);
}

const XML_ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\t': '&#9;',
};
