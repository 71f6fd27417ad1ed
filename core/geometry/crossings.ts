import { vertexCount } from './polygon';
import type { Point, Points } from './polygon';
import { coincide, edgesMeet, meetingPoint, sideOf } from './segments';
import { findClashes } from './sweep';

/** A place where two edges cross, touch or overlap. */
export interface Contact extends Point {
  /** The lower first. Edge i runs from vertex i to the next. */
  readonly edges: readonly [number, number];
}

/** How many edge tests may go into finding contacts beyond those that the sweep meets by itself. */
const SEARCH_BUDGET = 500_000;

/** Each changed edge is tested against all, so for more than this the sweep is quicker. */
const MOST_CHANGED_EDGES = 8;

/** In coordinates. */
const BEND_SAMPLE = 64;

/** The exact predicates multiply coordinates, which must neither overflow nor underflow. */
const SAFE_MAGNITUDE = 2 ** 200;

/**
 * Places where the ring meets itself, in the order of their edges, in O(n log n). There is at least
 * one if the ring is not simple, and all up to `limit` where that is cheap. A vertex that repeats its
 * neighbour is no contact. Given a `simpleRing` that differs in a few vertices, it takes linear time.
 */
export function findContacts(points: Points, limit: number, simpleRing?: Points): Contact[] {
  const scale = safeScale(points);
  if (simpleRing && scale === 1 && staysSimple(points, simpleRing)) return [];
  const { ring, edgeNumbers } = withoutRepeats(scaled(points, scale));
  const count = vertexCount(ring);
  if (count < 2 || limit < 1) return [];

  const contacts = new Map<string, Contact>();
  const add = (a: number, b: number): void => {
    const low = Math.min(a, b);
    const high = Math.max(a, b);
    const { x, y } = meetingPoint(ring, low, high);
    // A vertex that rests on an edge is one contact, though both of its own edges take part.
    const place = `${x} ${y}`;
    if (contacts.has(place)) return;
    const edges = edgeNumbers ? ([edgeNumbers[low], edgeNumbers[high]] as const) : ([low, high] as const);
    contacts.set(place, { edges, x: x / scale, y: y / scale });
  };

  let budget = SEARCH_BUDGET;
  for (const [dropped, other] of findClashes(ring)) {
    add(dropped, other);
    for (let edge = 0; edge < count && budget > 0 && contacts.size < limit; edge++, budget--) {
      if (edge !== dropped && edgesMeet(ring, dropped, edge)) add(dropped, edge);
    }
    if (contacts.size >= limit) break;
  }
  return [...contacts.values()].sort((a, b) => a.edges[0] - b.edges[0] || a.edges[1] - b.edges[1]);
}

/** True only if the ring is simple. Edges that it shares with a simple ring cannot meet each other. */
function staysSimple(ring: Points, simpleRing: Points): boolean {
  const count = vertexCount(ring);
  const shortest = Math.min(ring.length, simpleRing.length);
  let head = 0;
  while (head < shortest && ring[head] === simpleRing[head]) head++;
  head -= head % 2;
  let tail = 0;
  while (head + tail < shortest && ring[ring.length - 1 - tail] === simpleRing[simpleRing.length - 1 - tail])
    tail++;
  const [first, past] = [head / 2 - 1, count - (tail >> 1)];
  if (past - first > Math.min(MOST_CHANGED_EDGES, count - 1)) return false;

  for (let index = first; index < past; index++) {
    const changed = (index + count) % count;
    if (coincide(ring, changed, (changed + 1) % count)) return false;
    for (let edge = 0; edge < count; edge++) {
      if (edge !== changed && edgesMeet(ring, changed, edge)) return false;
    }
  }
  return true;
}

/** Whether all vertices lie on one line, exactly. */
export function isFlat(points: Points): boolean {
  // Nearly every outline shows a bend at once, which spares the pass that finds its scale.
  if (points.length > BEND_SAMPLE && !isFlat(points.subarray(0, BEND_SAMPLE))) return false;
  const ring = atSafeScale(points);
  const count = vertexCount(ring);
  let second = 1;
  while (second < count && coincide(ring, 0, second)) second++;
  for (let vertex = second + 1; vertex < count; vertex++) {
    if (sideOf(ring, 0, second, vertex) !== 0) return false;
  }
  return true;
}

/** The ring at a magnitude where products of coordinates are safe. Its shape is exactly the same. */
export function atSafeScale(points: Points): Points {
  return scaled(points, safeScale(points));
}

/** A power of two, since multiplying by one rounds nothing. */
function safeScale(points: Points): number {
  let largest = 0;
  for (let i = 0; i < points.length; i++) {
    const magnitude = Math.abs(points[i]);
    if (magnitude > largest) largest = magnitude;
  }
  if (largest === 0 || (largest < SAFE_MAGNITUDE && largest > 1 / SAFE_MAGNITUDE)) return 1;
  return 2 ** Math.min(1023, Math.round(Math.log2(SAFE_MAGNITUDE) - Math.log2(largest)));
}

function scaled(points: Points, scale: number): Points {
  return scale === 1 ? points : points.map((value) => value * scale);
}

/** The ring without its edges of no length and, if it had any, the numbers that the others bore. */
function withoutRepeats(points: Points): { ring: Points; edgeNumbers?: Int32Array } {
  const count = vertexCount(points);
  const isEmpty = (edge: number): boolean => coincide(points, edge, edge + 1 === count ? 0 : edge + 1);
  let first = 0;
  while (first < count && !isEmpty(first)) first++;
  if (first === count) return { ring: points };

  const ring = new Float64Array(points.length);
  const edgeNumbers = new Int32Array(count);
  let kept = 0;
  for (let edge = 0; edge < count; edge++) {
    if (isEmpty(edge)) continue;
    ring[2 * kept] = points[2 * edge];
    ring[2 * kept + 1] = points[2 * edge + 1];
    edgeNumbers[kept++] = edge;
  }
  return { ring: ring.subarray(0, 2 * kept), edgeNumbers };
}
