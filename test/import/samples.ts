import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { Font, Glyph, Path } from 'opentype.js';

/** A picture whose pixels are `colourAt(x, y)`: red, green, blue and, if not opaque, alpha. */
export function paint(width, height, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set(colourAt(x + 0.5, y + 0.5), 4 * (y * width + x));
  }
  return { width, height, data };
}

export const png = (pixels) => Buffer.from(encodePng(pixels));

export const jpeg = (pixels, quality = 90) => encodeJpeg(pixels, quality).data;

export const svg = (content, attributes = 'viewBox="0 0 20 20"') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`);

/** The JPEG with an Exif segment that holds only the orientation. */
export function withOrientation(bytes, orientation, byteOrder = 'MM') {
  const tiff =
    byteOrder === 'MM'
      ? `4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`
      : `49492a00 08000000 0100 1201 0300 01000000 0${orientation}000000 00000000`;
  const segment = Buffer.from(`ffe1 0022 457869660000 ${tiff}`.replaceAll(' ', ''), 'hex');
  return Buffer.concat([bytes.subarray(0, 2), segment, bytes.subarray(2)]);
}

/** Keeps resvg busy for many minutes. */
export const ENDLESS_SVG = svg(
  '<filter id="f"><feTurbulence baseFrequency="3" numOctaves="200"/></filter>' +
    '<rect width="20" height="20" filter="url(#f)"/>'.repeat(500),
);

/** A DXF of records such as "LINE 10 0 20 0 11 5 21 5": a type, then each group's code and value. */
export function dxf(entities, { blocks = [], tables = [] } = {}) {
  const section = (name, records) => [`SECTION 2 ${name}`, ...records, 'ENDSEC'];
  const records = [
    ...section('TABLES', tables),
    ...section('BLOCKS', blocks),
    ...section('ENTITIES', entities),
    'EOF',
  ];
  return Buffer.from(records.map((record) => `0 ${record} `.replace(/ +/g, '\r\n')).join(''));
}

/** An OpenType font whose one letter, I, is a box 700 high in an em of 1000. */
export function boxFont(width, unicode = 73) {
  const path = new Path();
  path.moveTo(0, 0);
  for (const [x, y] of [
    [width, 0],
    [width, 700],
    [0, 700],
  ])
    path.lineTo(x, y);
  const glyphs = [
    new Glyph({ name: '.notdef', advanceWidth: 500, path: new Path() }),
    new Glyph({ name: 'I', unicode, advanceWidth: width + 100, path }),
  ];
  const metrics = { unitsPerEm: 1000, ascender: 800, descender: -200 };
  return Buffer.from(
    new Font({ familyName: 'Box', styleName: 'Regular', ...metrics, glyphs }).toArrayBuffer(),
  );
}
