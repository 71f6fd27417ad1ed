/** The worker thread's entry. Any error but a refusal ends the thread, as resvg's memory may be spoilt. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import type { Pixels } from '../core/geometry/pixels';
import { Refusal } from '../core/refusal';
import { requireRaster } from './header';
import { importFile } from './import-file';
import type { Answer, DecodeJob, Job, Results } from './jobs';
import { decodeRaster, shrink } from './raster';
import { loadResvg } from './resvg';

function decode({ bytes, shorterSide }: DecodeJob): Pixels {
  const header = requireRaster(bytes);
  const factor = Math.floor(Math.min(header.width, header.height) / shorterSide);
  // Skipping pixels is quick, and harmless where several are still averaged.
  const step = factor >= 4 ? 2 : 1;
  return shrink(decodeRaster(bytes, header, step), Math.floor(factor / step));
}

function answer(job: Job): Answer<Results[Job['kind']]> {
  try {
    return { result: job.kind === 'decode' ? decode(job) : importFile(job) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

void loadResvg(readFileSync(join(__dirname, 'resvg.wasm'))).then(() => {
  parentPort?.on('message', (job: Job) => parentPort?.postMessage(answer(job)));
});
