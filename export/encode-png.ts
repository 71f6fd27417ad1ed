/** A PNG, packed band by band, so that a picture of any size takes little more memory than its file. */
import { pipeline } from 'node:stream/promises';
import { createDeflate } from 'node:zlib';
import type { PictureSize, Pixels } from '../core/geometry/pixels';
import { CHECKSUM_LENGTH, checksumOf } from './checksum';

export interface PngImage extends PictureSize {
  /** Paints so many rows, from `top` down. */
  readonly paint: (top: number, rows: number) => Pixels;
  /** A print states its resolution, and has no alpha. */
  readonly dotsPerInch?: number;
}

const PIXELS_PER_BAND = 1 << 19;
const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** The filter that stores each byte's difference from the pixel to its left. */
const SUB_FILTER = 1;
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export async function encodePng({ width, height, paint, dotsPerInch }: PngImage): Promise<Buffer> {
  const channels = dotsPerInch ? 3 : 4;
  const parts = [SIGNATURE, chunk('IHDR', words(width, height), Buffer.of(8, dotsPerInch ? 2 : 6, 0, 0, 0))];
  if (dotsPerInch) {
    const perMetre = Math.round(dotsPerInch / 0.0254);
    parts.push(chunk('pHYs', words(perMetre, perMetre), Buffer.of(1)));
  }
  const rows = Math.ceil(PIXELS_PER_BAND / width);
  await pipeline(
    function* () {
      for (let top = 0; top < height; top += rows)
        yield filtered(paint(top, Math.min(rows, height - top)), channels);
    },
    createDeflate({ level: 4, chunkSize: 1 << 18 }),
    async (packed: AsyncIterable<Buffer>) => {
      for await (const data of packed) parts.push(chunk('IDAT', data));
    },
  );
  const [keyword, end] = [Buffer.from('Software\0'), chunk('IEND')];
  const opening = [words(keyword.length + CHECKSUM_LENGTH), Buffer.from('tEXt'), keyword];
  const checksum = checksumOf([...parts, ...opening], 4 + end.length);
  return Buffer.concat([...parts, chunk('tEXt', keyword, Buffer.from(checksum)), end]);
}

function filtered({ width, height, data }: Pixels, channels: number): Buffer {
  const bytes = Buffer.alloc(height * (1 + channels * width));
  for (let row = 0, from = 0, to = 0; row < height; row++) {
    bytes[to++] = SUB_FILTER;
    for (let column = 0; column < width; column++, from += 4) {
      for (let at = from; at < from + channels; at++)
        bytes[to++] = column > 0 ? data[at] - data[at - 4] : data[at];
    }
  }
  return bytes;
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const bytes = Buffer.concat([words(0), Buffer.from(type), ...data, words(0)]);
  let crc = -1;
  for (let at = 4; at < bytes.length - 4; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  bytes.writeUInt32BE(bytes.length - 12);
  bytes.writeInt32BE(~crc, bytes.length - 4);
  return bytes;
}

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, index) => bytes.writeUInt32BE(value, 4 * index));
  return bytes;
}
