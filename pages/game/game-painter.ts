import type { Box } from '../../core/geometry/polygon';
import type { CutBoard } from '../../core/puzzle/game-file';
import { Layer } from '../canvas/layer';
import type { Picture } from '../canvas/layer';
import { rememberLast } from '../canvas/remember-last';
import type { Theme } from '../canvas/theme';
import { clamp } from '../canvas/viewport';
import type { Viewport } from '../canvas/viewport';
import { boxOnTable, pieceBox } from './group';
import type { Group } from './group';
import type { Player } from './player';
import { drawPicture, Sprites } from './sprites';
import type { Sprite } from './sprites';

const FAINT_PICTURE = 0.22;
/** In cells: how far a shadow falls. */
const HEIGHT = { resting: 0.025, inHand: 0.09 };
/** In pixels: between a selected group and its frame. */
const SELECTION_GAP = 4;

export type GameTheme = Pick<Theme, 'neighbour-odd' | 'cut' | 'selection'>;

/** Paints a game. The group in hand has a canvas of its own, so that a drag repaints nothing else. */
export class GamePainter {
  readonly resting = new Layer('resting');
  readonly inHand = new Layer('in-hand');
  private readonly spritesOf = rememberLast(
    (board: CutBoard, picture: Picture) => new Sprites(board, picture),
  );
  /** For each layer, all that its pixels depend on. */
  private readonly painted = new Map<Layer, readonly unknown[]>();

  /** False if some pieces are still blurred from a zoom, and it should be called again in the next frame. */
  paint(player: Player, picture: Picture, theme: GameTheme): boolean {
    const { game, viewport, held, selected, showsPicture } = player;
    const sprites = this.spritesOf(game.scene, picture);
    const repaint = (layer: Layer, inputs: readonly unknown[], draw: () => void): void => {
      const all = [sprites, viewport, theme, devicePixelRatio, ...inputs];
      if (this.painted.get(layer)?.every((input, index) => input === all[index])) return;
      layer.begin(viewport.size, devicePixelRatio);
      draw();
      if (sprites.areSharp) this.painted.set(layer, all);
      else this.painted.delete(layer);
    };

    sprites.beginFrame();
    repaint(this.inHand, [held, held?.group.offset, held?.group.turns, selected], () => {
      if (held) paintGroup(this.inHand.context, held.group, sprites, viewport, HEIGHT.inHand);
      if (selected) this.paintSelection(selected, viewport, theme, held !== undefined);
    });
    repaint(this.resting, [game.inPlay, held, showsPicture], () => {
      this.paintBoard(game.scene, viewport, theme, showsPicture ? picture : undefined);
      for (const group of game.inPlay) {
        if (group !== held?.group) paintGroup(this.resting.context, group, sprites, viewport, HEIGHT.resting);
      }
    });
    return sprites.areSharp;
  }

  private paintBoard(board: CutBoard, { scale, x, y }: Viewport, theme: GameTheme, picture?: Picture): void {
    const { context } = this.resting;
    context.rect(x, y, board.width * scale, board.height * scale);
    this.resting.finish({ fill: theme['neighbour-odd'], stroke: theme.cut, alpha: 0.6 });
    if (!picture) return;
    context.save();
    context.transform(scale, 0, 0, scale, x, y);
    context.globalAlpha = FAINT_PICTURE;
    drawPicture(context, picture, board);
    context.restore();
  }

  private paintSelection(group: Group, viewport: Viewport, theme: GameTheme, isHeld: boolean): void {
    const { left, top, right, bottom } = inPane(boxOnTable(group.box, group), viewport, SELECTION_GAP);
    this.inHand.context.roundRect(left, top, right - left, bottom - top, 6);
    this.inHand.finish({ stroke: theme.selection, width: 2, dash: isHeld ? [5, 5] : [] });
  }
}

/** Every shadow first, so that none falls on a piece of the same group. */
function paintGroup(
  context: CanvasRenderingContext2D,
  group: Group,
  sprites: Sprites,
  viewport: Viewport,
  height: number,
): void {
  const ratio = devicePixelRatio;
  const scale = viewport.scale * ratio;
  const fall = Math.round(clamp(height * scale, 1, 200 * height * ratio));
  const visible = group.pieces.flatMap((piece) => {
    const { left, top, right, bottom } = inPane(boxOnTable(pieceBox(piece), group), viewport, fall);
    const isVisible = right > 0 && bottom > 0 && left < viewport.size.width && top < viewport.size.height;
    if (!isVisible) sprites.release(piece);
    return isVisible ? sprites.get(piece, group.turns, scale) : [];
  });
  // On whole pixels, a sprite is copied and not resampled.
  const x = Math.round(group.offset.x * scale + viewport.x * ratio);
  const y = Math.round(group.offset.y * scale + viewport.y * ratio);
  const copy = ({ canvas, left, top, scale: own }: Sprite, half: number, dx: number, dy: number): void => {
    const [width, zoom] = [canvas.width / 2, scale / own];
    const source = [half * width, 0, width, canvas.height] as const;
    context.drawImage(
      canvas,
      ...source,
      dx + left * zoom,
      dy + top * zoom,
      width * zoom,
      canvas.height * zoom,
    );
  };
  context.resetTransform();
  for (const sprite of visible) copy(sprite, 1, x + Math.ceil(fall / 2), y + fall);
  for (const sprite of visible) copy(sprite, 0, x, y);
  context.scale(ratio, ratio);
}

function inPane({ left, top, right, bottom }: Box, { scale, x, y }: Viewport, margin: number): Box {
  return {
    left: left * scale + x - margin,
    top: top * scale + y - margin,
    right: right * scale + x + margin,
    bottom: bottom * scale + y + margin,
  };
}
