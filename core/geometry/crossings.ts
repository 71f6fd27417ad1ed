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

/** In coordinates. */
const BEND_SAMPLE = 64;

/** The exact predicates multiply coordinates, which must neither overflow nor underflow. */
const SAFE_MAGNITUDE = 2 ** 200;

/**
 * Places where the ring meets itself, in the order of their edges, in O(n log n). There is at least
 * one if the ring is not simple, and all up to `limit` where that is cheap. A vertex that repeats its
 * neighbour is no contact.
 */
export function findContacts(points: Points, limit: number): Contact[] {
  const scale = safeScale(points);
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
export function safeScale(points: Points): number {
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
