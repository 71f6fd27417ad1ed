/** The closest two points of two sections, among the pairs that lie far enough apart along the line. */
import { distanceBetweenSegments, interpolate, shareAlong, squaredDistance } from './distances';
import type { Section } from './measured-line';
import type { Point } from './polygon';

export interface Gap {
  readonly width: number;
  readonly from: Point;
  readonly to: Point;
  /** Where `from` and `to` lie along their lines. */
  readonly start: number;
  readonly end: number;
}

/** Which pairs of places count: those whose distance along the line is from `least` to `most`. */
export interface Separation {
  /** Linear along any two edges. */
  readonly of: (start: number, end: number) => number;
  readonly least: number;
  readonly most: number;
}

/** Once a gap is found, one that is narrower by less than this share of the limit is not looked for. */
const PRECISION = 1e-3;
const ORIGIN: Point = { x: 0, y: 0 };
const UNIT_SQUARE: readonly Point[] = [ORIGIN, { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 0, y: 1 }];

/** No two of their points are closer than this. */
export function clearanceBetween(a: Section, b: Section): number {
  return Math.sqrt(squaredDistance(a.centre, b.centre)) - a.radius - b.radius;
}

/** Undefined if there is none narrower than `limit`. */
export function narrowestGap(a: Section, b: Section, separation: Separation, limit: number): Gap | undefined {
  if (clearanceBetween(a, b) >= limit) return undefined;
  const { of, least, most } = separation;
  const [p, q, r, s] = [of(a.start, b.start), of(a.start, b.end), of(a.end, b.start), of(a.end, b.end)];
  if (Math.max(p, q, r, s) < least || Math.min(p, q, r, s) > most) return undefined;
  if (distanceBetweenSegments(a.from, a.to, b.from, b.to) - a.deviation - b.deviation >= limit)
    return undefined;
  if (a.isStraight && b.isStraight) return gapOfSegments(a, b, separation, limit);

  const splitsFirst = b.isStraight || (!a.isStraight && a.radius > b.radius);
  const [halved, other] = splitsFirst ? [a, b] : [b, a];
  const search = (half: Section, below: number): Gap | undefined =>
    splitsFirst ? narrowestGap(half, b, separation, below) : narrowestGap(a, half, separation, below);
  // The nearer half first, since what it finds lets most of the other be passed over.
  const [near, far] = halved
    .halves()
    .toSorted((x, y) => squaredDistance(x.centre, other.centre) - squaredDistance(y.centre, other.centre));
  const first = search(near, limit);
  return search(far, first ? first.width * (1 - PRECISION) : limit) ?? first;
}

/**
 * A pair of points is a point of the unit square: x along `a` and y along `b`. The pairs that count form
 * a convex polygon there, and the distance is convex too, so its least lies on that polygon's border.
 */
function gapOfSegments(
  a: Section,
  b: Section,
  { of, least, most }: Separation,
  limit: number,
): Gap | undefined {
  const placesOf = ({ x, y }: Point): [number, number] => [
    a.start + x * (a.end - a.start),
    b.start + y * (b.end - b.start),
  ];
  const offsetOf = ({ x, y }: Point): Point => {
    const [from, to] = [interpolate(a.from, a.to, x), interpolate(b.from, b.to, y)];
    return { x: to.x - from.x, y: to.y - from.y };
  };
  const farEnough = clip(UNIT_SQUARE, (pair) => of(...placesOf(pair)) - least);
  const pairs = clip(farEnough, (pair) => most - of(...placesOf(pair)));

  let best: Gap | undefined;
  pairs.forEach((one, index) => {
    const next = pairs[(index + 1) % pairs.length];
    const pair = interpolate(one, next, shareAlong(ORIGIN, offsetOf(one), offsetOf(next)));
    const width = Math.sqrt(squaredDistance(ORIGIN, offsetOf(pair)));
    if (width >= (best?.width ?? limit)) return;
    const [start, end] = placesOf(pair);
    best = {
      width,
      start,
      end,
      from: interpolate(a.from, a.to, pair.x),
      to: interpolate(b.from, b.to, pair.y),
    };
  });
  return best;
}

/** The part of a convex polygon where a linear function is not negative. */
function clip(polygon: readonly Point[], valueAt: (point: Point) => number): Point[] {
  const values = polygon.map(valueAt);
  const kept: Point[] = [];
  values.forEach((value, index) => {
    const next = (index + 1) % polygon.length;
    if (value >= 0) kept.push(polygon[index]);
    if (value * values[next] < 0)
      kept.push(interpolate(polygon[index], polygon[next], value / (value - values[next])));
  });
  return kept;
}
