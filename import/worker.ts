/** The worker thread's entry. Any error but a refusal ends the thread, because a decoder's memory may be corrupt. */
import { parentPort } from 'node:worker_threads';
import type { PictureSize, Pixels } from '../core/geometry/pixels';
import { Refusal } from '../core/refusal';
import { readBitmap, writeBitmap } from './bitmap/decode';
import { BITMAP } from './importers';
import type { Importer } from './importers';
import type { ImportInput, ImportOptions, ImportResult, PlacedPicture } from './jobs';
import { chooseImporter, openSource, traceTemplates } from './open';
import { remediesOf } from './refusal-with-remedy';
import type { SettingName } from './settings';
import type { ImportSource } from './source';
import { workLimitFor } from './work-limit';
import type { WorkLimit } from './work-limit';

export type Jobs = typeof JOBS;

/** A job sends its limit as soon as it knows the kind of file, and then its result or a refusal. */
export type WorkerMessage =
  | { readonly limit: WorkLimit }
  | { readonly result: unknown }
  | { readonly refusal: string; readonly remedies: readonly SettingName[] };

/** The input that was last sent. A job whose input is undefined is about this one. */
let current: { readonly input: ImportInput; importer?: Importer; source?: ImportSource } | undefined;

const JOBS = {
  async trace(input: ImportInput | undefined, options: ImportOptions): Promise<ImportResult> {
    return traceTemplates(...(await opened(input)), options);
  },

  async picture(input: ImportInput | undefined): Promise<PlacedPicture | undefined> {
    const [, { backdrop }] = await opened(input);
    return backdrop && { ...(await backdrop.picture()), box: backdrop.box };
  },

  async decode(bytes: Uint8Array, least: PictureSize): Promise<Pixels> {
    send({ limit: workLimitFor(BITMAP, bytes.length) });
    const { pixels } = await readBitmap(bytes, ({ width, height }) =>
      Math.min(width / least.width, height / least.height),
    );
    return pixels;
  },

  async fontName(bytes: Uint8Array, text: string): Promise<string | undefined> {
    return (await import('./text/font')).fontNameIfUsable(bytes, text);
  },

  encodeJpeg(pixels: Pixels): Promise<Uint8Array> {
    send({ limit: BITMAP.workLimit });
    return writeBitmap(pixels, 'JPEG');
  },
};

async function opened(input: ImportInput | undefined): Promise<[Importer, ImportSource]> {
  if (input) current = { input };
  if (!current) throw new Error('no drawing is open');
  const importer = (current.importer ??= await chooseImporter(current.input));
  send({ limit: workLimitFor(importer, 'bytes' in current.input ? current.input.bytes.length : 0) });
  return [importer, (current.source ??= await openSource(importer, current.input))];
}

function send(message: WorkerMessage, transfer: ArrayBuffer[] = []): void {
  parentPort?.postMessage(message, transfer);
}

async function run(name: keyof Jobs, args: unknown[]): Promise<void> {
  try {
    const result = await (JOBS[name] as (...args: unknown[]) => Promise<unknown>)(...args);
    // A photo's pixels are tens of megabytes, so they are moved and not copied.
    send({ result }, name === 'decode' ? [(result as Pixels).data.buffer] : []);
  } catch (error) {
    if (error instanceof Refusal) {
      send({ refusal: error.message, remedies: remediesOf(error) });
      return;
    }
    // The editor's extension host only logs a rejection, but an exception ends the thread everywhere.
    setImmediate(() => {
      throw error;
    });
  }
}

parentPort?.on('message', ([name, args]: [keyof Jobs, unknown[]]) => void run(name, args));
