import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';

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
