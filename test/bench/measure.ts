import { buildSync } from 'esbuild';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** One line of the table. Less is better in every unit. */
export interface Row {
  readonly work: string;
  readonly unit: string;
  readonly ours: number;
  readonly peer?: { readonly name: string; readonly value: number };
  /** Without one, the row is only reported. */
  readonly reach?: Reach;
}

export interface Reach {
  /** The most that our figure may be, as a multiple of the peer's. */
  readonly ratio: number;
  readonly words: string;
}

export function faster(times: number): Reach {
  return { ratio: 1 / times, words: `${times}× faster` };
}

export function within(times: number): Reach {
  return { ratio: times, words: `within ${times}×` };
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const position = share * (sorted.length - 1);
  const low = Math.floor(position);
  return sorted[low] + (position - low) * (sorted[Math.ceil(position)] - sorted[low]);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/**
 * Each contender's median time in milliseconds. They take turns, and each round starts with another,
 * so that a busy moment or a cold cache costs all alike. A contender may return a promise.
 */
export async function interleavedMedians<Name extends string>(
  contenders: Record<Name, () => unknown>,
  { rounds = 31, warmUp = 5 } = {},
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const times = names.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const index = (round + turn) % names.length;
      const start = performance.now();
      const result = contenders[names[index]]();
      if (result instanceof Promise) await result;
      if (round >= warmUp) times[index].push(performance.now() - start);
    }
  }
  return Object.fromEntries(names.map((name, index) => [name, median(times[index])])) as Record<Name, number>;
}

/**
 * A module, named from the project's root, bundled as for release. The loader that runs these files
 * puts a getter before every import, which would be timed too.
 */
export function bundled<Module>(path: string): Module {
  const root = join(__dirname, '../..');
  const outfile = join(root, 'out/bench', `${path.replace(/\W/g, '-')}.cjs`);
  buildSync({
    absWorkingDir: root,
    entryPoints: [path],
    outfile,
    bundle: true,
    platform: 'node',
    minify: true,
  });
  return createRequire(__filename)(outfile);
}
