import type { PixelMap } from '../../../core/geometry/rasterize';
import { cropToFill } from '../../../core/geometry/resample';
import { closeRing } from '../../../core/geometry/stroke';
import { colourOf, mapScene, paintColours, strokesOf } from '../../../core/puzzle/paint';
import type { Colour, Palette } from '../../../core/puzzle/paint';
import { place } from '../../../core/puzzle/scene';
import type { Scene } from '../../../core/puzzle/scene';
import { rememberLast } from '../model/remember-last';
import type { Viewport } from '../model/viewport';
import type { Picture } from '../page/decode-picture';
import { Layer } from './layer';
import { toBytes } from './theme';
import type { Theme } from './theme';

const WHITE: Colour = [255, 255, 255, 255];
/** How much of the pieces' colour stays when there is a picture behind them. */
const SEE_THROUGH = 0.35;
/** In pixels: cuts over a picture widen with the zoom, but only so far. */
const WIDEST_CUT = 1.5;

export interface BoardLook {
  readonly theme: Theme;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  /** What the puzzle view cuts. */
  readonly picture: Picture | undefined;
  readonly seeThrough: boolean;
}

/** The pieces: their pixels from the rasterizer's map, and their cuts as smooth lines. */
export class Board {
  readonly layer = new Layer('board');
  private map: PixelMap | undefined;
  private readonly imageOf = rememberLast((width: number, height: number) => new ImageData(width, height));
  private readonly paletteOf = rememberLast(({ theme, picture, seeThrough }: BoardLook): Palette => {
    if (picture) return { fun: WHITE, even: WHITE, odd: WHITE };
    const opacity = seeThrough ? SEE_THROUGH : 1;
    return {
      fun: toBytes(theme.piece, opacity),
      even: toBytes(theme.neighbour, opacity),
      odd: toBytes(theme['neighbour-odd'], opacity),
    };
  });

  /** Does nothing if all is as last painted. */
  readonly paint = rememberLast((scene: Scene | undefined, viewport: Viewport, look: BoardLook) => {
    this.layer.begin(viewport.size, look.ratio);
    if (!scene) return;
    this.fill(scene, viewport, look);
    if (look.picture) this.cutPicture(scene, viewport, look.picture);
    else this.strokeCuts(scene, viewport, look.theme);
  });

  private fill(scene: Scene, { scale, x, y }: Viewport, look: BoardLook): void {
    const { ratio } = look;
    const { width, height } = this.layer.canvas;
    this.map = mapScene(scene, { width, height, scale: scale * ratio, x: x * ratio, y: y * ratio }, this.map);
    const colours = scene.pieces.map((piece) => colourOf(piece, this.paletteOf(look)));
    const image = this.imageOf(width, height);
    paintColours(this.map, colours, image);
    this.layer.context.putImageData(image, 0, 0);
  }

  private strokeCuts({ cuts, outline }: Scene, viewport: Viewport, theme: Theme): void {
    const { layer } = this;
    for (const cut of cuts) layer.trace(place(cut, viewport));
    layer.finish({ stroke: theme.cut });
    layer.trace(closeRing(place(outline, viewport)));
    layer.finish({ stroke: theme.outline, width: 1.5 });
  }

  /** Lays the picture on the pieces' pixels only, and the command line's cuts over it. */
  private cutPicture(scene: Scene, viewport: Viewport, picture: Picture): void {
    const { layer } = this;
    const { scale, x, y } = viewport;
    const { left, top, right, bottom } = cropToFill(picture, scene.width, scene.height);
    const board = [x, y, scene.width * scale, scene.height * scale] as const;
    layer.context.globalCompositeOperation = 'source-atop';
    layer.context.imageSmoothingQuality = 'medium';
    layer.context.drawImage(picture, left, top, right - left, bottom - top, ...board);
    layer.context.globalCompositeOperation = 'source-over';

    const strokes = strokesOf(scene, viewport);
    const thinning = Math.min(1, WIDEST_CUT / Math.min(...strokes.map(({ width }) => width)));
    for (const { lines, width, colour } of strokes) {
      for (const line of lines) layer.trace(line);
      layer.finish({
        stroke: `rgb(${colour.slice(0, 3).join(' ')})`,
        alpha: colour[3] / 255,
        width: width * thinning,
      });
    }
  }
}
