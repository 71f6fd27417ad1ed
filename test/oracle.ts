/** What jsts, which shares no code with us, says of a ring. */
import Coordinate from 'jsts/org/locationtech/jts/geom/Coordinate.js';
import GeometryFactory from 'jsts/org/locationtech/jts/geom/GeometryFactory.js';
import IsSimpleOp from 'jsts/org/locationtech/jts/operation/IsSimpleOp.js';
import type { Points } from '../core/geometry/polygon';

export function pairs(points: Points): [number, number][] {
  return Array.from({ length: points.length / 2 }, (_, i) => [points[2 * i], points[2 * i + 1]]);
}

export function toLineString(points: Points) {
  const corners = pairs(points);
  return new GeometryFactory().createLineString(
    [...corners, corners[0]].map(([x, y]) => new Coordinate(x, y)),
  );
}

export function lineIsSimple(line: unknown): boolean {
  return new IsSimpleOp(line).isSimple();
}

export function isSimple(points: Points): boolean {
  return lineIsSimple(toLineString(points));
}
