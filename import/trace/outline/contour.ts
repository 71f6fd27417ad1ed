import type { Points } from '../../../core/geometry/polygon';
import { HALF } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import type { Region } from '../bitmap/regions';

/**
 * The region's outer edge, clockwise, with a point between each pixel of ink and each blank beside it,
 * where the coverage passes one half. It never touches itself. Pixel (0, 0) spans 0 to 1.
 */
export function traceContour({ width, height, data }: Plane, region: Region): Points {
  const at = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < width && y < height ? data[y * width + x] : 0;
  const startX = region.runs[0] % width;
  const points: number[] = [];
  // Walk on the ink, heading (dx, dy), with a blank to the left at (dy, -dx).
  let [x, y, dx, dy] = [startX, region.top, 1, 0];
  do {
    const outward = (at(x, y) - (HALF - 0.5)) / (at(x, y) - at(x + dy, y - dx));
    points.push(x + 0.5 + dy * outward, y + 0.5 - dx * outward);
    if (at(x + dx + dy, y + dy - dx) >= HALF) [x, y, dx, dy] = [x + dx + dy, y + dy - dx, dy, -dx];
    else if (at(x + dx, y + dy) >= HALF) [x, y] = [x + dx, y + dy];
    else [dx, dy] = [-dy, dx];
  } while (x !== startX || y !== region.top || dx !== 1);
  return Float64Array.from(points);
}
