import type { Picture } from '../canvas/layer';
import { rememberLast } from '../canvas/remember-last';
import type { Theme } from '../canvas/theme';
import { clamp } from '../canvas/viewport';
import { contextOf, element } from '../dom';
import type { GameBoard } from './board';
import { boxOnTable } from './group';
import type { Group } from './group';
import type { Player } from './player';
import { SpriteLayer } from './sprite-layer';
import { drawPicture, Sprites } from './sprites';

const FAINT_PICTURE = { opacity: 0.22, side: 1200 };
/** In cells: how far a shadow falls. */
const HEIGHT = { resting: 0.025, inHand: 0.09 };
/** More groups than this go without shadows during a zoom, which halves the work. */
const MOST_SHADOWED = 200;
/** In CSS pixels: between a selected group and its frame. */
const SELECTION_GAP = 4;

export type GameTheme = Pick<Theme, 'neighbour-odd' | 'cut' | 'selection'>;

/** Paints a game. The group in hand has a canvas of its own, so that a drag repaints nothing else. */
export class GamePainter {
  readonly resting = new SpriteLayer('resting');
  readonly inHand = new SpriteLayer('in-hand');
  private readonly spritesOf = rememberLast(
    (board: GameBoard, picture: Picture) => new Sprites(board, picture),
  );
  private readonly faintPictureOf = rememberLast(shrunkPicture);

  /** False if some pieces are still blurred from a zoom, and it should be called again in the next frame. */
  paint(player: Player, picture: Picture, theme: GameTheme): boolean {
    const { game, viewport, held, selected, showsPicture } = player;
    const ratio = devicePixelRatio;
    const scale = viewport.scale * ratio;
    const sprites = this.spritesOf(game.board, picture);
    const origin = { x: Math.round(viewport.x * ratio), y: Math.round(viewport.y * ratio) };
    const frame = { sprites, size: viewport.size, scale, origin };
    const fall = (height: number): number => Math.round(clamp(height * scale, 1, 200 * height * ratio));

    sprites.beginFrame(scale, performance.now());
    this.inHand.paint({
      ...frame,
      groups: held ? [held.group] : [],
      shadows: fall(HEIGHT.inHand),
      // It holds little, so a pan repaints it: that is quicker than scrolling.
      backgroundInputs: [viewport, theme, held, selected, selected?.offset, selected?.turns],
      background: () => selected && this.paintSelection(selected, scale, theme, held !== undefined),
    });
    const skipsShadows = sprites.isZooming && game.inPlay.length > MOST_SHADOWED;
    this.resting.paint({
      ...frame,
      groups: game.inPlay.filter((group) => group !== held?.group),
      shadows: skipsShadows ? 0 : fall(HEIGHT.resting),
      backgroundInputs: [theme, showsPicture],
      background: () => this.paintBoard(game.board, scale, theme, showsPicture ? picture : undefined),
    });
    return !skipsShadows && this.resting.isSharp && this.inHand.isSharp;
  }

  private paintBoard(board: GameBoard, scale: number, theme: GameTheme, picture?: Picture): void {
    const { context } = this.resting;
    const area = [0, 0, board.width * scale, board.height * scale] as const;
    context.roundRect(...area, (board.cornerRadius ?? 0) * scale);
    this.resting.finish({
      fill: theme['neighbour-odd'],
      stroke: theme.cut,
      width: devicePixelRatio,
      alpha: 0.6,
    });
    if (!picture) return;
    context.globalAlpha = FAINT_PICTURE.opacity;
    context.drawImage(this.faintPictureOf(board, picture), ...area);
    context.globalAlpha = 1;
  }

  private paintSelection(group: Group, scale: number, theme: GameTheme, isHeld: boolean): void {
    const { left, top, right, bottom } = boxOnTable(group.box, group);
    const ratio = devicePixelRatio;
    const gap = SELECTION_GAP * ratio;
    const [width, height] = [right - left, bottom - top].map((side) => side * scale + 2 * gap);
    this.inHand.context.roundRect(left * scale - gap, top * scale - gap, width, height, 1.5 * gap);
    this.inHand.finish({ stroke: theme.selection, width: 2 * ratio, dash: isHeld ? [5 * ratio] : [] });
  }
}

/** Shrinking a large picture well takes longer than a frame, so it is done once. */
function shrunkPicture(board: GameBoard, picture: Picture): HTMLCanvasElement {
  const scale = Math.ceil(FAINT_PICTURE.side / Math.max(board.width, board.height));
  const canvas = element('canvas', { width: board.width * scale, height: board.height * scale });
  const context = contextOf(canvas);
  context.scale(scale, scale);
  context.roundRect(0, 0, board.width, board.height, board.cornerRadius);
  context.clip();
  drawPicture(context, picture, board);
  return canvas;
}
