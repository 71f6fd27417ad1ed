/** The picture that a puzzle is cut from. */
import type { Pixels } from '../core/geometry/pixels';
import type { Sheet } from '../core/puzzle/paint';
import { Refusal } from '../core/refusal';
import { PictureWorker } from '../import/picture-worker';

/** The picture is at fault, and only the caller knows its name. */
export class PictureRefusal extends Refusal {}

/** With enough pixels to fill the sheet, if it has them. */
export async function decodePicture(
  bytes: Uint8Array | undefined,
  sheet: Sheet,
): Promise<Pixels | undefined> {
  if (!bytes) return undefined;
  try {
    return await withWorker((worker) => worker.decode(bytes, sheet));
  } catch (error) {
    throw error instanceof Refusal ? new PictureRefusal(error.message) : error;
  }
}

export function encodeJpeg(pixels: Pixels): Promise<Uint8Array> {
  return withWorker((worker) => worker.encodeJpeg(pixels));
}

export function dataUrl(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
}

/** A worker for each job, since only its end gives a codec's memory back. */
async function withWorker<Result>(job: (worker: PictureWorker) => Promise<Result>): Promise<Result> {
  const worker = new PictureWorker();
  try {
    return await job(worker);
  } finally {
    worker.dispose();
  }
}
