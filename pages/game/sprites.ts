import { cropToFill } from '../../core/geometry/resample';
import { decimated } from '../../core/geometry/decimate';
import type { Picture } from '../canvas/layer';
import { clamp } from '../canvas/viewport';
import { contextOf, element } from '../dom';
import { pieceBox } from './board';
import type { GameBoard, GamePiece } from './board';
import { turnBox } from './group';

/** Device pixels to a cell. A closer view enlarges the sprite. */
const GREATEST_SCALE = 1200;
/** What the sprites of all pieces may cover together, in pixels, and still be kept out of sight. */
const KEPT_PIXELS = 3e6;
/** In milliseconds: how long a zoom must rest before sprites are painted for it. */
const ZOOM_PAUSE = 150;
const REPAINTS_PER_FRAME = 60;

/** A piece as pixels: its face in the left half of the canvas, and its shadow in the right. */
export interface Sprite {
  readonly canvas: HTMLCanvasElement;
  /** Device pixels to a cell. */
  readonly scale: number;
  readonly turns: number;
  /** In whole pixels from the turned board's origin, so that joined pieces meet exactly. */
  readonly left: number;
  readonly top: number;
}

/** Paints each piece once for each zoom. */
export class Sprites {
  isZooming = false;
  private readonly sprites = new Map<GamePiece, Sprite>();
  private lastZoom: { readonly scale: number; readonly time: number } | undefined;
  private repaintsLeft = 0;

  constructor(
    readonly board: GameBoard,
    private readonly picture: Picture,
  ) {}

  /** Whether this frame may still paint a blurred sprite anew. */
  get canSharpen(): boolean {
    return this.repaintsLeft > 0;
  }

  beginFrame(scale: number, now: number): void {
    if (scale !== this.lastZoom?.scale) this.lastZoom = { scale, time: this.lastZoom ? now : -Infinity };
    this.isZooming = now - this.lastZoom.time < ZOOM_PAUSE;
    this.repaintsLeft = this.isZooming ? 0 : REPAINTS_PER_FRAME;
  }

  isSharp(sprite: Sprite, shownScale: number): boolean {
    return sprite.scale === Math.min(shownScale, GREATEST_SCALE);
  }

  get(piece: GamePiece, turns: number, shownScale: number): Sprite {
    const known = this.sprites.get(piece);
    if (known?.turns === turns && (this.isSharp(known, shownScale) || !this.canSharpen)) return known;
    const sprite = this.paint(piece, turns, Math.min(shownScale, GREATEST_SCALE));
    this.repaintsLeft--;
    this.sprites.set(piece, sprite);
    return sprite;
  }

  /** The piece is out of sight. */
  release(piece: GamePiece): void {
    const scale = this.sprites.get(piece)?.scale ?? 0;
    if (scale ** 2 * this.board.pieces.length > KEPT_PIXELS) this.sprites.delete(piece);
  }

  private paint(piece: GamePiece, turns: number, scale: number): Sprite {
    const box = turnBox(pieceBox(piece), turns);
    const [left, top] = [box.left, box.top].map((side) => Math.floor(side * scale) - 1);
    const width = Math.ceil(box.right * scale) + 1 - left;
    const height = Math.ceil(box.bottom * scale) + 1 - top;
    const canvas = element('canvas', { width: 2 * width, height });
    const context = contextOf(canvas);
    const path = pathOf(piece, 0.5 / scale);
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) => scale * Math.round(ratio((turns * Math.PI) / 2)));
    const shiftBy = (x: number, y: number): void =>
      context.setTransform(cos, sin, -sin, cos, x - left, y - top);
    const stroke = (colour: string, pixels: number, shift = 0): void => {
      shiftBy(shift, shift);
      context.strokeStyle = colour;
      context.lineWidth = pixels / scale;
      context.stroke(path);
    };

    shiftBy(0, 0);
    context.fillStyle = 'white';
    context.fill(path, 'evenodd');
    // All else stays within the piece, so no neighbour paints over it.
    context.globalCompositeOperation = 'source-atop';
    drawPicture(context, this.picture, this.board);
    context.lineJoin = 'bevel';
    // A bevel, lit from the top-left. It also shows a dark piece on a dark table.
    const bevel = clamp(scale / 110, 0.45, 5);
    stroke('rgb(255 255 255 / 0.4)', 2 * bevel, bevel);
    stroke('rgb(0 0 0 / 0.25)', 2 * bevel, -bevel);
    if (piece.fun) stroke('rgb(255 255 255 / 0.9)', 7 * bevel);
    stroke('rgb(20 16 32 / 0.55)', 1.4 * bevel);

    context.globalCompositeOperation = 'source-over';
    shiftBy(width, 0);
    context.fillStyle = 'rgb(0 0 0 / 0.4)';
    context.fill(path, 'evenodd');
    return { canvas, scale, turns, left, top };
  }
}

/** Cropped to fill the board, in a context whose unit is a cell. */
export function drawPicture(context: CanvasRenderingContext2D, picture: Picture, board: GameBoard): void {
  const { left, top, right, bottom } = cropToFill(picture, board.width, board.height);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(picture, left, top, right - left, bottom - top, 0, 0, board.width, board.height);
}

function pathOf(piece: GamePiece, finestDetail: number): Path2D {
  const path = new Path2D();
  const points = decimated(piece.points, finestDetail / 2);
  for (let i = 0; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
  path.closePath();
  return path;
}
