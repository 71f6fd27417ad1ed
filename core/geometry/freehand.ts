/** From a hand's stroke to a few anchors, whose curve follows it without its tremor. Lengths are in pixels. */
import { curveThrough, directionOf, turnBetween } from './curve';
import type { Anchor } from './curve';
import { squaredDistanceToSegment } from './distances';
import { MeasuredLine } from './measured-line';
import { distance, toPoints } from './polygon';
import type { Point } from './polygon';

export const SAMPLE_SPACING = 2;
/** How far the curve may stray from the steadied stroke. */
const TOLERANCE = 1.5;
/** A corner turns by at least this angle, judged over so many samples on either side. */
const CORNER = { turn: Math.PI / 3, samples: 6 };
/** Together they blur by about 6 pixels. */
const STEADYING_PASSES = 18;

type LineKind = MeasuredLine['kind'];

/** Points evenly spaced along the line, with both ends of an open one. */
export function resampleLine(line: readonly Point[], kind: LineKind): Point[] {
  const measured = new MeasuredLine(toPoints(line), kind);
  const steps = Math.max(kind === 'open' ? 1 : 3, Math.round(measured.length / SAMPLE_SPACING));
  const count = kind === 'open' ? steps + 1 : steps;
  return Array.from({ length: count }, (_, index) => measured.pointAt((measured.length * index) / steps));
}

/** The stroke's corners, and the ends of an open one, become sharp anchors. */
export function fitStroke(stroke: readonly Point[], kind: LineKind): Anchor[] {
  const raw = resampleLine(stroke, kind);
  const count = raw.length;
  const sharp = new Set([...(kind === 'open' ? [0, count - 1] : []), ...findCorners(raw, kind)]);
  const samples = steady(raw, sharp);
  const thirds = [0, 1, 2].map((third) => Math.floor((third * count) / 3));
  let kept = [...sharp, ...(kind === 'closed' && sharp.size < 2 ? thirds : [])];
  for (;;) {
    const indices = [...new Set(kept)].sort((a, b) => a - b);
    const anchors = indices.map((index) => ({ ...samples[index], smooth: !sharp.has(index) }));
    // Halving keeps the anchors evenly spaced, which is what keeps their curve fair.
    const more = curveThrough(anchors, kind, TOLERANCE / 8).flatMap((span, index) => {
      const [from, to] = [indices[index], indices.at(index + 1) ?? indices[0] + count];
      const line = [samples[from], ...span, samples[to % count]];
      for (let sample = from + 1; sample < to; sample++) {
        if (!isNear(samples[sample % count], line)) return ((from + to) >> 1) % count;
      }
      return [];
    });
    if (more.length === 0) return anchors;
    kept = [...indices, ...more];
  }
}

/**
 * The loop that a stroke makes when it comes back within `reach` of its start, without the tails by which
 * its ends overshoot each other. Undefined if it does not come back.
 */
export function loopOf(stroke: readonly Point[], reach: number): Point[] | undefined {
  const samples = resampleLine(stroke, 'open');
  const longestTail = Math.floor(samples.length / 8);
  if (samples.length * SAMPLE_SPACING < 6 * reach) return undefined;
  let best: { first: number; last: number; gap: number } | undefined;
  for (let first = 0; first < longestTail; first++) {
    for (let last = samples.length - longestTail; last < samples.length; last++) {
      const gap = distance(samples[first], samples[last]);
      if (gap < (best?.gap ?? reach)) best = { first, last, gap };
    }
  }
  return best && samples.slice(best.first, best.last);
}

function findCorners(samples: readonly Point[], kind: LineKind): number[] {
  const count = samples.length;
  const reach = CORNER.samples;
  if (count <= 2 * reach) return [];
  const turns = samples.map((sample, index) => {
    if (kind === 'open' && (index < reach || index >= count - reach)) return 0;
    const [before, after] = [samples[(index + count - reach) % count], samples[(index + reach) % count]];
    return Math.abs(turnBetween(directionOf(before, sample), directionOf(sample, after)));
  });
  const isSharpest = (index: number): boolean => {
    for (let offset = 1; offset <= reach; offset++) {
      const [before, after] = [turns[(index + count - offset) % count], turns[(index + offset) % count]];
      if (before >= turns[index] || after > turns[index]) return false;
    }
    return true;
  };
  return [...turns.keys()].filter((index) => turns[index] >= CORNER.turn && isSharpest(index));
}

function steady(samples: readonly Point[], fixed: ReadonlySet<number>): readonly Point[] {
  const count = samples.length;
  let steadied = samples;
  for (let pass = 0; pass < STEADYING_PASSES; pass++) {
    steadied = steadied.map((sample, index, all) => {
      if (fixed.has(index)) return sample;
      const [before, after] = [all[(index + count - 1) % count], all[(index + 1) % count]];
      return { x: (before.x + 2 * sample.x + after.x) / 4, y: (before.y + 2 * sample.y + after.y) / 4 };
    });
  }
  return steadied;
}

function isNear(point: Point, line: readonly Point[]): boolean {
  return line.some(
    (to, index) => index > 0 && squaredDistanceToSegment(point, line[index - 1], to) <= TOLERANCE ** 2,
  );
}
