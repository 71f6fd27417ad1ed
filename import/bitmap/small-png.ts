/** Starting ImageMagick takes ten times as long as decoding an icon, so a small, plain PNG is decoded without it. */
import type { DecodedBitmap, ShrinkFactor } from './magick';
import { shrink } from './shrink';

/** The decoder holds the picture three times over, and never gives its memory back. */
const MOST_PIXELS = 4_000_000;
/** A colour profile, an orientation (also as text) and an animation. */
const CHUNKS_FOR_MAGICK = ['iCCP', 'eXIf', 'orNT', 'Raw profile type', 'acTL'];
const HEADER_LENGTH = 24;

/** Undefined if ImageMagick is needed, if only to say what is wrong with the file. */
export async function decodeSmallPng(
  bytes: Uint8Array,
  shrinkFactor: ShrinkFactor,
): Promise<DecodedBitmap | undefined> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length < HEADER_LENGTH || CHUNKS_FOR_MAGICK.some((name) => file.includes(name))) return undefined;
  const header = {
    width: file.readUInt32BE(16),
    height: file.readUInt32BE(20),
    hasMoreFrames: false,
    isProgressive: false,
  };
  if (header.width * header.height > MOST_PIXELS) return undefined;
  const { decode } = await import('@cwasm/lodepng');
  try {
    const { width, height, data } = decode(bytes);
    const pixels = { width, height, data: new Uint8ClampedArray(data.buffer as ArrayBuffer) };
    return { ...header, pixels: shrink(pixels, Math.floor(shrinkFactor(header))), isLossy: false };
  } catch {
    return undefined;
  }
}
