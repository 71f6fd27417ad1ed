import type { Pixels } from '../../core/geometry/pixels';
import { boundingBox, longerSide } from '../../core/geometry/polygon';
import type { Box, Point, Points } from '../../core/geometry/polygon';

/** The longer side, in pixels, at which a drawing is traced. */
export const RESOLUTION = 720;

/** A picture that can be looked at closely, whatever file it came from. */
export interface Drawing {
  /** The page, in the drawing's own units. */
  readonly box: Box;
  /** How far its pixels can be trusted. */
  readonly fidelity: 'vector' | 'lossless' | 'lossy';
  /** Shows about this region, with about this many pixels on the longer side if the drawing has them. */
  draw(region: Box, longerSide: number): Rendering;
}

export interface Rendering extends Pixels {
  /** Exactly what the pixels cover, in the drawing's units. */
  readonly box: Box;
}

/** From the rendering's pixels to the drawing's units. */
export function toDrawing({ box, width, height }: Rendering, points: Points): Points {
  return points.map((value, i) =>
    i % 2
      ? box.top + ((box.bottom - box.top) * value) / height
      : box.left + ((box.right - box.left) * value) / width,
  );
}

export function toPixels({ box, width, height }: Rendering, points: Points): Points {
  return points.map((value, i) =>
    i % 2
      ? ((value - box.top) * height) / (box.bottom - box.top)
      : ((value - box.left) * width) / (box.right - box.left),
  );
}

export function pointToPixels(rendering: Rendering, point: Point): Point {
  const [x, y] = toPixels(rendering, Float64Array.of(point.x, point.y));
  return { x, y };
}

export function boxToPixels(rendering: Rendering, { left, top, right, bottom }: Box): Box {
  return boundingBox(toPixels(rendering, Float64Array.of(left, top, right, bottom)));
}

export function boxToDrawing(rendering: Rendering, { left, top, right, bottom }: Box): Box {
  return boundingBox(toDrawing(rendering, Float64Array.of(left, top, right, bottom)));
}

/** In the drawing's units. */
export function pixelSizeOf({ box, width, height }: Rendering): number {
  return longerSide(box) / Math.max(width, height);
}
