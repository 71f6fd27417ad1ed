import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Pixels } from '../core/geometry/pixels';
import { messageOf, Refusal } from '../core/refusal';
import type { Answer, ImportRequest, Imported, Job, Results } from './jobs';

export interface PictureWorkerOptions {
  /** Where the built worker is. By default, beside the bundle that this is part of. */
  readonly folder?: string;
  readonly limitSeconds?: number;
}

/**
 * Decodes and traces in a thread that can be ended, since resvg is synchronous and a small file can keep
 * it busy for ever. Jobs run in turn. Each rejects with a `Refusal` if the picture is at fault, and with
 * the signal's reason if that aborts.
 */
export class PictureWorker {
  private thread: Worker | undefined;
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: PictureWorkerOptions = {}) {}

  /** A PNG or JPEG, upright, and shrunk by a whole factor as long as `shorterSide` pixels remain. */
  decode(bytes: Uint8Array, shorterSide = Infinity, signal?: AbortSignal): Promise<Pixels> {
    return this.enqueue({ kind: 'decode', bytes, shorterSide }, signal);
  }

  import(request: ImportRequest, signal?: AbortSignal): Promise<Imported> {
    return this.enqueue({ ...request, kind: 'import' }, signal);
  }

  /** Gives the thread's memory back. A later job starts another. An idle thread never keeps Node running. */
  dispose(): void {
    void this.thread?.terminate();
    this.thread = undefined;
  }

  private enqueue<J extends Job>(job: J, signal?: AbortSignal): Promise<Results[J['kind']]> {
    const result = this.lastJob.then(() => this.run<Results[J['kind']]>(job, signal));
    this.lastJob = result.catch(() => undefined);
    return result;
  }

  private async run<Result>(job: Job, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const { folder = __dirname, limitSeconds = 20 } = this.options;
    const thread = (this.thread ??= new Worker(join(folder, 'picture-worker.js')));
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, 1000 * limitSeconds);
    signal?.addEventListener('abort', abort);
    let answer: Answer<Result>;
    try {
      thread.postMessage(job);
      [answer] = (await once(thread, 'message', { signal: stop.signal })) as [Answer<Result>];
    } catch (error) {
      this.dispose();
      signal?.throwIfAborted();
      throw new Refusal(
        stop.signal.aborted
          ? `The drawing took over ${limitSeconds} seconds and was stopped. Simplify it, or save it as a smaller PNG.`
          : `The drawing is too complex or damaged to be drawn (${messageOf(error)}).`,
      );
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      thread.unref();
    }
    if ('refusal' in answer) throw new Refusal(answer.refusal);
    return answer.result;
  }
}
