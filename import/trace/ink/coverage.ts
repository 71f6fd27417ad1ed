import { FULL, HALF, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { changesDownwards, fillRuns, forEachPixel, intersect, runsOf } from '../bitmap/runs';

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
  const ink = runsOf(strength, least);
  fillRuns(coverage.data, ink, FULL);
  // Two pixels to either side of each edge.
  for (const pixel of ink) {
    const x = pixel % width;
    if (x > 0) for (let i = Math.max(-2, -x); i < Math.min(2, width - x); i++) mark(pixel + i);
  }
  forEachPixel(intersect(changesDownwards(ink, width), [width, data.length]), (pixel) => {
    const y = Math.floor(pixel / width);
    for (let i = Math.max(-2, -y); i < Math.min(2, height - y); i++) mark(pixel + i * width);
  });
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
