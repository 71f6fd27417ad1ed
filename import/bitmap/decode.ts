/** Bitmap files to pixels and back. ImageMagick is loaded when it is first needed. */
import type { Pixels } from '../../core/geometry/pixels';
import { Refusal } from '../../core/refusal';
import { formatOf } from '../file-format';
import { isBitmapFormat } from '../importers';
import type { PagePicture } from '../jobs';
import { requireFileSize } from '../limits';
import type { DecodedBitmap, ShrinkFactor } from './magick';
import { decodeSmallPng } from './small-png';

const ADVICE = 'Save the picture as PNG or JPEG.';
const UNKNOWN_PICTURE = `The file is damaged, or is an unknown kind of picture. ${ADVICE}`;

/** Throws a `Refusal` for anything but a sound bitmap within the limits. */
export async function readBitmap(bytes: Uint8Array, shrinkFactor: ShrinkFactor): Promise<DecodedBitmap> {
  requireFileSize(bytes.length);
  if (bytes.length === 0) throw new Refusal('The file is empty.');
  const format = await formatOf(bytes);
  if (!format) throw new Refusal(UNKNOWN_PICTURE);
  if (format === 'SVG')
    throw new Refusal('A puzzle is cut from a picture such as a PNG or a JPEG, not an SVG.');
  if (!isBitmapFormat(format)) throw new Refusal(`${format} files are not supported. ${ADVICE}`);
  const bitmap =
    (format === 'PNG' ? await decodeSmallPng(bytes, shrinkFactor) : undefined) ??
    (await (await import('./magick')).decodeBitmap(bytes, format, shrinkFactor));
  if (hasOnlyAlpha(bitmap.pixels, 0)) throw new Refusal('The picture is empty: all of it is transparent.');
  return bitmap;
}

export async function writeBitmap(pixels: Pixels, format: 'PNG' | 'JPEG'): Promise<Uint8Array> {
  return (await import('./magick')).encodeBitmap(pixels, format);
}

/** In a format that browsers and resvg can all read. */
export async function toPagePicture(pixels: Pixels, isLossy: boolean): Promise<PagePicture> {
  return isLossy && hasOnlyAlpha(pixels, 255)
    ? { kind: 'jpeg', bytes: await writeBitmap(pixels, 'JPEG') }
    : { kind: 'png', bytes: await writeBitmap(pixels, 'PNG') };
}

function hasOnlyAlpha({ data }: Pixels, alpha: number): boolean {
  for (let i = 3; i < data.length; i += 4) if (data[i] !== alpha) return false;
  return true;
}
