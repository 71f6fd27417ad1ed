/** The worker thread's entry. Any error but a refusal ends the thread, as a decoder's memory may be spoilt. */
import { parentPort } from 'node:worker_threads';
import type { PictureSize, Pixels } from '../core/geometry/pixels';
import { Refusal } from '../core/refusal';
import { readBitmap, writeBitmap } from './bitmap/decode';
import { openInput, showFile } from './open';
import type { OpenedInput } from './open';
import { traceTemplates } from './templates';
import type { Answer, ImportInput, Job, JobResults } from './jobs';

let lastOpened: Promise<OpenedInput> | undefined;

function opened(input: ImportInput | undefined): Promise<OpenedInput> {
  if (input) lastOpened = openInput(input);
  return lastOpened ?? Promise.reject(new Error('no drawing is open'));
}

async function decode(bytes: Uint8Array, least: PictureSize): Promise<Pixels> {
  const { pixels } = await readBitmap(bytes, ({ width, height }) =>
    Math.floor(Math.min(width / least.width, height / least.height)),
  );
  return pixels;
}

async function run(job: Job): Promise<JobResults[Job['kind']]> {
  switch (job.kind) {
    case 'trace':
      return traceTemplates(await opened(job.input), job.options);
    case 'picture':
      return (await opened(job.input)).source.backdrop?.picture();
    case 'show':
      return showFile(job.bytes);
    case 'decode':
      return decode(job.bytes, job.least);
    case 'encodeJpeg':
      return writeBitmap(job.pixels, 'JPEG');
  }
}

async function answer(job: Job): Promise<Answer<JobResults[Job['kind']]>> {
  try {
    return { result: await run(job) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

/** Decoded pixels are handed over, since a copy of a photo's is tens of megabytes. */
function pixelBuffers(reply: Answer<JobResults[Job['kind']]>): ArrayBuffer[] {
  return 'result' in reply && reply.result && 'data' in reply.result ? [reply.result.data.buffer] : [];
}

parentPort?.on('message', (job: Job) => {
  answer(job).then(
    (reply) => parentPort?.postMessage(reply, pixelBuffers(reply)),
    // The editor's extension host only logs a rejection, but an exception ends the thread everywhere.
    (error: unknown) =>
      setImmediate(() => {
        throw error;
      }),
  );
});
