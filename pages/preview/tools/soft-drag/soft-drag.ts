/** The outline pulled at one place, with what lies round that place following. Lengths are in pixels. */
import { interpolate } from '../../../../core/geometry/distances';
import { distance, nearestVertex, vertexAt, vertexCount } from '../../../../core/geometry/polygon';
import type { Point, Points } from '../../../../core/geometry/polygon';
import { nearestOnRing } from '../../../../core/geometry/redraw';
import type { EditorState } from '../../model/editor-state';
import { CURVE_PRECISION, displacerOf, roundToPixel } from '../../model/precision';
import { withoutNewCrossing } from '../../model/reshaping';
import type { Reshaping } from '../../model/reshaping';

/** A vertex this near is taken hold of, however small the radius. */
const VERTEX_REACH = 8;
/** An edge that is bent gets so many vertices to a radius. */
const VERTICES_PER_RADIUS = 6;
/** Zoomed far in, a longer edge is not bent. */
const MOST_PARTS = 10_000;

/** The nearest vertex within the radius, or else a place on a long edge, as the `position` of a `RingPlace`. */
export function holdAt(screen: Points, pointer: Point, radius: number): number | undefined {
  const place = nearestOnRing(screen, pointer);
  if (!(distance(place, pointer) <= radius)) return undefined;
  const vertex = Math.round(place.position) % vertexCount(screen);
  return distance(vertexAt(screen, vertex), place) <= Math.max(VERTEX_REACH, radius / 3)
    ? vertex
    : place.position;
}

export function placeAt(ring: Points, position: number): Point {
  const edge = Math.floor(position);
  return interpolate(vertexAt(ring, edge), vertexAt(ring, (edge + 1) % vertexCount(ring)), position - edge);
}

/**
 * How closely each vertex follows, from 1 down to 0 at the radius. Only the stretch that is held follows,
 * not another that passes through the circle.
 */
export function followersOf(screen: Points, position: number, radius: number): Map<number, number> {
  const count = vertexCount(screen);
  const centre = placeAt(screen, position);
  const weights = new Map<number, number>();
  for (const [first, step] of [
    [Math.floor(position), count - 1],
    [Math.floor(position) + 1, 1],
  ]) {
    for (let vertex = first % count; !weights.has(vertex); vertex = (vertex + step) % count) {
      const share = distance(vertexAt(screen, vertex), centre) / radius;
      if (!(share < 1)) break;
      weights.set(vertex, (1 - share ** 2) ** 2);
    }
  }
  return weights;
}

/** From how far the held place has been pulled to what the picture should show. */
export function softDrag(given: Reshaping, held: number, radius: number): (pull: Point) => EditorState {
  const { projection } = given;
  const lead = placeAt(given.state.outline.points, held);
  const isBending = !Number.isInteger(held);
  const start = isBending
    ? given.withInserted(Math.floor(held), bendingPoints(given, held, radius), lead).withSelection([])
    : given;
  const { points } = start.state.outline;
  const vertex = isBending ? nearestVertex(points, lead) : held;
  const weights = followersOf(projection.project(points), vertex, radius);
  const move = start.mover(weights.keys(), vertexAt(points, vertex));
  const displace = displacerOf(points, projection);
  return ({ x, y }) => {
    const state = move((point, other) => {
      const weight = weights.get(other) ?? 0;
      return displace(point, { x: x * weight, y: y * weight });
    });
    return withoutNewCrossing(given.state, { ...state, active: vertex });
  };
}

/** The held edge in even parts, as far as the radius reaches. Even numbers give an edge across the axis a middle. */
function bendingPoints({ state, projection }: Reshaping, held: number, radius: number): Point[] {
  const { points } = state.outline;
  const after = Math.floor(held);
  const [from, to] = [vertexAt(points, after), vertexAt(points, (after + 1) % vertexCount(points))];
  const length = distance(from, to) * projection.pixelsPerUnit;
  const parts = Math.min(MOST_PARTS, 2 * Math.ceil((length * VERTICES_PER_RADIUS) / radius / 2));
  const middle = Math.round((held - after) * parts);
  const reach = Math.ceil((radius / length) * parts);
  return Array.from({ length: 2 * reach + 1 }, (_, index) => middle - reach + index)
    .filter((part) => part > 0 && part < parts)
    .map((part) => roundToPixel(interpolate(from, to, part / parts), projection, CURVE_PRECISION));
}
