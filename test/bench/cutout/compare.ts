import { encode } from 'fast-png';
import { clutteredPhoto } from '../../photos';
import { faster } from '../measure';
import type { Row } from '../measure';
import { grabCut, jigwin } from './contenders';
import type { Result, Sample } from './contenders';

export interface Comparison {
  readonly sample: Sample;
  readonly ours: Result;
  readonly peer: Result;
}

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** They take turns on each photo, after one that warms both up. */
export async function compare(samples: readonly Sample[]): Promise<Comparison[]> {
  const [ours, peer] = [jigwin(), await grabCut()];
  const comparisons: Comparison[] = [];
  for (const sample of [generated(0), ...samples])
    comparisons.push({ sample, ours: await ours(sample), peer: await peer(sample) });
  return comparisons.slice(1);
}

export function timeRows(comparisons: readonly Comparison[]): Row[] {
  const row = (work: string, from: number, to?: number): Row => {
    const time = (side: 'ours' | 'peer') =>
      mean(comparisons.flatMap((each) => each[side].times.slice(from, to)));
    return {
      work,
      unit: 'ms',
      ours: time('ours'),
      peer: { name: "OpenCV's GrabCut", value: time('peer') },
      reach: faster(5),
    };
  };
  return [row("A photo's box, to the outline", 0, 1), row('A click after it', 1)];
}

function generated(seed: number): Sample {
  const photo = clutteredPhoto(seed, 640, 480);
  return { ...photo, name: `${seed}.png`, bytes: encode({ ...photo, channels: 4 }) };
}

/** For `npm run bench`, which has no real photos. */
export async function run(): Promise<Row[]> {
  return timeRows(await compare([1, 2, 3, 4, 5, 6].map(generated)));
}
