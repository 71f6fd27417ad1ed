/** Marks that any tool may paint: the grid, guides and warnings. */
import { interpolate } from '../../../core/geometry/distances';
import { toPoints, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Point, Points } from '../../../core/geometry/polygon';
import type { ThinPart } from '../../../core/puzzle/thin-parts';
import { isInside } from '../../canvas/viewport';
import { nearestHandle } from '../model/handles';
import type { MirrorLine } from '../../../core/edit/mirror';
import { gridStep } from '../model/snapping';
import type { Painter } from '../model/interaction';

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
  for (const guide of guides) layer.trace(projection.project(toPoints([from, guide])));
  layer.finish({ stroke: theme.guide });
}

/** Across the whole pane. */
export function paintAxis({ layer, theme, projection }: Painter, axis: MirrorLine): void {
  const { width, height } = projection.size;
  const ends = [
    { x: 0, y: 0 },
    { x: width, y: height },
  ].map((corner) => axis.project(projection.toFile(corner)));
  layer.strokeEach([projection.project(toPoints(ends))], { stroke: theme.guide, dash: [8, 5] });
}

/** An open ring round the place, which stays in sight, with a line across the gap. */
export function paintThinParts({ layer, theme, projection }: Painter, parts: readonly ThinPart[]): void {
  for (const part of parts) {
    const [from, to] = [part.from, part.to].map((end) => projection.toScreen(end));
    const radius = MARK_RADIUS + 3 + Math.hypot(to.x - from.x, to.y - from.y) / 2;
    for (const paint of [
      { stroke: theme.paper, width: 4.5, alpha: 0.8 },
      { stroke: theme.thin, width: 2 },
    ]) {
      layer.circles([interpolate(from, to, 0.5)], radius);
      layer.finish(paint);
    }
    layer.strokeEach([toPoints([from, to])], { stroke: theme.thin, width: 2 });
  }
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
