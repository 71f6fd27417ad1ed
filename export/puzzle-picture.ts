/** The picture that a puzzle is cut from. */
import type { PictureSize, Pixels } from '../core/geometry/pixels';
import type { Box } from '../core/geometry/polygon';
import { resample } from '../core/geometry/resample';
import { cropBox, WHOLE_PICTURE } from '../core/jigsaw/crop';
import { defaultPicture } from '../core/puzzle/default-picture';
import { sheetFor } from '../core/puzzle/paint';
import { Refusal } from '../core/refusal';
import { PictureWorker } from '../import/picture-worker';
import { puzzleOf } from './exporter';
import type { ExportedBoard } from './exporter';

/** The picture is at fault, and only the caller knows its name. */
export class PictureRefusal extends Refusal {}

export interface CroppedPicture {
  readonly pixels: Pixels;
  /** The part to show. Past the picture's edges, their colours go on. */
  readonly box: Box;
}

/** In pixels. The default picture is smooth, and loses little by being enlarged from this. */
const LARGEST_DEFAULT = 4000;

/** The part that lies on the board, `width` pixels wide or more if the file has them. */
export async function openPicture(
  board: ExportedBoard,
  file: Uint8Array | undefined,
  width: number,
  worker?: PictureWorker,
): Promise<CroppedPicture> {
  if (!worker) return withWorker((own) => openPicture(board, file, width, own));
  if (!file) {
    const widest = Math.floor((LARGEST_DEFAULT * board.width) / Math.max(board.width, board.height));
    const size = sheetFor(board, Math.min(width, widest));
    const box = { left: 0, top: 0, right: size.width, bottom: size.height };
    return { pixels: defaultPicture(size.width, size.height), box };
  }
  const crop = puzzleOf(board)?.crop ?? WHOLE_PICTURE;
  try {
    const pixels = await worker.decode(file, sheetFor(board, width * crop.zoom));
    return { pixels, box: cropBox(pixels, board, crop) };
  } catch (error) {
    throw error instanceof Refusal ? new PictureRefusal(error.message) : error;
  }
}

/** Some rows of the picture's box, as it comes out at the given size. */
export function pictureRows(
  { pixels, box }: CroppedPicture,
  { width, height }: PictureSize,
  top = 0,
  rows = height,
): Pixels {
  const at = (row: number): number => box.top + ((box.bottom - box.top) * row) / height;
  return resample(pixels, { ...box, top: at(top), bottom: at(top + rows) }, width, rows);
}

export function dataUrl(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
}

/** The worker ends with the job, since only that gives a codec's memory back. */
export async function withWorker<Result>(job: (worker: PictureWorker) => Promise<Result>): Promise<Result> {
  const worker = new PictureWorker();
  try {
    return await job(worker);
  } finally {
    worker.dispose();
  }
}
