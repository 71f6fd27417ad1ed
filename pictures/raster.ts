import { inflateSync } from 'node:zlib';
import type { Pixels } from '../core/geometry/pixels';
import { longerSide } from '../core/geometry/polygon';
import type { Box } from '../core/geometry/polygon';
import type { Drawing } from '../core/trace/drawing';
import { Refusal } from '../core/refusal';
import { pngChunks } from './header';
import type { RasterHeader } from './header';
import { renderSvg } from './resvg';

/** For each Exif orientation from 1: where the stored x and y axes point once the picture is upright. */
const AXES = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
] as const;

/** Tracing a larger picture looks at every second pixel, which saves seconds and hundreds of megabytes. */
const MOST_PIXELS_TRACED = 16_000_000;

/** The picture upright, with one pixel for each `step` of its own, across and down. */
export function decodeRaster(bytes: Uint8Array, header: RasterHeader, step = 1): Pixels {
  const { kind, width, height, orientation } = header;
  const [a, b, c, d] = AXES[orientation - 1];
  const transform = `matrix(${a} ${b} ${c} ${d} ${a + c < 0 ? width : 0} ${b + d < 0 ? height : 0})`;
  const stored = a ? `width="${width}" height="${height}"` : `width="${height}" height="${width}"`;
  const href = `data:image/${kind};base64,${Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64')}`;
  const pixels = renderSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.ceil(width / step)}" height="${Math.ceil(height / step)}" ` +
      `viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">` +
      `<image ${stored} transform="${transform}" image-rendering="optimizeSpeed" href="${href}"/></svg>`,
  );
  // What resvg cannot decode, it leaves blank without a word.
  if (pixels.data.some((value) => value > 0)) return pixels;
  if (kind === 'jpeg') {
    throw new Refusal(
      'The JPEG is damaged, or of a rare kind such as CMYK. Save it again as an RGB JPEG or PNG.',
    );
  }
  throw new Refusal(
    inflates(bytes, 8 * (width + 1) * height + 1024)
      ? 'The picture is empty: all of it is transparent.'
      : 'The PNG is damaged: its pixels cannot be read.',
  );
}

function inflates(png: Uint8Array, maxOutputLength: number): boolean {
  const compressed = [...pngChunks(png)].filter(({ type }) => type === 'IDAT').map(({ data }) => data);
  try {
    return inflateSync(Buffer.concat(compressed), { maxOutputLength }).length > 0;
  } catch {
    return false;
  }
}

export function rasterDrawing(bytes: Uint8Array, header: RasterHeader): Drawing {
  const { kind, width, height } = header;
  const pixels = decodeRaster(bytes, header, width * height > MOST_PIXELS_TRACED ? 2 : 1);
  const across = width / pixels.width;
  const down = height / pixels.height;
  return {
    box: { left: 0, top: 0, right: width, bottom: height },
    fidelity: kind === 'png' ? 'lossless' : 'lossy',
    draw: (region, side) => {
      const [left, right] = [region.left, region.right].map((x) => Math.round(x / across));
      const [top, bottom] = [region.top, region.bottom].map((y) => Math.round(y / down));
      const part = { left, top, right, bottom };
      const box = { left: left * across, top: top * down, right: right * across, bottom: bottom * down };
      return { ...shrink(pixels, Math.round(longerSide(part) / side), part), box };
    },
  };
}

/** The box, with each square of `factor` by `factor` pixels averaged into one. */
export function shrink(
  pixels: Pixels,
  factor: number,
  box: Box = { left: 0, top: 0, right: pixels.width, bottom: pixels.height },
): Pixels {
  const columns = cutsBetween(box.left, box.right, factor);
  const rows = cutsBetween(box.top, box.bottom, factor);
  const width = columns.length - 1;
  const height = rows.length - 1;
  if (width === pixels.width && height === pixels.height) return pixels;
  const source = pixels.data;
  const data = new Uint8ClampedArray(4 * width * height);
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let y = rows[row]; y < rows[row + 1]; y++) {
        const end = 4 * (y * pixels.width + columns[column + 1]);
        for (let from = 4 * (y * pixels.width + columns[column]); from < end; from += 4) {
          red += source[from] * source[from + 3];
          green += source[from + 1] * source[from + 3];
          blue += source[from + 2] * source[from + 3];
          alpha += source[from + 3];
        }
      }
      if (alpha === 0) continue;
      data[to] = red / alpha;
      data[to + 1] = green / alpha;
      data[to + 2] = blue / alpha;
      data[to + 3] = alpha / ((rows[row + 1] - rows[row]) * (columns[column + 1] - columns[column]));
    }
  }
  return { width, height, data };
}

function cutsBetween(start: number, end: number, factor: number): Int32Array {
  const count = Math.ceil((end - start) / Math.max(1, factor));
  return Int32Array.from({ length: count + 1 }, (_, i) => start + Math.round((i * (end - start)) / count));
}
