/** Leaves out of lines what the pixels cannot show. */
import type { Points } from '../../core/geometry/polygon';
import type { Outline } from '../../core/puzzle/scene';
import { mapCorners } from '../../core/template/corners';
import type { Size } from './viewport';

/** In pixels: how far outside the pane a stroke may still show. */
const BLEED = 8;
/** In tolerances: how close a tooth must lie to the one before to add nothing. */
const RETRACE = 4;

/**
 * A line on the screen, without the points that the pixels cannot show: those within `tolerance`
 * of a straight run, and those in a stretch that stays beyond one side of the pane. Its ends stay.
 */
export function visibleLine(line: Points, { width, height }: Size, tolerance: number): Points {
  if (line.length <= 4) return line;
  const sidesOf = (i: number): number =>
    (line[i] < -BLEED ? 1 : line[i] > width + BLEED ? 2 : 0) |
    (line[i + 1] < -BLEED ? 4 : line[i + 1] > height + BLEED ? 8 : 0);

  const kept = [line[0], line[1]];
  for (let start = 0; start < line.length - 2;) {
    let end = start;
    for (let sides = sidesOf(start); end < line.length - 2; end += 2) {
      sides &= sidesOf(end + 2);
      if (sides === 0) break;
    }
    start = end > start ? end : endOfStraightRun(line, start, line.length - 2, tolerance);
    kept.push(line[start], line[start + 1]);
  }
  return Float64Array.from(kept);
}

/**
 * A stand-in for a dense outline, quick enough to cut anew in each frame. It keeps the corners, and
 * drops points on a straight run and teeth that only retrace the tooth before them.
 */
export function coarsen({ points, corners }: Outline, tolerance: number): Outline {
  const kept = [points[0], points[1]];
  const isBeside = (at: number, back: number): boolean =>
    Math.abs(points[at] - kept[kept.length - back]) +
      Math.abs(points[at + 1] - kept[kept.length - back + 1]) <
    RETRACE * tolerance;

  const newVertices = new Map<number, number>();
  let at = 0;
  for (const stop of [...(corners ?? []), points.length / 2 - 1].sort((a, b) => a - b)) {
    while (at < 2 * stop) {
      const end = endOfStraightRun(points, at, 2 * stop, tolerance);
      if (end + 2 < 2 * stop && kept.length >= 4 && isBeside(end, 4) && isBeside(end + 2, 2)) {
        at = end + 2;
      } else {
        at = end;
        kept.push(points[at], points[at + 1]);
      }
    }
    newVertices.set(stop, kept.length / 2 - 1);
  }
  return {
    points: Float64Array.from(kept),
    corners: corners && mapCorners(corners, (vertex) => newVertices.get(vertex) ?? vertex),
  };
}

/** The run follows the first point that leaves the start's pixel, while it keeps close and goes on. */
function endOfStraightRun(line: Points, start: number, last: number, tolerance: number): number {
  let alongX = 0;
  let alongY = 0;
  let reach = 0;
  let end = start + 2;
  for (let i = end; i <= last; end = i, i += 2) {
    const x = line[i] - line[start];
    const y = line[i + 1] - line[start + 1];
    if (reach === 0) {
      const length = Math.sqrt(x * x + y * y);
      if (length > 2 * tolerance) [alongX, alongY, reach] = [x / length, y / length, length];
    } else {
      const along = x * alongX + y * alongY;
      if (along < reach - tolerance || Math.abs(x * alongY - y * alongX) > tolerance) break;
      reach = Math.max(reach, along);
    }
  }
  return end;
}
