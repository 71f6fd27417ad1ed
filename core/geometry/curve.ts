/** A smooth curve through given points, as few vertices as look smooth. */
import { distance } from './polygon';
import type { Point } from './polygon';

/** A point that a curve passes through. Unless it is smooth, the curve may turn sharply there. */
export interface Anchor extends Point {
  readonly smooth?: boolean;
}

/** How many pieces a span is measured in. */
const SAMPLES = 32;

/**
 * For each span from one anchor to the next, the points strictly between the two. The line through them
 * strays from the curve by about `tolerance` at most. Smooth anchors on a circle give that circle, and
 * the span between two sharp anchors is straight.
 */
export function curveThrough(
  anchors: readonly Anchor[],
  kind: 'open' | 'closed',
  tolerance: number,
): Point[][] {
  const count = anchors.length;
  const headings = anchors.map((anchor, index) => {
    const isEnd = kind === 'open' && (index === 0 || index === count - 1);
    if (!anchor.smooth || isEnd || count < 3) return undefined;
    return headingAt(anchors[(index + count - 1) % count], anchor, anchors[(index + 1) % count]);
  });
  return anchors.slice(0, kind === 'open' ? -1 : count).map((from, index) => {
    const next = (index + 1) % count;
    const to = anchors[next];
    const chord = directionOf(from, to);
    const [leaving, arriving] = [headings[index], headings[next]].map((heading) =>
      heading === undefined ? undefined : turnBetween(chord, heading),
    );
    if (leaving === undefined && arriving === undefined) return [];
    // At a sharp end, the span is an arc of a circle.
    const [start, end] = [leaving ?? -(arriving ?? 0), arriving ?? -(leaving ?? 0)];
    const length = distance(from, to);
    const handles = [
      step(from, chord + start, handleLength(length, start)),
      step(to, chord + end, -handleLength(length, end)),
    ];
    return flatten([from, ...handles, to], tolerance);
  });
}

/** In radians, clockwise on screen from the x axis. */
export function directionOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** From one direction to another, by the shorter way. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** The direction, at the middle point, of the circle through the three. */
function headingAt(before: Point, point: Point, after: Point): number {
  const inward = directionOf(before, point);
  const turn = turnBetween(inward, directionOf(point, after));
  const [first, second] = [distance(before, point), distance(point, after)];
  return inward + Math.atan2(first * Math.sin(turn), second + first * Math.cos(turn));
}

/** That of a circular arc which leaves its chord at this angle, up to a half circle. */
function handleLength(chord: number, angle: number): number {
  return chord / (3 * Math.max(0.5, Math.cos(angle / 2) ** 2));
}

function step({ x, y }: Point, direction: number, length: number): Point {
  return { x: x + length * Math.cos(direction), y: y + length * Math.sin(direction) };
}

/** A chord of length s that spans a turn of a strays by s × a / 8, so vertices are spread evenly in √(s × a). */
function flatten(bezier: readonly Point[], tolerance: number): Point[] {
  const samples = Array.from({ length: SAMPLES + 1 }, (_, index) => bezierAt(bezier, index / SAMPLES));
  const headingAtSample = (index: number): number =>
    index === 0
      ? directionOf(bezier[0], bezier[1])
      : index === SAMPLES
        ? directionOf(bezier[2], bezier[3])
        : directionOf(samples[index - 1], samples[index + 1]);
  const needs = [0];
  for (let index = 0; index < SAMPLES; index++) {
    const turn = Math.abs(turnBetween(headingAtSample(index), headingAtSample(index + 1)));
    const length = distance(samples[index], samples[index + 1]);
    needs.push(needs[index] + Math.sqrt((turn / 8) * (length / tolerance)));
  }
  const chords = Math.ceil(needs[SAMPLES]);
  return Array.from({ length: chords - 1 }, (_, chord) => {
    const need = (needs[SAMPLES] * (chord + 1)) / chords;
    const index = needs.findLastIndex((other) => other <= need);
    return bezierAt(bezier, (index + (need - needs[index]) / (needs[index + 1] - needs[index])) / SAMPLES);
  });
}

function bezierAt([a, b, c, d]: readonly Point[], t: number): Point {
  const s = 1 - t;
  const along = (axis: 'x' | 'y'): number =>
    s * s * s * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t * t * t * d[axis];
  return { x: along('x'), y: along('y') };
}
