import type { Points } from '../geometry/polygon';
import { colourOf, DEFAULT_PALETTE, sheetFor, strokesOf } from './paint';
import type { Colour, Stroke } from './paint';
import { place } from './scene';
import type { Scene } from './scene';

export interface SvgOptions {
  readonly width: number;
  readonly title?: string | null;
  /** A `data:` URL of a picture with the board's proportions, to show in place of plain colours. */
  readonly pictureUrl?: string;
}

/** The scene with one path for each piece, and the same lines over it as in a painted picture. */
export function sceneToSvg(scene: Scene, { width, title, pictureUrl }: SvgOptions): string {
  const sheet = sheetFor(scene, width);
  const size = `width="${width}" height="${sheet.height}"`;
  const pieces = scene.pieces.map((piece) => {
    const id = piece.fun ? 'fun-piece' : `piece-${piece.row}-${piece.column}`;
    const fill = pictureUrl ? 'none' : hex(colourOf(piece, DEFAULT_PALETTE));
    return `<path id="${id}" fill="${fill}" fill-rule="evenodd" d="${pathData(place(piece.points, sheet))}Z"/>`;
  });
  const picture = pictureUrl && `<image ${size} preserveAspectRatio="none" href="${escapeXml(pictureUrl)}"/>`;
  const strokes = strokesOf(scene, sheet).filter(({ lines }) => lines.length > 0);
  const elements = [
    title && `<title>${escapeXml(title)}</title>`,
    picture,
    ...pieces,
    ...strokes.map(strokePath),
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${sheet.height}">`,
    ...elements.flatMap((element) => (element ? `  ${element}` : [])),
    '</svg>\n',
  ].join('\n');
}

function strokePath({ lines, width, colour }: Stroke): string {
  const paint = `stroke="${hex(colour)}" stroke-opacity="${short(colour[3] / 255)}" stroke-width="${short(width)}"`;
  const data = lines.map(pathData).join('');
  return `<path fill="none" ${paint} stroke-linejoin="round" stroke-linecap="round" d="${data}"/>`;
}

function pathData(points: Points): string {
  const pairs: string[] = [];
  for (let i = 0; i < points.length; i += 2) pairs.push(`${short(points[i])},${short(points[i + 1])}`);
  return `M${pairs.join(' ')}`;
}

function short(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function hex(colour: Colour): string {
  const channels = colour.slice(0, 3).map((value) => value.toString(16).padStart(2, '0'));
  return `#${channels.join('')}`;
}

/** XML cannot hold control characters, lone surrogates or non-characters, not even escaped. */
function escapeXml(text: string): string {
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
