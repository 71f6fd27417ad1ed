import type { Point } from '../../core/geometry/polygon';
import type { Viewport } from '../canvas/viewport';

/** In pixels. */
const EDGE = 32;
const STEP = 8;

/**
 * How far to push the table in this frame, so that a piece dragged to the pane's edge can go on to what
 * lies beyond. A piece that was only picked up there pushes nothing.
 */
export function edgeScroll({ frame, size, scale, x, y }: Viewport, start: Point, pointer: Point): Point {
  const along = (from: number, at: number, length: number, first: number, last: number): number => {
    if (at < EDGE && at < from - STEP && first < 0) return STEP;
    return at > length - EDGE && at > from + STEP && last > length ? -STEP : 0;
  };
  return {
    x: along(start.x, pointer.x, size.width, frame.left * scale + x, frame.right * scale + x),
    y: along(start.y, pointer.y, size.height, frame.top * scale + y, frame.bottom * scale + y),
  };
}
