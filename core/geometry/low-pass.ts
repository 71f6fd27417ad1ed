/** Taking the small wiggles out of a line. */
import type { MeasuredLine } from './measured-line';
import { toPoints, vertexCount } from './polygon';
import type { Points } from './polygon';

const SAMPLES_PER_RADIUS = 4;
const MOST_SAMPLES = 20_000;
/** The Gaussian is cut off at this many radii. */
const REACH = 3;

/**
 * Evenly spaced points from the line's start to its end, with detail under about `radius` taken out.
 * An open line keeps its ends. A blur alone would shrink every curve, so what it took away is blurred
 * too and put back.
 */
export function lowPass(line: MeasuredLine, radius: number): Points {
  const steps = Math.min(MOST_SAMPLES, Math.ceil((SAMPLES_PER_RADIUS * line.length) / radius));
  const samples = toPoints(
    Array.from({ length: steps + 1 }, (_, i) => line.pointAt((line.length * i) / steps)),
  );
  const weights = gaussian((radius * steps) / line.length, steps);
  const once = blur(samples, weights, line.kind);
  const twice = blur(once, weights, line.kind);
  return once.map((value, i) => 2 * value - twice[i]);
}

/** From the middle outward. Both sides add up to one. */
function gaussian(deviation: number, mostReach: number): number[] {
  const reach = Math.min(mostReach, Math.ceil(REACH * deviation));
  const weights = Array.from({ length: reach + 1 }, (_, i) => Math.exp(-0.5 * (i / deviation) ** 2));
  const total = 2 * weights.reduce((sum, weight) => sum + weight) - weights[0];
  return weights.map((weight) => weight / total);
}

/** Past its ends, a ring starts again and an open line goes on as if turned half round about the end. */
function blur(samples: Points, weights: readonly number[], kind: MeasuredLine['kind']): Points {
  const last = vertexCount(samples) - 1;
  const valueAt = (sample: number, axis: number): number => {
    if (sample >= 0 && sample <= last) return samples[2 * sample + axis];
    if (kind === 'closed') return samples[2 * ((sample + last) % last) + axis];
    const end = sample < 0 ? 0 : last;
    return 2 * samples[2 * end + axis] - samples[2 * (2 * end - sample) + axis];
  };
  return samples.map((value, i) => {
    const [sample, axis] = [i >> 1, i & 1];
    let sum = weights[0] * value;
    for (let away = 1; away < weights.length; away++)
      sum += weights[away] * (valueAt(sample - away, axis) + valueAt(sample + away, axis));
    return sum;
  });
}
