/** The only module that touches resvg. As WebAssembly, it can reach neither files nor the network. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { Resvg, initWasm } from '@resvg/resvg-wasm';
import type { Pixels } from '../../core/geometry/pixels';

let loaded: Promise<void> | undefined;

/** Must be awaited before any other function here is called. */
export function loadResvg(): Promise<void> {
  // The loader asks whether it was given one of these, which makes Node load its HTTP client: 40 ms.
  if (!isMainThread) for (const name of ['Request', 'Response']) Reflect.deleteProperty(globalThis, name);
  return (loaded ??= initWasm(readFileSync(join(__dirname, 'resvg.wasm'))));
}

const OPTIONS = { font: { loadSystemFonts: false } };

/** The same picture with styles, units, `<use>` and shapes resolved into plain groups and paths. */
export function flattenSvg(svg: string): string {
  const parsed = new Resvg(svg, OPTIONS);
  try {
    return parsed.toString();
  } finally {
    parsed.free();
  }
}

/** Draws the SVG at its own width and height. */
export function renderSvg(svg: string): Pixels {
  const parsed = new Resvg(svg, OPTIONS);
  const image = parsed.render();
  parsed.free();
  const { width, height, pixels } = image;
  image.free();
  const data = new Uint8ClampedArray(pixels.buffer as ArrayBuffer, pixels.byteOffset, pixels.length);
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3];
    if (alpha === 0 || alpha === 255) continue;
    // resvg's colours are premultiplied.
    for (let channel = i; channel < i + 3; channel++) data[channel] = (255 * data[channel]) / alpha;
  }
  return { width, height, data };
}
