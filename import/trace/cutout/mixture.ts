import { CHANNELS } from './features';

const PARTS = 6;
/** Added to each variance, so that a flat colour has a density. */
const NOISE = 1;
/** No one pixel counts for more, however strange its colour. */
const MOST_ODDS = 4;

export interface Mixtures {
  readonly subject: Mixture;
  readonly background: Mixture;
}

/** How much the features at this offset speak for the subject. */
export function logOdds({ subject, background }: Mixtures, data: Float32Array, at: number): number {
  return Math.max(
    -MOST_ODDS,
    Math.min(MOST_ODDS, subject.logDensity(data, at) - background.logDensity(data, at)),
  );
}

/** A Gaussian, held so that its density costs one triangular product. */
interface Gaussian {
  readonly mean: Float64Array;
  /** The lower Cholesky factor of the covariance, in rows. */
  readonly factor: Float64Array;
  /** The logarithm of its share of the mixture, over its volume. */
  readonly peak: number;
}

/** What one side of the outline looks like: a mixture of Gaussians over the features. */
export class Mixture {
  private readonly gaussians: Gaussian[];

  /** Fits the samples at these offsets, by splitting the group that is most spread out (Orchard and Bouman). */
  constructor(data: Float32Array, samples: readonly number[]) {
    const groups = [momentsOf(data, samples)];
    while (groups.length < PARTS) {
      const widest = groups.reduce((best, group) => (group.spread > best.spread ? group : best));
      if (!(widest.spread > 1)) break;
      const halves = split(data, widest).map((half) => momentsOf(data, half));
      groups.splice(groups.indexOf(widest), 1, ...halves);
    }
    this.gaussians = groups
      .filter((group) => group.samples.length > 0)
      .map((group) => gaussianOf(group, samples.length));
  }

  /** Of the likeliest Gaussian, which is near enough that of their sum. */
  logDensity(data: Float32Array, at: number): number {
    let best = -1e4;
    for (const { mean, factor: f, peak } of this.gaussians) {
      const a = (data[at] - mean[0]) / f[0];
      const b = (data[at + 1] - mean[1] - f[4] * a) / f[5];
      const c = (data[at + 2] - mean[2] - f[8] * a - f[9] * b) / f[10];
      const d = (data[at + 3] - mean[3] - f[12] * a - f[13] * b - f[14] * c) / f[15];
      best = Math.max(best, peak - (a * a + b * b + c * c + d * d) / 2);
    }
    return best;
  }
}

interface Moments {
  readonly samples: readonly number[];
  readonly mean: Float64Array;
  readonly covariance: Float64Array;
  readonly spread: number;
}

function momentsOf(data: Float32Array, samples: readonly number[]): Moments {
  const mean = new Float64Array(CHANNELS);
  const covariance = new Float64Array(CHANNELS * CHANNELS);
  for (const at of samples) {
    for (let i = 0; i < CHANNELS; i++) {
      mean[i] += data[at + i];
      for (let j = 0; j <= i; j++) covariance[CHANNELS * i + j] += data[at + i] * data[at + j];
    }
  }
  const count = Math.max(1, samples.length);
  let spread = 0;
  for (let i = 0; i < CHANNELS; i++) {
    mean[i] /= count;
    for (let j = 0; j <= i; j++) {
      const value = covariance[CHANNELS * i + j] / count - mean[i] * mean[j];
      covariance[CHANNELS * i + j] = covariance[CHANNELS * j + i] = value;
    }
    spread += covariance[CHANNELS * i + i] * Math.sqrt(count);
  }
  return { samples, mean, covariance, spread };
}

/** At the mean, across the direction of greatest variance. */
function split(data: Float32Array, { samples, mean, covariance }: Moments): [number[], number[]] {
  let axis = [1, 0.9, 0.8, 0.7];
  for (let round = 0; round < 8; round++) {
    const last = axis;
    axis = last.map((_, i) => last.reduce((sum, value, j) => sum + value * covariance[CHANNELS * i + j], 0));
  }
  const halves: [number[], number[]] = [[], []];
  for (const at of samples) {
    let side = 0;
    for (let i = 0; i < CHANNELS; i++) side += axis[i] * (data[at + i] - mean[i]);
    halves[side > 0 ? 1 : 0].push(at);
  }
  return halves;
}

function gaussianOf({ samples, mean, covariance }: Moments, total: number): Gaussian {
  const factor = new Float64Array(CHANNELS * CHANNELS);
  let peak = Math.log(samples.length / total);
  for (let i = 0; i < CHANNELS; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = covariance[CHANNELS * i + j];
      for (let k = 0; k < j; k++) rest -= factor[CHANNELS * i + k] * factor[CHANNELS * j + k];
      factor[CHANNELS * i + j] = i === j ? Math.sqrt(rest + NOISE) : rest / factor[CHANNELS * j + j];
    }
    peak -= Math.log(factor[CHANNELS * i + i]);
  }
  return { mean, factor, peak };
}
