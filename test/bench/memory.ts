import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** For Node's `--require`. */
export const MEMORY_PROBE = join(__dirname, 'memory-probe.cjs');

/** The peak resident memory of a process that ran with the probe and has ended. */
export function peakMegabytes(pid: number): number {
  return Number(readFileSync(join(__dirname, '../../out/bench/peaks', String(pid)), 'utf8')) / 1024;
}
