import { FULL, HALF, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';

/**
 * All that has the least strength is ink, but an edge lies where the strength is a `share` of that of the ink
 * beside it. So a low threshold takes in pale colours without making the dark ones fatter.
 * `softness` is the share of the pixels near an edge that are only partly covered.
 */
export function coverageOf(
  strength: Plane,
  least: number,
  share: number,
): { coverage: Plane; softness: number } {
  const { width, height, data } = strength;
  const coverage = blankPlane(width, height);
  const nearEdge: number[] = [];
  const isNearEdge = new Uint8Array(data.length);
  const mark = (pixel: number): void => {
    if (isNearEdge[pixel]) return;
    isNearEdge[pixel] = 1;
    nearEdge.push(pixel);
  };
  const level = Math.ceil(least);
  const ink = coverage.data;
  for (let pixel = 0; pixel < ink.length; pixel++) if (data[pixel] >= level) ink[pixel] = FULL;
  for (let y = 0, pixel = 0; y < height; y++) {
    const down = y + 1 < height ? width : 0;
    for (let x = 0; x < width; x++, pixel++) {
      if (x + 1 < width && ink[pixel + 1] !== ink[pixel])
        for (let i = x > 0 ? -1 : 0; i <= (x + 2 < width ? 2 : 1); i++) mark(pixel + i);
      if (ink[pixel + down] !== ink[pixel])
        for (let i = y > 0 ? -1 : 0; i <= (y + 2 < height ? 2 : 1); i++) mark(pixel + i * width);
    }
  }
  let partial = 0;
  for (const pixel of nearEdge) {
    if (data[pixel] === 0 || (data[pixel] === FULL && 2 * least <= FULL)) continue;
    const edge = Math.max(least, share * strongestAround(strength, pixel));
    const covered = Math.min(FULL, (HALF * data[pixel]) / edge);
    coverage.data[pixel] = covered;
    if (covered > 0.1 * FULL && covered < 0.9 * FULL) partial++;
  }
  return { coverage, softness: partial / nearEdge.length };
}

function strongestAround({ width, height, data }: Plane, pixel: number): number {
  const x = pixel % width;
  const y = (pixel - x) / width;
  let strongest = 0;
  for (let row = Math.max(0, y - 2); row < Math.min(height, y + 3); row++) {
    for (let column = Math.max(0, x - 2); column < Math.min(width, x + 3); column++) {
      strongest = Math.max(strongest, data[row * width + column]);
    }
  }
  return strongest;
}
