/**
 * The decoders are synchronous, and a small file can keep them busy for ever, so each job has a limit. It counts
 * processor time, scaled to the machine's speed, so that a busy or slow machine refuses no more than an idle one.
 */
import type { Importer } from './importers';

export type WorkLimit = Importer['workLimit'];

const TICK_MS = 250;
/** What `slowness` measures on the machine for which the importers' limits were chosen. */
const REFERENCE_MS = 0.7;

let runningJobs = 0;
let knownSlowness: number | undefined;

/** A larger file may take longer: each megabyte adds the limit of a small file. */
export function workLimitFor({ workLimit }: Importer, bytes: number): WorkLimit {
  return { ...workLimit, seconds: workLimit.seconds * (1 + bytes / 1e6) };
}

/** Calls `onExceeded` once a job has used more than `limit()` seconds. Returns the function that stops watching. */
export function watchWork(limit: () => number, onExceeded: () => void): () => void {
  let used = 0;
  let last = readClocks();
  const timer = setInterval(() => {
    const now = readClocks();
    // Node 20 gives processor time only for the whole process, so the running jobs share it equally.
    used += Math.min(now.wall - last.wall, (now.processor - last.processor) / runningJobs);
    last = now;
    if (used > limit() && used > limit() * (knownSlowness ??= slowness())) onExceeded();
  }, TICK_MS);
  runningJobs++;
  return () => {
    clearInterval(timer);
    runningJobs--;
  };
}

function readClocks(): { wall: number; processor: number } {
  const { user, system } = process.cpuUsage();
  return { wall: performance.now() / 1000, processor: (user + system) / 1e6 };
}

/** The quickest of many short runs was not interrupted, so it shows the processor's speed under any load. */
function slowness(): number {
  const numbers = new Float64Array(10_000);
  const times = Array.from({ length: 40 }, () => {
    for (let i = 0; i < numbers.length; i++) numbers[i] = Math.sin(i);
    const start = performance.now();
    numbers.sort();
    return performance.now() - start;
  });
  return Math.min(...times) / REFERENCE_MS;
}
