import { toPoints } from '../../../../core/geometry/polygon';
import type { Point } from '../../../../core/geometry/polygon';
import type { Painter } from '../../model/interaction';
import { HANDLE_RADIUS } from '../../paint/handles';
import { paintGuides } from '../../paint/marks';
import type { Sketch } from './sketch';

/** In the file's units. It has a light rim, so that it shows on any picture. */
export function paintLine(
  { layer, theme, projection }: Painter,
  points: readonly Point[],
  dash?: number[],
): void {
  if (points.length < 2) return;
  const line = [projection.project(toPoints(points))];
  layer.strokeEach(line, { stroke: theme.handle, width: dash ? 2 : 4, alpha: 0.7, dash });
  layer.strokeEach(line, { stroke: theme.selection, width: dash ? 1 : 2, dash });
}

/** The anchors, round where smooth and square where sharp, the tip, and the stroke under way. */
export function paintSketch(painter: Painter, { anchors, tip, stroke }: Sketch): void {
  const { layer, theme, projection } = painter;
  if (tip) paintGuides(painter, tip.point, tip.guides);
  if (stroke) layer.strokeEach([toPoints(stroke)], { stroke: theme.selection, width: 2 });
  anchors.forEach((anchor, index) => {
    const { x, y } = projection.toScreen(anchor);
    const radius = index === 0 ? HANDLE_RADIUS.selected : HANDLE_RADIUS.plain + 0.5;
    if (anchor.smooth) layer.circles([{ x, y }], radius);
    else layer.context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    layer.finish({ fill: theme.handle, stroke: theme.selection, width: 1.5 });
  });
  if (tip) layer.circles([projection.toScreen(tip.point)], HANDLE_RADIUS.plain);
  layer.finish({ fill: theme.selection });
}
