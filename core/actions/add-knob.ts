/** Laying the standard edge's knob on an outline, as a tab or a socket. */
import { withNearestCorners } from '../edit/carry-corners';
import { MeasuredLine } from '../geometry/measured-line';
import { distance, signedArea, toPoints, vertexAt, vertexCount } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { spliceRing } from '../geometry/runs';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { transformPoints, untransformPoint } from '../geometry/transform';
import { STANDARD_KNOB, layEdge } from '../puzzle/edge';
import { normalizingTransform } from '../puzzle/normalize';
import type { Outline } from '../puzzle/scene';
import { THIN_WIDTH } from '../puzzle/thin-limits';
import { Refusal } from '../refusal';
import { roundTo } from '../template/number';
import { asSturdyAs } from '../edit/shaping/sturdiness';
import { SMALLEST_PART } from './action';
import type { Action } from './action';
import { tidyDecimals } from '../edit/shaping/tidy';

type KnobForm = 'tab' | 'socket';

/** A part of a ring, by places along it. In cells. */
interface RingPart {
  readonly middle: number;
  readonly length: number;
}

/** Shares of the standard size. A smaller knob would not hold. */
const SMALLEST = 0.4;
const SIZES = [1, 0.8, 0.65, 0.5, SMALLEST];
/** Where it is tried, in shares of the stretch from its middle. */
const SHIFTS = [0, -0.125, 0.125, -0.25, 0.25, -0.375, 0.375];
/** Moving by an eighth of the stretch is as bad as shrinking by three eighths. */
const SHIFT_COST = 3;
/** A smaller knob is better than one that leaves less than this beside it. */
const ROOMY_WIDTH = 2 * THIN_WIDTH;
/** A vertex this near to the neck goes, so that no tiny edge is left. In cells. */
const CLEARANCE = 0.005;

export const addTab = knobAction('addTab', 'Add Tab', 'tab', 'K');
export const addSocket = knobAction('addSocket', 'Add Socket', 'socket', 'J');

/**
 * The knob goes on the stretch that the selection spans. It has the standard size, or the stretch's if that is
 * less, and lies in the middle unless it must make way.
 */
function knobAction(id: string, title: string, form: KnobForm, key: string): Action {
  return {
    id,
    title,
    group: 'draw',
    selection: 'some',
    worksOn: 'simple outline',
    keys: [key],
    offer: ({ name, count }) => (count >= SMALLEST_PART ? `Add a ${form} on ${name}` : undefined),
    run(outline, { selection, complete }) {
      for (const width of [ROOMY_WIDTH, THIN_WIDTH]) {
        const isSturdy = asSturdyAs(outline, width);
        for (const points of ringsWithKnob(outline, selection, form)) {
          const edit = withNearestCorners(outline, points);
          if (isSturdy(complete(edit))) return edit;
        }
      }
      throw new Refusal(
        `There is no room for a ${form} here: it would cross the outline, cover a corner or leave a thin part. Select a wider or straighter stretch.`,
      );
    },
  };
}

/** Those that do not cross themselves, the best first. */
function* ringsWithKnob(
  { points, corners }: Outline,
  vertices: readonly number[],
  form: KnobForm,
): Generator<Points> {
  const transform = normalizingTransform(points, corners);
  const ring = new MeasuredLine(transformPoints(transform, points), 'closed');
  const side = signedArea(ring.points) > 0 === (form === 'tab') ? -1 : 1;
  const count = vertexCount(points);
  const decimals = tidyDecimals(points);
  for (const neck of necksOn(ring, stretchOf(ring, vertices))) {
    const [from, to] = [-0.5, 0.5].map((share) => ring.pointAt(neck.middle + share * neck.length));
    const middle = (neck.middle + ring.length) % ring.length;
    const isCovered = (vertex: number): boolean =>
      ring.between(ring.places[vertex % count], middle) < neck.length / 2 + CLEARANCE;
    if (corners?.some(isCovered)) continue;

    const first =
      (ring.edgeAt((middle - neck.length / 2 - CLEARANCE + ring.length) % ring.length) + 1) % count;
    let covered = 0;
    while (covered < count && isCovered(first + covered)) covered++;
    const knob = layEdge(STANDARD_KNOB.pattern, from, to, side);
    const placed = toPoints(
      Array.from({ length: vertexCount(knob) }, (_, i) => untransformPoint(transform, vertexAt(knob, i))),
    );
    // On the edge that closes the ring, the new rows go last, so that no id changes.
    const run = { first: first === 0 && covered === 0 ? count : first, count: covered };
    const result = spliceRing(
      points,
      run,
      placed.map((value) => roundTo(value, decimals)),
    );
    if (isSimplePolygon(result)) yield result;
  }
}

/** The shortest that holds them all. One vertex stands for the edge after it or, if that is short, for its surroundings. */
function stretchOf(ring: MeasuredLine, vertices: readonly number[]): RingPart {
  const places = [...new Set(vertices)].map((vertex) => ring.places[vertex]).sort((a, b) => a - b);
  if (places.length === 1) {
    const edge = ring.places[vertices[0] + 1] - places[0];
    return edge >= SMALLEST * STANDARD_KNOB.width
      ? { middle: places[0] + edge / 2, length: edge }
      : { middle: places[0], length: STANDARD_KNOB.width };
  }
  const lengths = places.map(
    (start, index) => (places.at(index - 1) ?? start) - start + (index > 0 ? ring.length : 0),
  );
  const length = lengths.reduce((least, other) => Math.min(least, other));
  return { middle: places[lengths.indexOf(length)] + length / 2, length };
}

/** The places to try, from the best to the last resort. */
function necksOn(ring: MeasuredLine, { middle, length }: RingPart): RingPart[] {
  const largest = Math.min(1, length / STANDARD_KNOB.width);
  const sizes = new Set(SIZES.map((share) => Math.max(SMALLEST, share * largest)));
  return [...sizes]
    .flatMap((size) =>
      SHIFTS.map((shift) => ({
        width: size * STANDARD_KNOB.neck,
        shift,
        cost: SHIFT_COST * Math.abs(shift) - size,
      })),
    )
    .filter(({ width, shift }) => shift === 0 || Math.abs(shift) * length + width / 2 <= length / 2)
    .sort((a, b) => a.cost - b.cost)
    .flatMap(({ width, shift }) => neckAt(ring, (middle + shift * length) % ring.length, width) ?? []);
}

/** Round a bend, it takes more of the ring to span the width. Undefined on a point that is narrower. */
function neckAt(ring: MeasuredLine, middle: number, width: number): RingPart | undefined {
  for (let length = width; length < 3 * width; length += width / 20) {
    const chord = distance(ring.pointAt(middle - length / 2), ring.pointAt(middle + length / 2));
    if (chord > 0.98 * width) return { middle, length };
  }
  return undefined;
}
