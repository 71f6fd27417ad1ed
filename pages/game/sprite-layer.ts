import type { Box, Point } from '../../core/geometry/polygon';
import { Layer } from '../canvas/layer';
import type { Size } from '../canvas/viewport';
import { neighboursOf, overlap, pieceBox } from './board';
import { boxOnTable } from './group';
import type { Group, Pose } from './group';
import type { Sprite, Sprites } from './sprites';

/** With more changes than this, painting everything is quicker. */
const MOST_REGIONS = 8;

/** All that a layer shows. Lengths are in device pixels. */
export interface SpriteFrame {
  readonly sprites: Sprites;
  /** The pane's, in CSS pixels. */
  readonly size: Size;
  /** To a cell. */
  readonly scale: number;
  /** Of the board. Whole, so that a pan moves every pixel alike. */
  readonly origin: Point;
  /** From the bottom up. */
  readonly groups: readonly Group[];
  /** How far they fall. 0 for none. */
  readonly shadows: number;
  /** Paints what lies under the groups, from the board's origin. */
  readonly background: (context: CanvasRenderingContext2D) => void;
  /** All that the background depends on, besides the scale. */
  readonly backgroundInputs: readonly unknown[];
}

/** How a group was painted. */
interface PaintedGroup extends Pose {
  readonly below: Group | undefined;
}

/** A canvas of groups that repaints only what has changed, and scrolls the rest. */
export class SpriteLayer extends Layer {
  private inputs: readonly unknown[] = [];
  private origin: Point = { x: 0, y: 0 };
  private painted = new Map<Group, PaintedGroup>();
  private hasBlurredSprites = false;

  get isSharp(): boolean {
    return !this.hasBlurredSprites;
  }

  paint(frame: SpriteFrame): void {
    const { sprites, size, scale, origin, groups, shadows, backgroundInputs } = frame;
    const inputs = [sprites, size, devicePixelRatio, scale, shadows, ...backgroundInputs];
    const changed = this.changedBoxes(frame);
    const shift = { x: origin.x - this.origin.x, y: origin.y - this.origin.y };
    const isReusable =
      inputs.every((input, index) => input === this.inputs[index]) &&
      changed.length <= MOST_REGIONS &&
      !(this.hasBlurredSprites && sprites.canSharpen);
    if (isReusable) {
      for (const region of [...this.scroll(shift), ...changed]) this.paintRegion(frame, region);
    } else {
      this.begin(size, devicePixelRatio);
      this.hasBlurredSprites = false;
      this.paintRegion(frame, this.whole);
    }
    this.inputs = inputs;
    this.origin = origin;
    this.painted = new Map(
      groups.map((group, index) => [
        group,
        { turns: group.turns, offset: group.offset, below: groups[index - 1] },
      ]),
    );
    this.canvas.ariaBusy = this.hasBlurredSprites ? 'true' : null;
  }

  private get whole(): Box {
    return { left: 0, top: 0, right: this.canvas.width, bottom: this.canvas.height };
  }

  /** Where each group that has moved, come or gone was, and where it is. */
  private changedBoxes(frame: SpriteFrame): Box[] {
    const gone = new Map(this.painted);
    const come = frame.groups.filter((group, index) => {
      const old = gone.get(group);
      const isSame = old?.offset === group.offset && old.turns === group.turns;
      return !(isSame && old.below === frame.groups[index - 1] && gone.delete(group));
    });
    return [...gone, ...come.map((group) => [group, group] as const)].map(([{ box }, pose]) =>
      pixelsOf(box, pose, frame),
    );
  }

  /** Gives the strips that come into sight. */
  private scroll({ x, y }: Point): Box[] {
    if (x === 0 && y === 0) return [];
    const { context, canvas, whole } = this;
    context.save();
    context.resetTransform();
    context.globalCompositeOperation = 'copy';
    context.drawImage(canvas, x, y);
    context.restore();
    return [
      x > 0 ? { ...whole, right: x } : { ...whole, left: whole.right + x },
      y > 0 ? { ...whole, bottom: y } : { ...whole, top: whole.bottom + y },
    ];
  }

  private paintRegion(frame: SpriteFrame, region: Box): void {
    const { context } = this;
    const area = [region.left, region.top, region.right - region.left, region.bottom - region.top] as const;
    context.save();
    context.resetTransform();
    context.rect(...area);
    context.clip();
    context.beginPath();
    context.clearRect(...area);
    context.translate(frame.origin.x, frame.origin.y);
    frame.background(context);
    for (const group of frame.groups) this.paintGroup(group, frame, region);
    context.restore();
  }

  /** Every shadow first, so that none falls on a piece of the same group. */
  private paintGroup(group: Group, frame: SpriteFrame, region: Box): void {
    const { sprites, scale, shadows } = frame;
    const shown = group.pieces.flatMap((piece) => {
      const pixels = pixelsOf(pieceBox(piece), group, frame);
      if (!overlap(pixels, this.whole)) sprites.release(piece);
      else if (overlap(pixels, region)) return { piece, sprite: sprites.get(piece, group.turns, scale) };
      return [];
    });
    const [x, y] = [Math.round(group.offset.x * scale), Math.round(group.offset.y * scale)];
    const copy = (sprite: Sprite, half: 0 | 1, fall: number): void => {
      const { canvas, left, top } = sprite;
      const [width, height, zoom] = [canvas.width / 2, canvas.height, scale / sprite.scale];
      const [toX, toY] = [x + Math.ceil(fall / 2) + left * zoom, y + fall + top * zoom];
      this.context.drawImage(canvas, half * width, 0, width, height, toX, toY, width * zoom, height * zoom);
      this.hasBlurredSprites ||= !sprites.isSharp(sprite, scale);
    };
    const joined = new Set<unknown>(group.pieces);
    for (const { piece, sprite } of shadows > 0 ? shown : []) {
      // The shadow of a piece that has all its neighbours lies under them.
      const isEnclosed =
        joined.size > 1 && neighboursOf(piece, sprites.board).every((one) => joined.has(one));
      if (!isEnclosed) copy(sprite, 1, shadows);
    }
    for (const { sprite } of shown) copy(sprite, 0, 0);
  }
}

/** Whole pixels that hold a box of the finished puzzle and its shadow. */
function pixelsOf(box: Box, pose: Pose, { scale, origin, shadows }: SpriteFrame): Box {
  const { left, top, right, bottom } = boxOnTable(box, pose);
  // An enlarged sprite's soft edge grows with it.
  const margin = 2 + Math.ceil(scale / 10);
  return {
    left: Math.floor(left * scale) + origin.x - margin,
    top: Math.floor(top * scale) + origin.y - margin,
    right: Math.ceil(right * scale) + origin.x + margin + shadows,
    bottom: Math.ceil(bottom * scale) + origin.y + margin + shadows,
  };
}
