/** Smoothing one stretch of an outline. All is in cells. */
import { curveThrough, directionOf, turnBetween } from '../../geometry/curve';
import { interpolate } from '../../geometry/distances';
import { lowPass } from '../../geometry/low-pass';
import { MeasuredLine } from '../../geometry/measured-line';
import { distance, signedArea, toPoints, vertexAt, vertexCount } from '../../geometry/polygon';
import type { Point, Points } from '../../geometry/polygon';

/** A point of a stretch. If it is one of the outline's own vertices, it has that number. */
export interface StretchPoint extends Point {
  readonly vertex?: number;
}

export interface Smoothing {
  readonly kind: 'open' | 'closed';
  /** From 0 to 1. */
  readonly strength: number;
  /** Vertices that stay where they are, with the curve passing through them. */
  readonly pinned: readonly number[];
  /** The whole outline's signed area. */
  readonly area: number;
}

/** How far the result may stray from the true curve: a small part of a pixel on the standard board. */
export const SMOOTH_TOLERANCE = 0.0015;
/** A vertex that turns more is a point of the shape. One that turns less is a coarse piece of a curve. */
export const SHARP_TURN = (65 * Math.PI) / 180;
/** An edge this many times longer than the next is a straight line, and one under `SHORT_EDGE` needs no arc. */
const STRAIGHT_RATIO = 4;
const SHORT_EDGE = 0.02;
/** The size of the detail that is rounded off. */
const RADIUS = { least: 0.02, leastOnZigzag: 0.04, most: 0.09 };
/** A stretch may cost the outline this share of its area before it is pushed out again. */
const AREA_LOSS = 0.002;

/**
 * Lays a curve through the gentle vertices, then rounds the sharp ones and evens out wiggles. A closed
 * stretch does not repeat its first point; an open one keeps both ends.
 */
export function smoothStretch(stretch: readonly StretchPoint[], smoothing: Smoothing): StretchPoint[] {
  const { kind, strength, pinned, area } = smoothing;
  const curve = strength === 1 ? withArcs(stretch, kind) : stretch;
  const line = new MeasuredLine(toPoints(curve), kind);
  if (line.length < SMOOTH_TOLERANCE) return [...stretch];

  const radius = Math.min(strength * radiusFor(stretch), line.length / 8);
  const ends = kind === 'open' ? [0, curve.length - 1] : [];
  const pins = [...curve.keys()].filter((index) => pinned.includes(curve[index].vertex ?? -1));
  const samples = new EvenSamples(lowPass(line, radius), line);
  for (const pin of pins) samples.pullTo(curve[pin], line.places[pin], 3 * radius);
  const fixed = [...ends, ...pins];
  const lost = (signedArea(toPoints(stretch)) - signedArea(samples.points)) / area;
  if (lost > AREA_LOSS)
    samples.addArea(
      lost * area,
      fixed.map((index) => line.places[index]),
      3 * radius,
    );

  const own = curve.flatMap((point, index) => {
    if (point.vertex === undefined) return [];
    const place = line.places[index];
    const stays = fixed.includes(index) || distance(point, samples.at(place)) < SMOOTH_TOLERANCE / 2;
    return stays ? [{ place, point }] : [];
  });
  return samples.mergedWith(own);
}

function withArcs(stretch: readonly StretchPoint[], kind: Smoothing['kind']): StretchPoint[] {
  const isGentle = stretch.map((point, index) => {
    if (kind === 'open' && (index === 0 || index === stretch.length - 1)) return false;
    const [before, after] = [stretch.at(index - 1) ?? point, stretch[(index + 1) % stretch.length]];
    const lengths = [distance(before, point), distance(point, after)];
    const [shorter, longer] = [Math.min(...lengths), Math.max(...lengths)];
    const isCurve = longer > SHORT_EDGE && longer < STRAIGHT_RATIO * shorter;
    return isCurve && Math.abs(turnAt(before, point, after)) < SHARP_TURN;
  });
  // One alone is a bend between two straight lines.
  const anchors = stretch.map((point, index) => ({
    ...point,
    smooth: isGentle[index] && (isGentle.at(index - 1) === true || isGentle[(index + 1) % stretch.length]),
  }));
  const spans = curveThrough(anchors, kind, SMOOTH_TOLERANCE / 8);
  return stretch.flatMap((point, index) => [point, ...(spans.at(index) ?? [])]);
}

export function turnAt(before: Point, point: Point, after: Point): number {
  return turnBetween(directionOf(before, point), directionOf(point, after));
}

/** A coarse stretch is rounded more widely than a detailed one, and a zigzag widely enough to level it. */
function radiusFor(stretch: readonly Point[]): number {
  const turns = stretch.slice(2).map((after, index) => turnAt(stretch[index], stretch[index + 1], after));
  const reversals = turns.filter((turn, index) => index > 0 && turn * turns[index - 1] < 0).length;
  const edge = new MeasuredLine(toPoints(stretch), 'open').length / (stretch.length - 1);
  const isZigzag = 2 * reversals > turns.length;
  const radius = isZigzag ? Math.max(RADIUS.leastOnZigzag, 0.8 * edge) : Math.max(RADIUS.least, 0.25 * edge);
  return Math.min(RADIUS.most, radius);
}

/** The smoothed points, each standing for an evenly spaced place of the line that they came from. */
class EvenSamples {
  private readonly last: number;
  private readonly step: number;

  constructor(
    readonly points: Points,
    private readonly line: MeasuredLine,
  ) {
    this.last = vertexCount(points) - 1;
    this.step = line.length / this.last;
  }

  at(place: number): Point {
    const sample = Math.min(this.last - 1, Math.floor(place / this.step));
    return interpolate(
      vertexAt(this.points, sample),
      vertexAt(this.points, sample + 1),
      place / this.step - sample,
    );
  }

  /** Moves one place onto the target, and those within about `reach` along with it. */
  pullTo(target: Point, place: number, reach: number): void {
    const from = this.at(place);
    this.move((sample) => {
      const share = this.nearness(sample, place, reach);
      return { x: share * (target.x - from.x), y: share * (target.y - from.y) };
    });
  }

  /** Moves the line sideways so that its signed area grows by so much, but not near the fixed places. */
  addArea(area: number, fixed: readonly number[], reach: number): void {
    const weights = Array.from({ length: this.last + 1 }, (_, sample) =>
      fixed.reduce((weight, place) => weight * (1 - this.nearness(sample, place, reach)), 1),
    );
    const offset = area / (this.step * weights.reduce((sum, weight) => sum + weight));
    this.move((sample) => {
      const before = vertexAt(
        this.points,
        sample === 0 && this.line.kind === 'closed' ? this.last - 1 : Math.max(0, sample - 1),
      );
      const after = vertexAt(
        this.points,
        sample === this.last && this.line.kind === 'closed' ? 1 : Math.min(this.last, sample + 1),
      );
      const length = (offset * weights[sample]) / (distance(before, after) || 1);
      return { x: length * (after.y - before.y), y: length * (before.x - after.x) };
    });
  }

  /** In order along the line. The given points take the place of the samples that lie next to them. */
  mergedWith(given: readonly { place: number; point: StretchPoint }[]): StretchPoint[] {
    const taken = new Set(given.map(({ place }) => Math.round(place / this.step)));
    const count = this.line.kind === 'closed' ? this.last : this.last + 1;
    const samples = Array.from({ length: count }, (_, sample) => sample)
      .filter((sample) => !taken.has(sample))
      .map((sample) => ({ place: sample * this.step, point: vertexAt(this.points, sample) }));
    return [...given, ...samples].sort((a, b) => a.place - b.place).map(({ point }) => point);
  }

  private nearness(sample: number, place: number, reach: number): number {
    return Math.exp(-((this.line.between(sample * this.step, place) / reach) ** 2));
  }

  private move(shiftOf: (sample: number) => Point): void {
    const shifts = toPoints(Array.from({ length: this.last + 1 }, (_, sample) => shiftOf(sample)));
    shifts.forEach((shift, i) => (this.points[i] += shift));
  }
}
