/** A patient user who boxes a subject and then clicks on the worst fault. It shares no code with the cut-out. */
import type { Pointing } from '../import/trace/cutout/cutout';

export const MOST_CLICKS = 5;
const GOOD_ENOUGH = 0.97;

/** `truth` is 1 on the subject, and `judged` 0 where nobody can say. */
export interface Truth {
  readonly width: number;
  readonly height: number;
  readonly truth: Uint8Array;
  readonly judged: Uint8Array;
}

export interface Attempt {
  readonly pointing: Pointing;
  readonly mask: Uint8Array;
  /** Intersection over union. */
  readonly score: number;
}

/** The box, then each click, until the outline is good enough or the clicks are used up. */
export async function pointAt(
  truth: Truth,
  cut: (pointing: Pointing) => Uint8Array | Promise<Uint8Array>,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  let pointing: Pointing = { box: looseBox(truth), keep: [], drop: [] };
  for (;;) {
    const mask = await cut(pointing);
    attempts.push({ pointing, mask, score: scoreOf(truth, mask) });
    if (attempts.length > MOST_CLICKS || attempts.at(-1).score >= GOOD_ENOUGH) return attempts;
    const [missed, surplus] = [1, 0].map((side) =>
      deepest(
        mask.map((value, i) => Number(truth.judged[i] && truth.truth[i] === side && value !== side)),
        truth.width,
      ),
    );
    pointing =
      missed.depth >= surplus.depth
        ? { ...pointing, keep: [...pointing.keep, missed.point] }
        : { ...pointing, drop: [...pointing.drop, surplus.point] };
  }
}

function scoreOf({ truth, judged }: Truth, mask: Uint8Array): number {
  let [both, either] = [0, 0];
  for (let i = 0; i < mask.length; i++) {
    both += judged[i] & truth[i] & mask[i];
    either += judged[i] & (truth[i] | mask[i]);
  }
  return both / either;
}

/** The largest region, with its holes filled. */
export function onePiece(mask: Uint8Array, width: number): Uint8Array {
  const regionsOf = (pixels: Uint8Array): number[][] => {
    const left = pixels.slice();
    const regions: number[][] = [];
    for (let start = 0; start < left.length; start++) {
      if (!left[start]) continue;
      const region = [start];
      left[start] = 0;
      for (const pixel of region) {
        for (const other of [pixel - width, pixel + width, pixel - 1, pixel + 1]) {
          if (!left[other] || Math.abs((other % width) - (pixel % width)) > 1) continue;
          left[other] = 0;
          region.push(other);
        }
      }
      regions.push(region);
    }
    return regions;
  };
  const piece = new Uint8Array(mask.length);
  for (const pixel of regionsOf(mask).sort((a, b) => b.length - a.length)[0] ?? []) piece[pixel] = 1;
  const isAtBorder = (pixel) => pixel < width || pixel >= mask.length - width || (pixel + 1) % width <= 1;
  for (const hole of regionsOf(piece.map((value) => 1 - value)))
    if (!hole.some(isAtBorder)) for (const pixel of hole) piece[pixel] = 1;
  return piece;
}

/** The truth's bounding box, widened by 4% of the photo's longer side, and a pixel inside the photo. */
export function looseBox({ width, height, truth }: Truth) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  truth.forEach((value, i) => {
    if (!value) return;
    const [x, y] = [i % width, Math.floor(i / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  });
  const margin = Math.round(0.04 * Math.max(width, height));
  return {
    left: Math.max(1, left - margin),
    top: Math.max(1, top - margin),
    right: Math.min(width - 1, right + margin),
    bottom: Math.min(height - 1, bottom + margin),
  };
}

/** By a chamfer distance transform. */
function deepest(mask: Uint8Array, width: number) {
  const depths = Float32Array.from(mask, (value) => value * 1e6);
  for (const sign of [1, -1]) {
    for (let i = sign > 0 ? 0 : mask.length - 1; i >= 0 && i < mask.length; i += sign) {
      if (!mask[i]) continue;
      const at = (step) => ((i + 1) % width <= 1 ? 0 : (depths[i - sign * step] ?? 0));
      depths[i] = Math.min(
        depths[i],
        at(1) + 1,
        at(width) + 1,
        at(width - 1) + Math.SQRT2,
        at(width + 1) + Math.SQRT2,
      );
    }
  }
  const pixel = depths.reduce((best, depth, i) => (depth > depths[best] ? i : best), 0);
  return { depth: depths[pixel], point: { x: (pixel % width) + 0.5, y: Math.floor(pixel / width) + 0.5 } };
}
