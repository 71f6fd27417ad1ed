/** Marks that any tool may paint: the grid, guides and warnings. */
import { vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Point, Points } from '../../../core/geometry/polygon';
import { isInside } from '../../canvas/viewport';
import { nearestHandle } from '../model/handles';
import { ringOf } from '../model/outline';
import { gridStep } from '../model/snapping';
import type { Painter } from '../model/tool';

/** In pixels. */
const MARK_RADIUS = 8;

/** The lines that attract, if snapping is on. */
export function paintGrid({ layer, theme, projection }: Painter): void {
  if (!projection.snapping) return;
  const { width, height } = projection.size;
  const step = gridStep(projection);
  const pixels = step * projection.pixelsPerUnit;
  const corner = projection.toFile({ x: 0, y: 0 });
  const node = projection.toScreen({
    x: Math.round(corner.x / step) * step,
    y: Math.round(corner.y / step) * step,
  });
  // Far from the origin, a double may be too coarse to name a grid line in sight.
  if (!isInside(node, projection.size, pixels)) return;
  const { context } = layer;
  const ratio = devicePixelRatio;
  const sharp = (at: number): number => Math.floor(at * ratio) / ratio;
  context.fillStyle = theme.grid;
  for (let x = node.x; x < width; x += pixels) context.fillRect(sharp(x), 0, 1 / ratio, height);
  for (let y = node.y; y < height; y += pixels) context.fillRect(0, sharp(y), width, 1 / ratio);
}

export function paintGuides(
  { layer, theme, projection }: Painter,
  from: Point,
  guides: readonly Point[],
): void {
  for (const guide of guides) layer.trace(projection.project(ringOf([from, guide])));
  layer.finish({ stroke: theme.guide });
}

/** A ring with a cross in it. */
export function paintCrossings({ layer, theme, projection }: Painter, crossings: Points): void {
  const screen = projection.project(crossings);
  const marked: Point[] = [];
  for (let crossing = 0; crossing < vertexCount(screen); crossing++) {
    const { x, y } = vertexAt(screen, crossing);
    if (nearestHandle(marked, { x, y }, 2 * MARK_RADIUS)) continue;
    marked.push({ x, y });
    layer.circles([{ x, y }], MARK_RADIUS);
    layer.finish({ fill: theme.paper, stroke: theme.warning, width: 2, alpha: 0.9 });
    layer.trace(Float64Array.of(x - 3, y - 3, x + 3, y + 3));
    layer.trace(Float64Array.of(x - 3, y + 3, x + 3, y - 3));
    layer.finish({ stroke: theme.warning, width: 2 });
  }
}

/** A warning triangle. */
export function paintTuckedCorners({ layer, theme, projection }: Painter, places: readonly Point[]): void {
  for (const place of places) {
    const { x, y } = projection.toScreen(place);
    layer.trace(Float64Array.of(x, y - 9, x + 9, y + 7, x - 9, y + 7, x, y - 9));
    layer.finish({ fill: theme.paper, stroke: theme.warning, width: 2, alpha: 0.9 });
    layer.trace(Float64Array.of(x, y - 2.5, x, y + 0.5));
    layer.trace(Float64Array.of(x, y + 3.5, x, y + 3.75));
    layer.finish({ stroke: theme.warning, width: 2 });
  }
}
