/** Plain, slow bitmap geometry for judging imports. It shares no code with the importer. */
import { Resvg } from '@resvg/resvg-wasm';

/** The page's longer side, and the blank around it, in pixels. */
export const PAGE = 600;
const MARGIN = 50;
export const SIDE = PAGE + 2 * MARGIN;

export const count = (mask) => mask.reduce((sum, value) => sum + value, 0);
export const both = (a, b) => a.map((value, i) => value & b[i]);
export const either = (a, b) => a.map((value, i) => value | b[i]);
const not = (mask) => mask.map((value) => 1 - value);

/** The pixels that are at least half opaque. */
export function opaqueMask(svg, mode) {
  const parsed = new Resvg(svg, { fitTo: { mode, value: PAGE }, font: { loadSystemFonts: false } });
  const image = parsed.render();
  const { width, height, pixels } = image;
  image.free();
  parsed.free();
  const mask = new Uint8Array(SIDE * SIDE);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      mask[(y + MARGIN) * SIDE + x + MARGIN] = pixels[4 * (y * width + x) + 3] >= 128 ? 1 : 0;
    }
  }
  return mask;
}

const SIDES = [-1, 1, -SIDE, SIDE];
const AROUND = [...SIDES, -SIDE - 1, -SIDE + 1, SIDE - 1, SIDE + 1];

function flood(mask, labels, start, label, steps) {
  const stack = [start];
  labels[start] = label;
  while (stack.length > 0) {
    const pixel = stack.pop();
    for (const step of steps) {
      if (mask[pixel + step] !== 1 || labels[pixel + step] !== 0) continue;
      labels[pixel + step] = label;
      stack.push(pixel + step);
    }
  }
}

export function filled(mask) {
  const outside = new Uint8Array(mask.length);
  flood(not(mask), outside, 0, 1, SIDES);
  return not(outside);
}

/** Each pixel's part, from 1, and the pixels on each part's rim. */
export function partsOf(mask) {
  const labels = new Int32Array(mask.length);
  const rims = [];
  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (!mask[pixel]) continue;
    if (!labels[pixel]) flood(mask, labels, pixel, rims.push([]), AROUND);
    if (SIDES.some((step) => !mask[pixel + step])) {
      rims[labels[pixel] - 1].push({ x: pixel % SIDE, y: Math.floor(pixel / SIDE) });
    }
  }
  return { labels, rims };
}

export function longerSideOf(pixels) {
  const extent = (axis) =>
    pixels.reduce((most, pixel) => Math.max(most, pixel[axis]), 0) -
    pixels.reduce((least, pixel) => Math.min(least, pixel[axis]), SIDE);
  return Math.max(extent('x'), extent('y')) + 1;
}

/** Whether every part can be reached from the first over gaps of at most this width. */
export function areWithin(rims, gap) {
  const isClose = (a, b) =>
    a.some((p) => b.some((q) => (p.x - q.x) ** 2 + (p.y - q.y) ** 2 <= (gap + 1) ** 2));
  const reached = new Set([rims[0]]);
  for (const rim of reached)
    for (const other of rims) if (!reached.has(other) && isClose(rim, other)) reached.add(other);
  return reached.size === rims.length;
}

/** Level and upright blanks of up to this length that run from one part to another. */
export function seamsOf(labels, longest) {
  const seams = new Uint8Array(labels.length);
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (!labels[pixel]) continue;
    for (const step of [1, SIDE]) {
      let length = 0;
      while (length <= longest && labels[pixel + (length + 1) * step] === 0) length++;
      const end = labels[pixel + (length + 1) * step];
      if (length > longest || !end || end === labels[pixel]) continue;
      for (let i = 1; i <= length; i++) seams[pixel + i * step] = 1;
    }
  }
  return seams;
}

/** Stamps a disc on every pixel of the rim. */
function grown(mask, radius) {
  const result = mask.slice();
  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (!mask[pixel] || !SIDES.some((step) => mask[pixel + step] === 0)) continue;
    for (let down = -Math.floor(radius); down <= radius; down++) {
      const across = Math.floor(Math.sqrt(radius ** 2 - down ** 2));
      const middle = pixel + down * SIDE;
      if (middle + across >= 0) result.fill(1, Math.max(0, middle - across), middle + across + 1);
    }
  }
  return result;
}

/** Morphological closing with a disc. */
export function closed(mask, radius) {
  return not(grown(not(grown(mask, radius)), radius));
}
