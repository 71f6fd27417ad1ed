import { cropToFill } from '../../core/geometry/resample';
import { thinLine } from '../../core/geometry/stroke';
import type { Piece } from '../../core/puzzle/cut';
import type { Scene } from '../../core/puzzle/scene';
import { rememberLast } from '../canvas/remember-last';
import { clamp } from '../canvas/viewport';
import type { Viewport } from '../canvas/viewport';
import type { Picture } from '../canvas/layer';
import { Layer } from '../canvas/layer';
import type { Theme } from '../canvas/theme';
import type { Game, Group } from './game';
import type { Player } from './player';

/** In cells: detail finer than this is left out of a piece's path. */
const FINEST_DETAIL = 0.002;
const SHADOW = 'rgb(0 0 0 / 0.35)';

interface GameStyle {
  readonly picture: Picture;
  readonly theme: Theme;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
}

/** Paints a game. The group in hand has a canvas of its own, so that a drag repaints nothing else. */
export class GamePainter {
  readonly resting = new Layer('resting');
  readonly inHand = new Layer('in-hand');
  private readonly paths = new WeakMap<readonly Piece[], Omit<GroupPaths, 'offset'>>();
  private readonly styleOf = rememberLast((picture: Picture, theme: Theme, ratio: number): GameStyle => ({
    picture,
    theme,
    ratio,
  }));

  paint({ game, viewport, held, selected }: Player, picture: Picture, theme: Theme): void {
    const style = this.styleOf(picture, theme, devicePixelRatio);
    this.paintResting(game, game.groups, held?.group, viewport, style);

    const context = this.inHand.begin(viewport.size, style.ratio);
    if (held) paintGroups(context, game.scene, [this.pathsOf(held.group)], viewport, style, 5);
    if (!selected) return;
    const { box, offset } = selected;
    const { scale, x, y } = viewport;
    const left = (box.left + offset.x) * scale + x;
    const top = (box.top + offset.y) * scale + y;
    context.roundRect(
      left - 4,
      top - 4,
      (box.right - box.left) * scale + 8,
      (box.bottom - box.top) * scale + 8,
      6,
    );
    this.inHand.finish({ stroke: theme.selection, width: 2, dash: held ? [5, 5] : [] });
  }

  private readonly paintResting = rememberLast(
    (
      { scene }: Game,
      groups: readonly Group[],
      held: Group | undefined,
      viewport: Viewport,
      style: GameStyle,
    ) => {
      const { scale, x, y, size } = viewport;
      const context = this.resting.begin(size, style.ratio);
      context.rect(x, y, scene.width * scale, scene.height * scale);
      this.resting.finish({ fill: style.theme['neighbour-odd'], stroke: style.theme.cut, alpha: 0.6 });
      const shapes = groups.filter((group) => group !== held).map((group) => this.pathsOf(group));
      paintGroups(context, scene, shapes, viewport, style, 1.5);
    },
  );

  private pathsOf({ pieces, offset }: Group): GroupPaths {
    const paths = this.paths.get(pieces) ?? {
      path: pathOf(pieces),
      funPath: pathOf(pieces.filter(({ fun }) => fun)),
    };
    this.paths.set(pieces, paths);
    return { ...paths, offset };
  }
}

function pathOf(pieces: readonly Piece[]): Path2D {
  const path = new Path2D();
  for (const piece of pieces) {
    const points = thinLine(piece.points, FINEST_DETAIL);
    path.moveTo(points[0], points[1]);
    for (let i = 2; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
    path.closePath();
  }
  return path;
}

/** A group's outlines, in cells. */
interface GroupPaths extends Pick<Group, 'offset'> {
  readonly path: Path2D;
  /** Empty unless the group has the fun piece. */
  readonly funPath: Path2D;
}

/** `height` is how far the shadows fall, in pixels. */
function paintGroups(
  context: CanvasRenderingContext2D,
  scene: Scene,
  shapes: readonly GroupPaths[],
  { scale, x, y }: Viewport,
  { picture }: GameStyle,
  height: number,
): void {
  const crop = cropToFill(picture, scene.width, scene.height);
  const pattern = context.createPattern(picture, 'no-repeat');
  pattern?.setTransform(
    new DOMMatrix().scale(scene.width / (crop.right - crop.left)).translate(-crop.left, -crop.top),
  );
  const lineWidth = clamp(scale / 70, 0.5, 1.2) / scale;
  const fill = (path: Path2D, style: string | CanvasPattern): void => {
    context.fillStyle = style;
    context.fill(path, 'evenodd');
  };
  const stroke = (path: Path2D, style: string, widths: number): void => {
    context.strokeStyle = style;
    context.lineWidth = widths * lineWidth;
    context.stroke(path);
  };

  context.imageSmoothingQuality = 'medium';
  for (const { path, funPath, offset } of shapes) {
    context.save();
    context.translate(offset.x * scale + x + height / 2, offset.y * scale + y + height);
    context.scale(scale, scale);
    fill(path, SHADOW);
    context.translate(-height / 2 / scale, -height / scale);
    // The light rim shows a dark piece on a dark table.
    stroke(path, 'rgb(255 255 255 / 0.35)', 2.6);
    fill(path, 'white');
    if (pattern) fill(path, pattern);
    stroke(path, 'rgb(20 16 32 / 0.6)', 1);
    stroke(funPath, 'rgb(255 255 255 / 0.85)', 3);
    stroke(funPath, 'rgb(20 16 32)', 1);
    context.restore();
  }
}
