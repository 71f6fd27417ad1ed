import { toPoints } from '../../../core/geometry/polygon';
import type { Box, Point, Points } from '../../../core/geometry/polygon';
import { closeRing } from '../../../core/geometry/stroke';
import type { TraceSettings } from '../../../import/settings';
import { boxBetween, cornersOf } from '../../canvas/viewport';
import type { Painter } from '../model/interaction';
import { paintFrame } from '../paint/handles';
import type { MarkKind } from './pointing';

/** In pixels. */
export const MARK_RADIUS = 7;
const CROSSHAIR = { gap: 4, length: 14 };

/** Marks lie on the user's picture, so their colours do not follow the theme. A plus or minus also tells them apart. */
const MARK_COLOURS: Record<MarkKind, string> = { keep: '#107c41', drop: '#c4262e' };

export function paintPointing(
  painter: Painter,
  { crop, keep = [], drop = [] }: TraceSettings,
  picture: Box,
): void {
  const { layer, projection } = painter;
  if (crop) {
    const [outer, inner] = [picture, crop].map((box) =>
      cornersOf(box).map((corner) => projection.toScreen(corner)),
    );
    // Wound the other way, the box is a hole in the shade.
    for (const ring of [outer, inner.toReversed()]) layer.trace(toPoints([...ring, ring[0]]));
    layer.finish({ fill: 'black', alpha: 0.45 });
    paintFrame(painter, boxBetween(inner[0], inner[2]), inner);
  }
  for (const point of keep) paintMark(painter, 'keep', projection.toScreen(point));
  for (const point of drop) paintMark(painter, 'drop', projection.toScreen(point));
}

/** A light line on a dark one shows on any picture. */
export function paintOutline({ layer, theme, projection }: Painter, points: Points): void {
  const ring = closeRing(projection.project(points));
  for (const paint of [
    { fill: theme.piece, alpha: 0.2 },
    { stroke: 'black', width: 4 },
    { stroke: theme.piece, width: 2 },
  ]) {
    layer.trace(ring);
    layer.finish(paint);
  }
}

/** Tints what a click would add to the outline, and what it would remove. */
export function paintChange({ layer, projection }: Painter, before: Points, after: Points): void {
  const { context, canvas } = layer;
  const tint = (kind: MarkKind, inside: Points, outside: Points): void => {
    context.save();
    context.rect(0, 0, canvas.clientWidth, canvas.clientHeight);
    layer.trace(closeRing(projection.project(outside)));
    context.clip('evenodd');
    context.beginPath();
    layer.trace(closeRing(projection.project(inside)));
    layer.finish({ fill: MARK_COLOURS[kind], alpha: 0.55 });
    context.restore();
  };
  tint('keep', after, before);
  tint('drop', before, after);
}

/** Where the keyboard aims. */
export function paintCrosshair({ layer }: Painter, { x, y }: Point): void {
  const { gap, length } = CROSSHAIR;
  const arms = [1, -1].flatMap((sign) => [
    Float64Array.of(x + sign * gap, y, x + sign * length, y),
    Float64Array.of(x, y + sign * gap, x, y + sign * length),
  ]);
  layer.strokeEach(arms, { stroke: 'black', width: 4 });
  layer.strokeEach(arms, { stroke: 'white', width: 1.5 });
}

function paintMark({ layer }: Painter, kind: MarkKind, { x, y }: Point): void {
  const arm = MARK_RADIUS / 2;
  layer.circles([{ x, y }], MARK_RADIUS);
  layer.finish({ fill: MARK_COLOURS[kind], stroke: 'white', width: 1.25 });
  layer.trace(Float64Array.of(x - arm, y, x + arm, y));
  if (kind === 'keep') layer.trace(Float64Array.of(x, y - arm, x, y + arm));
  layer.finish({ stroke: 'white', width: 1.5 });
}
