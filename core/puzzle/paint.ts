import type { Pixels } from '../geometry/pixels';
import type { Points } from '../geometry/polygon';
import { rasterize } from '../geometry/rasterize';
import type { PixelMap } from '../geometry/rasterize';
import { closeRing, strokeLines } from '../geometry/stroke';
import type { Piece } from './cut';
import { place } from './scene';
import type { Board, Placement } from './scene';

/** Red, green, blue and alpha, each from 0 to 255. */
export type Colour = readonly [number, number, number, number];

export interface Palette {
  readonly fun: Colour;
  /** Pieces whose row + column is even, which have tabs all round. */
  readonly even: Colour;
  readonly odd: Colour;
}

export const DEFAULT_PALETTE: Palette = {
  fun: [246, 173, 60, 255],
  even: [176, 205, 228, 255],
  odd: [214, 229, 241, 255],
};

export const DEFAULT_WIDTH = 520;

/** Lines drawn over the pieces, in pixels. */
export interface Stroke {
  readonly lines: readonly Points[];
  readonly width: number;
  readonly colour: Colour;
}

/** A surface's size in pixels, and where the board lies on it. */
export interface Sheet extends Placement {
  readonly width: number;
  readonly height: number;
}

export function sheetFor(board: Board, width: number): Sheet {
  const scale = width / board.width;
  // As many rows as have their centres on the board.
  return { width, height: Math.max(1, Math.ceil(scale * board.height - 0.5)), scale, x: 0, y: 0 };
}

/** Which piece each pixel shows: its index in `board.pieces` plus one, or 0 for none. */
export function mapScene(board: Board, sheet: Sheet, spare?: PixelMap): PixelMap {
  const polygons = board.pieces.map(({ points }) => place(points, sheet));
  return rasterize(polygons, sheet.width, sheet.height, spare);
}

export function colourOf({ fun, row, column }: Piece, palette: Palette): Colour {
  return fun ? palette.fun : (row + column) % 2 === 0 ? palette.even : palette.odd;
}

/** Each piece in its plain colour, on a transparent ground. Paints into `target` if there is one. */
export function paintColours(map: PixelMap, colours: readonly Colour[], target = blank(map)): Pixels {
  const words = new Uint32Array(Uint8Array.from([0, 0, 0, 0, ...colours.flat()]).buffer);
  const pixels = wordsOf(target);
  const { owners } = map;
  for (let i = 0; i < owners.length; i++) pixels[i] = words[owners[i]];
  return target;
}

/** The pixels of a picture as large as the map that lie in a piece, on a transparent ground. */
export function paintPicture(map: PixelMap, picture: Pixels, target = blank(map)): Pixels {
  const source = wordsOf(picture);
  const pixels = wordsOf(target);
  const { owners } = map;
  for (let i = 0; i < owners.length; i++) pixels[i] = owners[i] === 0 ? 0 : source[i];
  return target;
}

/** The lines over a board, from the bottom up. On a picture they must show on dark and light alike. */
export function strokesOf(board: Board, placement: Placement): Stroke[] {
  const lines = board.border ? [...board.cuts, closeRing(board.border)] : board.cuts;
  const cuts = lines.map((cut) => place(cut, placement));
  const outlines = board.funPieces.map(({ outline }) => closeRing(place(outline, placement)));
  const width = Math.min(Math.max(placement.scale / 90, 0.7), 1 + placement.scale / 300);
  if (board.view !== 'puzzle') {
    return [
      { lines: cuts, width, colour: [66, 92, 120, 255] },
      { lines: outlines, width: 1.3 * width, colour: [110, 62, 8, 255] },
    ];
  }
  return [
    { lines: cuts, width: 2.6 * width, colour: [255, 255, 255, 60] },
    { lines: cuts, width, colour: [20, 16, 32, 190] },
    { lines: outlines, width: 3.6 * width, colour: [255, 255, 255, 220] },
    { lines: outlines, width: 1.3 * width, colour: [20, 16, 32, 255] },
  ];
}

/** The finished picture of a board. `picture` is as large as the sheet, and is cut in place. */
export function paintBoard(board: Board, sheet: Sheet, picture?: Pixels): Pixels {
  const map = mapScene(board, sheet);
  const colours = board.pieces.map((piece) => colourOf(piece, DEFAULT_PALETTE));
  const pixels = picture ? paintPicture(map, picture, picture) : paintColours(map, colours);
  for (const stroke of strokesOf(board, sheet)) paintStroke(pixels, stroke);
  return pixels;
}

function paintStroke({ width, height, data }: Pixels, stroke: Stroke): void {
  const coverage = strokeLines(stroke.lines, stroke.width, width, height);
  for (let pixel = 0; pixel < coverage.length; pixel++) {
    if (coverage[pixel] === 0) continue;
    const at = 4 * pixel;
    const over = (coverage[pixel] / 255) * (stroke.colour[3] / 255);
    const under = (data[at + 3] / 255) * (1 - over);
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] = (stroke.colour[channel] * over + data[at + channel] * under) / (over + under);
    }
    data[at + 3] = 255 * (over + under);
  }
}

function blank({ width, height }: PixelMap): Pixels {
  return { width, height, data: new Uint8ClampedArray(4 * width * height) };
}

function wordsOf({ data }: Pixels): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}
