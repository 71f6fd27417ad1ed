import type { Pixels } from '../geometry/pixels';
import type { Points } from '../geometry/polygon';
import { rasterize } from '../geometry/rasterize';
import type { PixelMap } from '../geometry/rasterize';
import { cropToFill, resample } from '../geometry/resample';
import { closeRing, strokeLines } from '../geometry/stroke';
import type { Piece } from './cut';
import { defaultPicture } from './default-picture';
import { place } from './scene';
import type { Placement, Scene } from './scene';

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

/** A whole board at a given width: how large it comes out and where its cells fall. */
export interface Sheet extends Placement {
  readonly width: number;
  readonly height: number;
}

export function sheetFor(scene: Scene, width: number): Sheet {
  const scale = width / scene.width;
  // As many rows as have their centres on the board.
  return { width, height: Math.max(1, Math.ceil(scale * scene.height - 0.5)), scale, x: 0, y: 0 };
}

/** Which piece each pixel shows: its index in `scene.pieces` plus one, or 0 for none. */
export function mapScene(scene: Scene, sheet: Sheet, spare?: PixelMap): PixelMap {
  const polygons = scene.pieces.map(({ points }) => place(points, sheet));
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

/** The picture cropped to fill a board of this size; without one, the default picture. */
export function boardPicture(picture: Pixels | undefined, width: number, height: number): Pixels {
  return picture
    ? resample(picture, cropToFill(picture, width, height), width, height)
    : defaultPicture(width, height);
}

/** The lines over a scene, from the bottom up. On a picture they must show on dark and light alike. */
export function strokesOf(scene: Scene, placement: Placement): Stroke[] {
  const cuts = scene.cuts.map((cut) => place(cut, placement));
  const outlines = scene.funPieces.map(({ outline }) => closeRing(place(outline, placement)));
  const width = Math.min(Math.max(placement.scale / 90, 0.7), 1 + placement.scale / 300);
  if (scene.view !== 'puzzle') {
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

/** The finished picture of a scene, `width` pixels wide. Only the puzzle view cuts a picture. */
export function paintScene(scene: Scene, width: number, picture?: Pixels): Pixels {
  const sheet = sheetFor(scene, width);
  const map = mapScene(scene, sheet);
  const colours = scene.pieces.map((piece) => colourOf(piece, DEFAULT_PALETTE));
  const onBoard = scene.view === 'puzzle' && boardPicture(picture, sheet.width, sheet.height);
  // Cut in place, since a large picture is most of the memory.
  const pixels = onBoard ? paintPicture(map, onBoard, onBoard) : paintColours(map, colours);
  for (const stroke of strokesOf(scene, sheet)) paintStroke(pixels, stroke);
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
