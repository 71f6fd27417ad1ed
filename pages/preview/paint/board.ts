import type { Pixels } from '../../../core/geometry/pixels';
import { boundingBox } from '../../../core/geometry/polygon';
import type { Box, Points } from '../../../core/geometry/polygon';
import type { PixelMap } from '../../../core/geometry/rasterize';
import { cropToFill } from '../../../core/geometry/resample';
import { closeRing } from '../../../core/geometry/stroke';
import { colourOf, mapScene, paintColours, paintPicture, strokesOf } from '../../../core/puzzle/paint';
import type { Colour } from '../../../core/puzzle/paint';
import { place } from '../../../core/puzzle/scene';
import type { Scene } from '../../../core/puzzle/scene';
import { rememberLast } from '../../canvas/remember-last';
import type { Viewport } from '../../canvas/viewport';
import type { Picture } from '../../canvas/layer';
import { Layer } from '../../canvas/layer';
import { toBytes } from '../../canvas/theme';
import type { Theme } from '../../canvas/theme';

/** How much of the pieces' colour stays when there is a picture behind them. */
const SEE_THROUGH = 0.35;
/** In pixels: cuts over a picture widen with the zoom, but only so far. */
const WIDEST_CUT = 1.5;
/** An outline longer than so many times round the pane has more detail than a smooth line can show. */
const MOST_LAPS = 12;

export interface BoardStyle {
  readonly theme: Theme;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  /** What the puzzle view cuts. */
  readonly picture: Picture | undefined;
  readonly seeThrough: boolean;
}

/** The pieces: their pixels from the rasterizer's map, and their cuts as smooth lines. */
export class BoardLayer {
  readonly layer = new Layer('board');
  private readonly scratch = new Layer('');
  private map: PixelMap | undefined;
  private readonly imageOf = rememberLast((width: number, height: number) => new ImageData(width, height));
  private readonly paletteOf = rememberLast((theme: Theme, opacity: number) => ({
    fun: toBytes(theme.piece, opacity),
    even: toBytes(theme.neighbour, opacity),
    odd: toBytes(theme['neighbour-odd'], opacity),
    edge: toBytes(theme.edge, 1),
  }));

  /** The picture cropped to fill the board, on white, and placed as the board is on the canvas. */
  private readonly placedPicture = rememberLast(
    (picture: Picture, columns: number, rows: number, { size, scale, x, y }: Viewport, ratio: number) => {
      const context = this.scratch.begin(size, ratio);
      const { left, top, right, bottom } = cropToFill(picture, columns, rows);
      context.fillStyle = 'white';
      context.fillRect(0, 0, size.width, size.height);
      context.imageSmoothingQuality = 'medium';
      context.drawImage(picture, left, top, right - left, bottom - top, x, y, columns * scale, rows * scale);
      return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    },
  );

  private painted: { scene: Scene | undefined; viewport: Viewport; style: BoardStyle } | undefined;

  /** Paints only what differs from the last time. */
  paint(scene: Scene | undefined, viewport: Viewport, style: BoardStyle): void {
    const { layer, painted } = this;
    const isSameView = painted?.viewport === viewport && painted.style === style;
    if (isSameView && painted.scene === scene) return;
    this.painted = { scene, viewport, style };
    const before = isSameView ? painted.scene : undefined;
    if (!before || !scene) layer.begin(viewport.size, style.ratio);
    if (!scene) return;

    const outline = layer.visible(closeRing(place(scene.outline, viewport)));
    const isTooFine = lengthOf(outline) > MOST_LAPS * 2 * (viewport.size.width + viewport.size.height);
    const pixels = this.pixelsOf(scene, viewport, style, isTooFine);
    layer.replace(pixels, before && changedBox(before, scene, viewport), () => {
      if (style.picture) {
        this.strokeOverPicture(isTooFine ? { ...scene, funPieces: [] } : scene, viewport);
        return;
      }
      layer.strokeEach(
        scene.cuts.map((cut) => place(cut, viewport)),
        { stroke: style.theme.cut },
      );
      if (isTooFine) return;
      // A light line in a dark one shows on any picture behind it.
      if (style.seeThrough) layer.strokeEach([outline], { stroke: style.theme.outline, width: 3.5 });
      layer.strokeEach([outline], { stroke: style.theme[style.seeThrough ? 'piece' : 'edge'], width: 1.5 });
    });
  }

  private pixelsOf(scene: Scene, viewport: Viewport, style: BoardStyle, withBorder: boolean): ImageData {
    const { theme, ratio, picture, seeThrough } = style;
    const { width, height } = this.layer.canvas;
    const sheet = {
      width,
      height,
      scale: viewport.scale * ratio,
      x: viewport.x * ratio,
      y: viewport.y * ratio,
    };
    // A faulty outline makes its neighbours overlap it, and the last piece lies on top.
    const pieces = scene.pieces.toSorted((a, b) => Number(a.fun) - Number(b.fun));
    const map = (this.map = mapScene({ ...scene, pieces }, sheet, this.map));
    const image = this.imageOf(width, height);
    const palette = this.paletteOf(theme, seeThrough ? SEE_THROUGH : 1);
    if (picture)
      paintPicture(map, this.placedPicture(picture, scene.width, scene.height, viewport, ratio), image);
    else
      paintColours(
        map,
        pieces.map((piece) => colourOf(piece, palette)),
        image,
      );
    if (withBorder) paintBorder(map, pieces.length, palette.edge, image);
    return image;
  }

  /** The same cuts as the command line draws. */
  private strokeOverPicture(scene: Scene, viewport: Viewport): void {
    const strokes = strokesOf(scene, viewport);
    const thinning = Math.min(1, WIDEST_CUT / Math.min(...strokes.map(({ width }) => width)));
    for (const { lines, width, colour } of strokes) {
      const stroke = `rgb(${colour.slice(0, 3).join(' ')})`;
      this.layer.strokeEach(lines, { stroke, alpha: colour[3] / 255, width: width * thinning });
    }
  }
}

/** On the screen: a box round the fun piece and its eight neighbours, which is all that an edit cuts anew. */
function changedBox(before: Scene, after: Scene, viewport: Viewport): Box | undefined {
  if (before.view !== after.view || before.width !== after.width || before.height !== after.height)
    return undefined;
  const extremes = [before, after].flatMap(({ pieces }) => {
    const fun = pieces.find((piece) => piece.fun) ?? pieces[0];
    return pieces
      .filter(({ row, column }) => Math.abs(row - fun.row) <= 1 && Math.abs(column - fun.column) <= 1)
      .map(({ points }) => boundingBox(points))
      .flatMap(({ left, top, right, bottom }) => [left, top, right, bottom]);
  });
  return boundingBox(place(Float64Array.from(extremes), viewport));
}

function lengthOf(line: Points): number {
  let length = 0;
  for (let i = 2; i < line.length; i += 2) {
    length += Math.sqrt((line[i] - line[i - 2]) ** 2 + (line[i + 1] - line[i - 1]) ** 2);
  }
  return length;
}

/** Colours the pixels at which the map passes into or out of a piece. */
function paintBorder({ owners, width }: PixelMap, owner: number, colour: Colour, { data }: Pixels): void {
  const pixels = new Uint32Array(data.buffer);
  const [word] = new Uint32Array(Uint8Array.from(colour).buffer);
  for (let i = width; i < owners.length; i++) {
    const here = owners[i];
    const above = owners[i - width];
    if (here === above && here === owners[i - 1]) continue;
    if (here === owner || above === owner || (owners[i - 1] === owner && i % width > 0)) pixels[i] = word;
  }
}
