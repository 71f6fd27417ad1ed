import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PictureSize, Pixels } from '../core/geometry/pixels';
import { messageOf, Refusal } from '../core/refusal';
import type { ImportInput, ImportOptions, ImportResult, PagePicture, PlacedPicture } from './jobs';
import { RefusalWithRemedy } from './refusal-with-remedy';
import { watchWork } from './work-limit';
import type { WorkLimit } from './work-limit';
import type { Jobs, WorkerMessage } from './worker';

export interface PictureWorkerOptions {
  /** Where the built worker is. By default, beside the bundle that this is part of. */
  readonly folder?: string;
  /** Replaces the importers' work limits. */
  readonly limitSeconds?: number;
}

/** An input that the worker reads once, however often it is traced. It need not be closed. */
export interface OpenDrawing {
  trace(options?: ImportOptions, signal?: AbortSignal): Promise<ImportResult>;
  /** What to show behind the piece. A point list and a text have no picture. */
  picture(signal?: AbortSignal): Promise<PlacedPicture | undefined>;
}

const FULL_SIZE: PictureSize = { width: Infinity, height: Infinity };
/** Holds until the worker knows the kind of file. */
const FIRST_LIMIT: WorkLimit = { seconds: 20, advice: 'It may be damaged.' };
/** An aborted job may run on for this long, because ending the thread loses the open drawing. */
const ABORT_GRACE_MS = 2000;

/**
 * Decodes and traces in a thread that can be ended. Jobs run in turn. Each rejects with a `Refusal` if the
 * file is at fault, and at once with the signal's reason if that aborts.
 */
export class PictureWorker {
  private thread: Worker | undefined;
  /** The input that the thread has open. */
  private input: ImportInput | undefined;
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: PictureWorkerOptions = {}) {}

  open(input: ImportInput): OpenDrawing {
    const unlessOpen = (): ImportInput | undefined =>
      input === this.input ? undefined : (this.input = input);
    return {
      trace: (options = {}, signal) => this.enqueue('trace', () => [unlessOpen(), options], signal),
      picture: (signal) => this.enqueue('picture', () => [unlessOpen()], signal),
    };
  }

  /** Any picture or drawing, upright and small enough for a page. */
  async show(bytes: Uint8Array, signal?: AbortSignal): Promise<PagePicture> {
    const picture = await this.open({ bytes, fileName: '' }).picture(signal);
    if (!picture) throw new Refusal('This is an unknown kind of picture. Save it as PNG or JPEG.');
    return picture;
  }

  /** A bitmap, upright, and shrunk as far as is cheap while it stays `least` large. */
  decode(bytes: Uint8Array, least = FULL_SIZE, signal?: AbortSignal): Promise<Pixels> {
    return this.enqueue('decode', () => [bytes, least], signal);
  }

  /** The pixels move to the thread, so the caller can no longer use them. */
  encodeJpeg(pixels: Pixels): Promise<Uint8Array> {
    return this.enqueue('encodeJpeg', () => [pixels], undefined, [pixels.data.buffer]);
  }

  /** A font's name, if it can be read and has every letter of the text. */
  fontName(bytes: Uint8Array, text: string): Promise<string | undefined> {
    return this.enqueue('fontName', () => [bytes, text]);
  }

  /** Loads the decoders and runs the tracer once, so that the user's drawing does not wait for that. */
  warmUp(): this {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg"><circle cx="9" cy="9" r="8"/></svg>';
    void Promise.allSettled([
      this.encodeJpeg({ width: 1, height: 1, data: new Uint8ClampedArray(4) }),
      this.open({ bytes: Buffer.from(svg), fileName: '' }).trace(),
    ]);
    return this;
  }

  /** Frees the thread's memory. A later job starts another thread. An idle one never keeps Node running. */
  dispose(): void {
    void this.thread?.terminate();
    this.thread = undefined;
    this.input = undefined;
  }

  /** The arguments are made when the job's turn comes, because they depend on what the thread has open then. */
  private enqueue<Name extends keyof Jobs>(
    name: Name,
    args: () => Parameters<Jobs[Name]>,
    signal?: AbortSignal,
    transfer: ArrayBuffer[] = [],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const job = this.lastJob.then(() => {
      signal?.throwIfAborted();
      const thread = (this.thread ??= new Worker(
        join(this.options.folder ?? __dirname, 'picture-worker.js'),
      ));
      thread.postMessage([name, args()], transfer);
      return this.answerOf(thread, signal) as Promise<Awaited<ReturnType<Jobs[Name]>>>;
    });
    this.lastJob = job.catch(() => undefined);
    return signal ? untilAborted(job, signal) : job;
  }

  private answerOf(thread: Worker, signal?: AbortSignal): Promise<unknown> {
    const { limitSeconds } = this.options;
    let limit = FIRST_LIMIT;
    let cleanUp: () => void;
    return new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        if (this.thread === thread) this.dispose();
        reject(error);
      };
      const onMessage = (message: WorkerMessage): void => {
        if ('limit' in message) limit = message.limit;
        else if ('result' in message) resolve(message.result);
        else reject(new RefusalWithRemedy(message.refusal, message.remedies));
      };
      const onError = (error: Error): void =>
        fail(new Refusal(`The drawing is too complex or damaged to be drawn (${messageOf(error)}).`));
      const onExit = (): void => fail(new DOMException('The worker was ended.', 'AbortError'));
      let grace: NodeJS.Timeout | undefined;
      const onAbort = (): void => void (grace = setTimeout(onExit, ABORT_GRACE_MS));
      const stopWatching = watchWork(
        () => limitSeconds ?? limit.seconds,
        () => fail(new Refusal(`The file takes too much work, so it was stopped. ${limit.advice}`)),
      );
      thread.on('message', onMessage).on('error', onError).on('exit', onExit);
      signal?.addEventListener('abort', onAbort);
      cleanUp = () => {
        stopWatching();
        clearTimeout(grace);
        signal?.removeEventListener('abort', onAbort);
        thread.off('message', onMessage).off('error', onError).off('exit', onExit).unref();
      };
    }).finally(() => cleanUp());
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
