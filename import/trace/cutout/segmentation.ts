/** Labels superpixels by GrabCut's method: learn each side's colours, take the cheapest cut, and repeat. */
import type { Point } from '../../../core/geometry/polygon';
import { CERTAIN, SAMPLES_PER_SUPERPIXEL } from './boxed-photo';
import type { BoxedPhoto } from './boxed-photo';
import { makeOnePiece } from './connectivity';
import { minCut } from './min-cut';
import { Mixture, logOdds } from './mixture';
import type { Mixtures } from './mixture';
import { shortestPaths } from './paths';

export interface Click extends Point {
  readonly keep: boolean;
}

export interface Segmentation extends Mixtures {
  /** For each superpixel, 1 if it is the subject's. */
  readonly inside: Uint8Array;
  /** For each superpixel, what the clicks so far say for it. */
  readonly clicked: Float32Array;
  /** For each superpixel, all that speaks for its being the subject's. */
  readonly gains: Float32Array;
}

const ROUNDS = 4;
/** In the units of a gain: the logarithm of the odds. */
const NUDGE = 1.5;
/** What a click says for the superpixels right beside it. */
const CLICK_GAIN = 10;
/** The farthest that a click reaches over even ground, in spacings. */
const CLICK_REACH = 5;

/** From the box alone. */
export function segment(photo: BoxedPhoto): Segmentation {
  const { depths, priors } = photo;
  const clicked = new Float32Array(depths.length);
  // Superpixels that are neither deep nor at the box teach nothing at first.
  const sides = Int8Array.from(depths, (depth) => (depth > 0.5 ? 1 : depth === 0 ? 0 : -1));
  let result = improve(photo, sides, clicked, priors);
  for (let round = 1; round < ROUNDS; round++) result = improve(photo, result.inside, clicked, priors);
  return result;
}

/**
 * The share of the subject that slightly other evidence would change, from 0 to 1. It compares the cuts for
 * a little more and a little less evidence everywhere.
 */
export function uncertaintyOf(photo: BoxedPhoto, { gains, clicked }: Segmentation): number {
  const [strict, generous] = [-NUDGE, NUDGE].map((nudge) => {
    const nudged = gains.map((gain, superpixel) => gain + nudge * photo.areaOf(superpixel));
    const cut = minCut(photo.superpixels.graph, nudged, photo.costs);
    const piece = makeOnePiece(photo, cut, nudged, clicked);
    // A separate part that looks like the subject may belong to it, so the generous cut counts that too.
    const inside = nudge > 0 ? piece.map((side, superpixel) => side | cut[superpixel]) : piece;
    return inside.reduce((area, side, superpixel) => area + side * photo.areaOf(superpixel), 0);
  });
  return generous > 0 ? 1 - strict / generous : 1;
}

/** How far the click lies on the wrong side of the outline, in spacings, or 0. */
export function errorAt(photo: BoxedPhoto, { inside }: Segmentation, click: Click): number {
  const side = Number(click.keep);
  if (inside[photo.superpixelAt(click.x, click.y)] === side) return 0;
  let least = 4 * CLICK_REACH;
  for (let superpixel = 0; superpixel < inside.length; superpixel++)
    if (inside[superpixel] === side) least = Math.min(least, photo.distanceTo(superpixel, click));
  return Math.max(0.1, least);
}

/** A click deep in a wrong part turns much, and one near the outline turns little. */
export function correct(photo: BoxedPhoto, before: Segmentation, click: Click): Segmentation {
  const start = photo.superpixelAt(click.x, click.y);
  const sign = click.keep ? 1 : -1;
  const reach = Math.min(CLICK_REACH, errorAt(photo, before, click));
  const clicked = before.clicked.slice();
  clicked[start] = sign * CERTAIN;
  if (reach === 0) return { ...before, clicked };

  const { graph } = photo.superpixels;
  const { distances } = shortestPaths(
    graph,
    [start],
    (arc) =>
      0.3 * photo.distanceTo(graph.head[arc], photo.centreOf(graph.head[arc ^ 1])) +
      0.7 * photo.contrasts[arc >> 1] ** 2,
    3 * reach,
  );
  distances.forEach(
    (distance, superpixel) =>
      (clicked[superpixel] += sign * CLICK_GAIN * Math.exp(-((distance / reach) ** 2))),
  );

  // The user saw the rest and let it be: it changes only the way of the click, and less the farther it is.
  const priors = photo.priors.map((prior, superpixel) => {
    const isRight = before.inside[superpixel] === Number(click.keep);
    const inertia = isRight
      ? 4
      : 0.25 + 2 * Math.min(1, photo.distanceTo(superpixel, click) / (4 * reach + 4));
    return prior + (before.inside[superpixel] ? inertia : -inertia);
  });
  const sides = before.inside.map((side, superpixel) =>
    isNearClick(clicked[superpixel]) ? Number(clicked[superpixel] > 0) : side,
  );
  return improve(photo, sides, clicked, priors);
}

function isNearClick(gain: number): boolean {
  return Math.abs(gain) > CLICK_GAIN / 2;
}

function improve(
  photo: BoxedPhoto,
  sides: ArrayLike<number>,
  clicked: Float32Array,
  priors: Float32Array,
): Segmentation {
  const { features, samples, superpixels, costs } = photo;
  const learn = (side: number): Mixture => {
    const chosen: number[] = [];
    for (let superpixel = 0; superpixel < sides.length; superpixel++) {
      if (sides[superpixel] !== side) continue;
      for (let times = isNearClick(clicked[superpixel]) ? 3 : 1; times > 0; times--)
        for (let i = 0; i < SAMPLES_PER_SUPERPIXEL; i++)
          chosen.push(samples[SAMPLES_PER_SUPERPIXEL * superpixel + i]);
    }
    return new Mixture(features.data, chosen);
  };
  const mixtures = { subject: learn(1), background: learn(0) };
  const gains = priors.map((prior, superpixel) => {
    if (prior < -CERTAIN / 2 && clicked[superpixel] < CERTAIN / 2) return prior;
    let odds = 0;
    for (let i = 0; i < SAMPLES_PER_SUPERPIXEL; i++)
      odds += logOdds(mixtures, features.data, samples[SAMPLES_PER_SUPERPIXEL * superpixel + i]);
    return (
      (odds / SAMPLES_PER_SUPERPIXEL + Math.max(prior, -CERTAIN / 4) + clicked[superpixel]) *
      photo.areaOf(superpixel)
    );
  });
  const cut = minCut(superpixels.graph, gains, costs);
  // A subject as faint as its background loses to the cost of its outline.
  const inside = cut.includes(1) ? cut : Uint8Array.from(sides, (side) => Number(side === 1));
  return { ...mixtures, clicked, gains, inside: makeOnePiece(photo, inside, gains, clicked) };
}
