import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PictureSize, Pixels } from '../core/geometry/pixels';
import { messageOf, Refusal } from '../core/refusal';
import type { Answer, ImportInput, ImportOptions, ImportResult, Job, JobResults, PagePicture } from './jobs';

export interface PictureWorkerOptions {
  /** Where the built worker is. By default, beside the bundle that this is part of. */
  readonly folder?: string;
  readonly limitSeconds?: number;
}

/** An input that the worker reads once, however often it is traced. There is nothing to close. */
export interface OpenDrawing {
  trace(options?: ImportOptions, signal?: AbortSignal): Promise<ImportResult>;
  /** What to show in a result's `box`. A point list has none. */
  picture(signal?: AbortSignal): Promise<PagePicture | undefined>;
}

const FULL_SIZE: PictureSize = { width: Infinity, height: Infinity };

/** An aborted job may run on for this long, since ending the thread loses the open drawing. */
const ABORT_GRACE_MS = 2000;

/**
 * Decodes and traces in a thread that can be ended, since the decoders are synchronous and a small file can
 * keep them busy for ever. Jobs run in turn. Each rejects with a `Refusal` if the picture is at fault, and
 * at once with the signal's reason if that aborts.
 */
export class PictureWorker {
  private thread: Worker | undefined;
  /** The one that the thread has open. */
  private input: ImportInput | undefined;
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: PictureWorkerOptions = {}) {}

  open(input: ImportInput): OpenDrawing {
    return {
      trace: (options = {}, signal) => this.enqueue({ kind: 'trace', input, options }, signal),
      picture: (signal) => this.enqueue({ kind: 'picture', input }, signal),
    };
  }

  /** Any picture or drawing, upright and small enough for a page. */
  show(bytes: Uint8Array, signal?: AbortSignal): Promise<PagePicture> {
    return this.enqueue({ kind: 'show', bytes }, signal);
  }

  /** A bitmap, upright, and shrunk by a whole factor as long as it stays `least` large. */
  decode(bytes: Uint8Array, least = FULL_SIZE, signal?: AbortSignal): Promise<Pixels> {
    return this.enqueue({ kind: 'decode', bytes, least }, signal);
  }

  /** The pixels move to the thread, and are of no more use to the caller. */
  encodeJpeg(pixels: Pixels): Promise<Uint8Array> {
    return this.enqueue({ kind: 'encodeJpeg', pixels });
  }

  /** Gives the thread's memory back. A later job starts another. An idle thread never keeps Node running. */
  dispose(): void {
    void this.thread?.terminate();
    this.thread = undefined;
    this.input = undefined;
  }

  private enqueue<J extends Job>(job: J, signal?: AbortSignal): Promise<JobResults[J['kind']]> {
    const result = this.lastJob.then(() => this.run<JobResults[J['kind']]>(job, signal));
    this.lastJob = result.catch(() => undefined);
    return signal ? untilAborted(result, signal) : result;
  }

  private async run<Result>(job: Job, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const { folder = __dirname, limitSeconds = 20 } = this.options;
    const thread = (this.thread ??= new Worker(join(folder, 'picture-worker.js')));
    const stop = new AbortController();
    const stopAfter = (ms: number): NodeJS.Timeout => setTimeout(() => stop.abort(), ms);
    const timers = [stopAfter(1000 * limitSeconds)];
    const onAbort = (): void => void timers.push(stopAfter(ABORT_GRACE_MS));
    const onExit = (): void => stop.abort(new DOMException('The worker was disposed of.', 'AbortError'));
    signal?.addEventListener('abort', onAbort);
    thread.once('exit', onExit);
    let answer: Answer<Result>;
    try {
      thread.postMessage(
        this.withoutOpenInput(job),
        job.kind === 'encodeJpeg' ? [job.pixels.data.buffer] : [],
      );
      [answer] = (await once(thread, 'message', { signal: stop.signal })) as [Answer<Result>];
    } catch (error) {
      if (this.thread !== thread) throw stop.signal.aborted ? stop.signal.reason : error;
      this.dispose();
      throw new Refusal(
        stop.signal.aborted
          ? `The drawing took over ${limitSeconds} seconds and was stopped. Simplify it, or save it as a smaller PNG.`
          : `The drawing is too complex or damaged to be drawn (${messageOf(error)}).`,
      );
    } finally {
      timers.forEach(clearTimeout);
      signal?.removeEventListener('abort', onAbort);
      thread.off('exit', onExit).unref();
    }
    if ('refusal' in answer) throw new Refusal(answer.refusal);
    return answer.result;
  }

  private withoutOpenInput(job: Job): Job {
    if (!('input' in job)) return job;
    if (job.input === this.input) return { ...job, input: undefined };
    this.input = job.input;
    return job;
  }
}

function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason as Error);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}
