import assert from 'node:assert/strict';
import { readPictureHeader } from '../../pictures/header';
import { jpeg, paint, png, svg, withOrientation } from './samples';

const pixels = paint(30, 20, (x, y) => [8 * x, 8 * y, 0]);

function assertRefused(bytes, reason) {
  const header = readPictureHeader(bytes);
  assert.equal(header.kind, 'refused');
  assert.match(header.reason, reason);
}

describe('readPictureHeader', () => {
  it('reads the size of a PNG and of a JPEG', () => {
    assert.deepEqual(readPictureHeader(png(pixels)), { kind: 'png', width: 30, height: 20, orientation: 1 });
    assert.deepEqual(readPictureHeader(jpeg(pixels)), {
      kind: 'jpeg',
      width: 30,
      height: 20,
      orientation: 1,
    });
  });

  it('gives the upright size of a JPEG that is stored on its side', () => {
    for (const byteOrder of ['II', 'MM']) {
      const header = readPictureHeader(withOrientation(jpeg(pixels), 6, byteOrder));
      assert.deepEqual(header, { kind: 'jpeg', width: 20, height: 30, orientation: 6 });
    }
  });

  it('accepts data after the end of a picture', () => {
    assert.equal(readPictureHeader(Buffer.concat([jpeg(pixels), Buffer.alloc(99, 7)])).kind, 'jpeg');
    assert.equal(readPictureHeader(Buffer.concat([png(pixels), Buffer.alloc(99, 7)])).kind, 'png');
  });

  it('knows an SVG by its content, in any encoding', () => {
    const text = `\ufeff<?xml version="1.0"?>\n<!-- a cat -->${svg('')}`;
    for (const bytes of [svg(''), Buffer.from(text), Buffer.from(text, 'utf16le')]) {
      assert.equal(readPictureHeader(bytes).kind, 'svg');
    }
  });

  it('refuses a picture that is cut short anywhere', () => {
    for (const bytes of [png(pixels), jpeg(pixels)]) {
      for (let length = 4; length < bytes.length; length++)
        assertRefused(bytes.subarray(0, length), /damaged/);
    }
  });

  it('refuses too many pixels, and too many bytes', () => {
    const huge = png(pixels);
    huge.writeUInt32BE(10_000, 16);
    huge.writeUInt32BE(5_001, 20);
    assertRefused(huge, /10000×5001 pixels.*50 megapixels/);
    assertRefused(Buffer.concat([png(pixels), Buffer.alloc(50 * 2 ** 20)]), /too large.*50 MB/);
  });

  it('names the kinds that it does not support', () => {
    const starts = {
      GIF: 'GIF89a',
      BMP: 'BM6\x10\0\0\0\0\0\0',
      WebP: 'RIFF\n\0\0\0WEBPVP8 ',
      HEIC: '\0\0\0\x18ftypheic',
      PDF: '%PDF-1.7',
      DXF: '  0\r\nSECTION\r\n',
      HTML: '<!DOCTYPE html><svg></svg>',
      gzip: '\x1f\x8b\x08',
      spreadsheet: 'PK\x03\x04',
      unknown: 'hello',
      empty: '',
    };
    for (const [name, start] of Object.entries(starts))
      assertRefused(Buffer.from(start, 'latin1'), RegExp(name));
  });
});
