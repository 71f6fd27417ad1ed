import { decimated } from './decimate';
import type { Points } from './polygon';

/** In pixels: a bend that is slighter than this does not show. */
const FINEST_DETAIL = 0.05;

/** A ring as an open line that returns to its start. */
export function closeRing(ring: Points): Points {
  const line = new Float64Array(ring.length + 2);
  line.set(ring);
  line.set(ring.subarray(0, 2), ring.length);
  return line;
}

/** How much of each pixel, from 0 to 255, smooth lines with round ends cover. */
export function strokeLines(
  lines: readonly Points[],
  lineWidth: number,
  width: number,
  height: number,
): Uint8ClampedArray {
  const coverage = new Uint8ClampedArray(width * height);
  const reach = lineWidth / 2 + 0.5;
  const most = 255 * Math.min(1, lineWidth);

  const strokeSegment = (x: number, y: number, dx: number, dy: number): void => {
    const perLengthSquared = 1 / (dx * dx + dy * dy || 1);
    // In each row, only the pixels this close to where the segment passes can be reached.
    const isLevel = Math.abs(dy) < 1e-6;
    const slope = isLevel ? 0 : dx / dy;
    const spread = isLevel ? Infinity : reach * Math.sqrt(1 + slope * slope);
    const left = Math.max(0, Math.min(x, x + dx) - reach);
    const right = Math.min(width, Math.max(x, x + dx) + reach);
    const endRow = Math.min(height, Math.round(Math.max(y, y + dy) + reach));
    for (let row = Math.max(0, Math.round(Math.min(y, y + dy) - reach)); row < endRow; row++) {
      const down = row + 0.5 - y;
      const end = Math.round(Math.min(right, x + down * slope + spread));
      for (let column = Math.round(Math.max(left, x + down * slope - spread)); column < end; column++) {
        const pixel = row * width + column;
        if (coverage[pixel] === 255) continue;
        const across = column + 0.5 - x;
        const share = Math.max(0, Math.min(1, (across * dx + down * dy) * perLengthSquared));
        const distance = Math.sqrt((across - share * dx) ** 2 + (down - share * dy) ** 2);
        coverage[pixel] = Math.max(coverage[pixel], Math.min(most, 255 * (reach - distance)));
      }
    }
  };

  for (const line of lines.map((points) => decimated(points, FINEST_DETAIL))) {
    for (let i = 0; i + 2 < line.length; i += 2) {
      strokeSegment(line[i], line[i + 1], line[i + 2] - line[i], line[i + 3] - line[i + 1]);
    }
  }
  return coverage;
}
