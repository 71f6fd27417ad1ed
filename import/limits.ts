import { Refusal } from '../core/refusal';

export const MAX_PICTURE_BYTES = 50 * 1024 * 1024;
export const MAX_PICTURE_PIXELS = 50_000_000;

/** The file is past a limit, whatever else may be wrong with it. */
export class OverLimit extends Refusal {}

export function requireFileSize(bytes: number): void {
  if (bytes > MAX_PICTURE_BYTES) throw new OverLimit('The file is too large: the limit is 50 MB.');
}

export function requirePixelCount(width: number, height: number): void {
  if (width * height <= MAX_PICTURE_PIXELS) return;
  throw new OverLimit(`The picture is too large: ${width}×${height} pixels, and the limit is 50 megapixels.`);
}
