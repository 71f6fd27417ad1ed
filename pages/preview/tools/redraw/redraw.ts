/** A stretch of the outline, drawn anew. */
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
import { CURVE_PRECISION, roundToPixel } from '../../model/precision';
import type { Projection } from '../../model/projection';
import { curveVertices, withMagneticVertices } from '../sketch/line';
import type { SketchAnchor } from '../sketch/line';
import { JOIN_REACH } from '../sketch/sketch';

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

export function lineThrough(anchors: readonly SketchAnchor[], outline: Points): Point[] {
  return curveVertices(withMagneticVertices(anchors), 'open', longerSide(boundingBox(outline))).flat();
}

/** The outline with the line in place of a stretch. Undefined unless its ends are on two places of the outline. */
export function redrawn(outline: Points, line: readonly Point[], projection: Projection): Points | undefined {
  const [start, end] = [line[0], line[line.length - 1]].map((point) =>
    ontoOutline(outline, point, projection, JOIN_REACH),
  );
  return start && end && distance(start, end) > 0
    ? redrawRing(outline, toPoints([start, ...line.slice(1, -1), end]))
    : undefined;
}
