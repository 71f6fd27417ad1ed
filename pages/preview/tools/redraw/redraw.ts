/** A stretch of the outline, drawn anew. */
import type { Anchor } from '../../../../core/geometry/curve';
import { resampleLine, SAMPLE_SPACING } from '../../../../core/geometry/freehand';
import {
  boundingBox,
  distance,
  longerSide,
  toPoints,
  vertexAt,
  vertexCount,
} from '../../../../core/geometry/polygon';
import type { Point, Points } from '../../../../core/geometry/polygon';
import { nearestOnRing, redrawRing } from '../../../../core/geometry/redraw';
import { curveVertices } from '../../model/curves';
import type { MirrorLine } from '../../model/mirror';
import { CURVE_PRECISION, roundToPixel } from '../../model/precision';
import type { Projection } from '../../model/projection';
import { JOIN_REACH } from '../sketch';

/** In pixels: a line that ends this near a vertex ends on it, and so leaves no sliver of an edge. */
const VERTEX_REACH = 4;
/** In pixels: how far a stroke may start before it meets the outline, or run on after. */
const LONGEST_TAIL = 48;

/** The nearest place on the outline, if it is within so many pixels. */
export function ontoOutline(
  outline: Points,
  point: Point,
  projection: Projection,
  reach: number,
): Point | undefined {
  const { x, y, position } = nearestOnRing(outline, point);
  const pixelsTo = (other: Point): number => distance({ x, y }, other) * projection.pixelsPerUnit;
  if (!(pixelsTo(point) <= reach)) return undefined;
  const vertex = vertexAt(outline, Math.round(position) % vertexCount(outline));
  return pixelsTo(vertex) <= VERTEX_REACH ? vertex : roundToPixel({ x, y }, projection, CURVE_PRECISION);
}

/** The stroke from where it leaves the outline, all on the screen. Undefined if it starts too far from that. */
export function fromOutline(stroke: readonly Point[], screen: Points): Point[] | undefined {
  const samples = resampleLine(stroke, 'open');
  const tail = samples.slice(0, Math.ceil(Math.min(LONGEST_TAIL / SAMPLE_SPACING, samples.length / 3)));
  // Of the samples that touch the outline, the last is where the stroke leaves it.
  const gaps = tail.map((sample) =>
    Math.max(SAMPLE_SPACING, distance(sample, nearestOnRing(screen, sample))),
  );
  const least = Math.min(...gaps);
  return least <= JOIN_REACH ? samples.slice(gaps.lastIndexOf(least)) : undefined;
}

export function lineThrough(anchors: readonly Anchor[], outline: Points): Point[] {
  return curveVertices(anchors, 'open', longerSide(boundingBox(outline))).flat();
}

/** The outline with the line in place of a stretch, and its reflection in place of another. Or why not. */
export function redrawn(
  outline: Points,
  line: readonly Point[],
  projection: Projection,
  axis: MirrorLine | undefined,
): Points | string {
  const spliced = (ring: Points, points: readonly Point[], reach: number): Points | undefined => {
    const [start, end] = [points[0], points[points.length - 1]].map((point) =>
      ontoOutline(ring, point, projection, reach),
    );
    return start && end && distance(start, end) > 0
      ? redrawRing(ring, toPoints([start, ...points.slice(1, -1), end]))
      : undefined;
  };
  const once = spliced(outline, line, JOIN_REACH);
  if (!once) return 'The line must start and end on the outline, in two different places.';
  if (!axis) return once;
  const isClear = (point: Point): boolean => axis.distanceTo(point) * projection.pixelsPerUnit > VERTEX_REACH;
  if (new Set(line.filter(isClear).map((point) => axis.sideOf(point))).size > 1) {
    return 'With Mirror on, keep to one side of the pink line.';
  }
  const reflection = line.map((point) => axis.reflect(point));
  return spliced(once, reflection, VERTEX_REACH) ?? once;
}
