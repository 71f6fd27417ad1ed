import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync, gzipSync } from 'node:zlib';
import { rgb } from 'culori';
import { encode } from 'fast-png';
import { formatOf } from '../../import/file-format';
import { INPUTS, importBytes, worker } from './importing';
import { jpeg, paint, png, svg, withOrientation } from './samples';

const pixels = paint(30, 20, (x, y) => [8 * x, 8 * y, 0]);
const BITMAPS = ['plain.gif', 'plain.webp', 'plain.tiff', 'plain.avif', 'plain.heic', 'cmyk.jpg'];
const read = (name) => readFileSync(join(INPUTS, name));

async function sizeOf(bytes) {
  const { width, height } = await worker.decode(bytes);
  return [width, height];
}

/** The PNG with one more chunk after its header. */
function withChunk(bytes, type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([bytes.subarray(0, 33), chunk, bytes.subarray(33)]);
}

function jpegWithProfile(bytes, profile) {
  const head = Buffer.from('\xff\xe2..ICC_PROFILE\0\x01\x01', 'latin1');
  head.writeUInt16BE(16 + profile.length, 2);
  return Buffer.concat([bytes.subarray(0, 2), head, profile, bytes.subarray(2)]);
}

async function assertColour(bytes, expected) {
  const found = [...(await worker.decode(bytes)).data.subarray(0, expected.length)];
  assert.ok(
    found.every((value, i) => Math.abs(value - expected[i]) <= 3),
    `${found} is not ${expected}`,
  );
}

describe('the formats of pictures', () => {
  it('reads the size of a PNG and of a JPEG', async () => {
    assert.deepEqual(await sizeOf(png(pixels)), [30, 20]);
    assert.deepEqual(await sizeOf(jpeg(pixels)), [30, 20]);
  });

  it('gives the upright size of a JPEG that is stored on its side', async () => {
    for (const byteOrder of ['II', 'MM']) {
      assert.deepEqual(await sizeOf(withOrientation(jpeg(pixels), 6, byteOrder)), [20, 30]);
    }
  });

  it('turns a PNG upright too', async () => {
    const exif = withOrientation(jpeg(pixels), 6).subarray(12, 38);
    assert.deepEqual(await sizeOf(withChunk(png(pixels), 'eXIf', exif)), [20, 30]);
  });

  it('converts a colour profile to sRGB, and ignores one that is damaged', async () => {
    const profile = readFileSync(join(__dirname, 'display-p3.icc'));
    const stored = paint(8, 8, () => [200, 80, 60]);
    const { r, g, b } = rgb({ mode: 'p3', r: 200 / 255, g: 80 / 255, b: 60 / 255 });
    const chunk = Buffer.concat([Buffer.from('P3\0\0'), deflateSync(profile)]);
    for (const bytes of [jpegWithProfile(jpeg(stored), profile), withChunk(png(stored), 'iCCP', chunk)])
      await assertColour(bytes, [255 * r, 255 * g, 255 * b]);
    await assertColour(jpegWithProfile(jpeg(stored), profile.subarray(0, 200)), [200, 80, 60]);
  });

  it('reads a PNG of 16 bits, and one of grey with transparency', async () => {
    const size = { width: 1, height: 1 };
    await assertColour(
      encode({ ...size, depth: 16, channels: 3, data: Uint16Array.of(65535, 32768, 0) }),
      [255, 128, 0, 255],
    );
    await assertColour(encode({ ...size, channels: 2, data: Uint8Array.of(90, 128) }), [90, 90, 90, 128]);
  });

  it('accepts data after the end of a picture', async () => {
    for (const bytes of [png(pixels), jpeg(pixels)]) {
      assert.deepEqual(await sizeOf(Buffer.concat([bytes, Buffer.alloc(99, 7)])), [30, 20]);
    }
  });

  it('knows an SVG by its content, in any encoding', async () => {
    const text = `\ufeff<?xml version="1.0"?>\n<!-- a cat -->${svg('')}`;
    for (const bytes of [svg(''), Buffer.from(text), Buffer.from(text, 'utf16le')]) {
      assert.equal(await formatOf(bytes), 'SVG');
    }
  });

  it('decodes each bitmap for a puzzle, and shows each picture and drawing behind the pen', async () => {
    for (const name of BITMAPS) assert.deepEqual(await sizeOf(read(name)), [400, 400], name);
    for (const name of BITMAPS)
      assert.match(await formatOf((await worker.show(read(name))).bytes), /PNG|JPEG/, name);
    for (const name of ['plain.svgz', 'loose-lines.dxf']) {
      assert.equal(await formatOf((await worker.show(read(name))).bytes), 'SVG', name);
    }
  });

  it('refuses a picture that is cut short anywhere, unless it has all its pixels', async () => {
    const samples = [
      [png(pixels), 7],
      [jpeg(pixels), 17],
      ...BITMAPS.map((name) => [read(name), read(name).length >> 3]),
    ];
    for (const [bytes, step] of samples) {
      const whole = await worker.decode(bytes);
      for (let length = 12; length < bytes.length; length += step) {
        await worker.decode(bytes.subarray(0, length)).then(
          ({ data }) =>
            assert.ok(
              Buffer.from(data).equals(Buffer.from(whole.data)),
              `${bytes.length} bytes cut at ${length}`,
            ),
          ({ message }) => assert.match(message, /^The \w+ is damaged/),
        );
      }
    }
  });

  it('refuses too many pixels, and too many bytes', async () => {
    const huge = png(pixels);
    huge.writeUInt32BE(10_000, 16);
    huge.writeUInt32BE(5_001, 20);
    await assert.rejects(worker.decode(huge), /10000×5001 pixels.*50 megapixels/);
    const padding = Buffer.alloc(50 * 2 ** 20, ' ');
    await assert.rejects(worker.decode(Buffer.concat([png(pixels), padding])), /too large.*50 MB/);
    await assert.rejects(
      importBytes(gzipSync(Buffer.concat([svg(''), padding]), { level: 1 })),
      /too large.*50 MB/,
    );
  });

  it('names the kind of file that it cannot use', async () => {
    const starts = {
      'GIF is damaged': 'GIF89a\0',
      'BMP is damaged': 'BM6\x10\0\0\0\0\0\0',
      'WebP is damaged': 'RIFF\n\0\0\0WEBPVP8 ',
      'HEIC is damaged': '\0\0\0\x18ftypheic',
      PDF: '%PDF-1.7',
      DXF: '  0\r\nSECTION\r\n',
      HTML: '<!DOCTYPE html><svg></svg>',
      gzip: '\x1f\x8b\x08',
      spreadsheet: 'PK\x03\x04',
      unknown: 'hello',
      empty: '',
    };
    for (const [name, start] of Object.entries(starts)) {
      await assert.rejects(worker.decode(Buffer.from(start, 'latin1')), RegExp(name));
    }
  });

  it("never hands ImageMagick one of its own scripts, whatever the file's name", async () => {
    for (const script of ['push graphic-context\nviewbox 0 0 9 9\ncircle 4,4 4,1', 'P1 2 2 1 0 0 1']) {
      await assert.rejects(importBytes(Buffer.from(script), { fileName: 'a.png' }), /not the PNG picture/);
    }
  });
});
