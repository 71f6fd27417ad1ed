/** Leaves out of lines what the pixels cannot show. */
import { decimate } from '../../core/geometry/decimate';
import { pickVertices } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import type { Outline } from '../../core/puzzle/scene';
import { mapCorners } from '../../core/template/corners';
import type { Size } from './viewport';

/** In pixels: how far outside the pane a stroke may still show. */
const BLEED = 8;
/** In tolerances: how close a tooth must lie to the one before to add nothing. */
const RETRACE = 4;

/** A line on the screen, with each stretch that stays beyond one side of the pane cut short to its ends. */
export function withoutOffscreen(line: Points, { width, height }: Size): Points {
  const sidesOf = (i: number): number =>
    (line[i] < -BLEED ? 1 : line[i] > width + BLEED ? 2 : 0) |
    (line[i + 1] < -BLEED ? 4 : line[i + 1] > height + BLEED ? 8 : 0);

  const kept = new Float64Array(line.length);
  let length = 0;
  for (let i = 0, sides = 0; i < line.length; i += 2) {
    if (sides !== 0 && i + 2 < line.length && (sides &= sidesOf(i) & sidesOf(i + 2)) !== 0) continue;
    kept[length++] = line[i];
    kept[length++] = line[i + 1];
    sides = sidesOf(i);
  }
  return kept.subarray(0, length);
}

/**
 * A stand-in for a dense outline, quick enough to cut anew in each frame. It is decimated, and has no teeth
 * that only retrace the tooth before them.
 */
export function draftOutline({ points, corners }: Outline, tolerance: number): Outline {
  const vertices = decimate(points, tolerance, corners ?? []);
  const kept: number[] = [];
  const retraces = (vertex: number, earlier: number): boolean =>
    !corners?.includes(vertex) &&
    Math.abs(points[2 * vertex] - points[2 * earlier]) +
      Math.abs(points[2 * vertex + 1] - points[2 * earlier + 1]) <
      RETRACE * tolerance;
  for (let i = 0; i < vertices.length; i++) {
    const last = kept.length - 1;
    const isTooth = last > 0 && i + 2 < vertices.length;
    if (isTooth && retraces(vertices[i], kept[last - 1]) && retraces(vertices[i + 1], kept[last])) i++;
    else kept.push(vertices[i]);
  }
  return {
    points: pickVertices(points, kept),
    corners: corners && mapCorners(corners, (vertex) => kept.indexOf(vertex)),
  };
}
