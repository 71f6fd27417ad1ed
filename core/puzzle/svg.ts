import type { Points } from '../geometry/polygon';
import { formatNumber } from '../template/number';
import type { Piece } from './cut';
import { colourOf, DEFAULT_PALETTE, sheetFor, strokesOf } from './paint';
import type { Colour, Stroke } from './paint';
import { funPieceAt, place } from './scene';
import type { FunPiece, Scene } from './scene';

export interface SvgOptions {
  readonly width: number;
  /** A `data:` URL of a picture with the board's proportions, to show in place of plain colours. */
  readonly pictureUrl?: string;
}

/** The scene with one path for each piece, and the same lines over it as in a painted picture. */
export function sceneToSvg(scene: Scene, { width, pictureUrl }: SvgOptions): string {
  const sheet = sheetFor(scene, width);
  const size = `width="${width}" height="${sheet.height}"`;
  const strokes = strokesOf(scene, sheet).filter(({ lines }) => lines.length > 0);
  const piecePath = (piece: Piece, stroke = ''): string => {
    const fill = pictureUrl ? 'none' : hex(colourOf(piece, DEFAULT_PALETTE));
    const data = pathData(place(piece.points, sheet));
    return `<path id="${idOf(piece, scene)}" fill="${fill}" fill-rule="evenodd"${stroke} d="${data}Z"/>`;
  };
  // A piece alone is one path, so that a drawing program reshapes its fill and its line together.
  const elements =
    scene.view === 'piece'
      ? [metadata(scene.funPieces[0], sheet.scale), piecePath(scene.pieces[0], ` ${strokeStyle(strokes[0])}`)]
      : [
          pictureUrl && `<image ${size} preserveAspectRatio="none" href="${escapeXml(pictureUrl)}"/>`,
          ...scene.pieces.map((piece) => piecePath(piece)),
          ...strokes.map(strokePath),
        ];
  const title = titleOf(scene);
  return svgDocument(`${size} viewBox="0 0 ${width} ${sheet.height}"`, [
    title && `<title>${escapeXml(title)}</title>`,
    ...elements,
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

/** The template's title, if all fun pieces have the same. */
export function titleOf({ funPieces }: Scene): string | undefined {
  const titles = new Set(funPieces.map(({ template }) => template.title));
  return (titles.size === 1 && funPieces[0].template.title) || undefined;
}

function idOf(piece: Piece, scene: Scene): string {
  const cell = `${piece.row}-${piece.column}`;
  if (!piece.fun) return `piece-${cell}`;
  return funPieceAt(scene, piece) === scene.funPieces[0] ? 'fun-piece' : `fun-piece-${cell}`;
}

/** What import needs to give the template back. `matrix` takes its units to the SVG's. */
function metadata({ template, transform }: FunPiece, pixelsPerCell: number): string {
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
export function short(value: number): string {
  return String(Math.round(value * 1000) / 1000);
}

function hex(colour: Colour): string {
  const channels = colour.slice(0, 3).map((value) => value.toString(16).padStart(2, '0'));
  return `#${channels.join('')}`;
}

/** XML cannot hold control characters, lone surrogates or non-characters, not even escaped. */
export function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (character) => XML_ENTITIES[character]);
}

const XML_ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};
