import type { Pixels } from '../../geometry/pixels';
import { contrastWith, opacityOf } from './contrast';
import type { Drawing, Rendering } from '../drawing';
import { findPaper } from './paper';
import type { Paper } from './paper';
import { FULL, HALF, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';

/** What ink stands out from: transparency, paper, or nothing, in which case all is ink. */
export type Ground = 'clear' | Paper | 'none';

export interface Ink {
  readonly coverage: Plane;
  /** The one given, or else the one chosen, in percent. */
  readonly threshold: number;
  readonly edges: 'smooth' | 'stepped' | 'blurred';
}

/** A few stray pixels do not make a picture transparent. */
const CLEAR_SHARE = 0.0002;

/** On even paper, ink has at least this contrast, and this share of the typical ink's. */
const FAINTEST = 8;
const FAINTEST_SHARE = { vector: 0, lossless: 0.06, lossy: 0.15 };
/** The same in a photo, where anything fainter is taken for grain or shadow. */
const FAINTEST_IN_PHOTO = 20;
const FAINTEST_SHARE_IN_PHOTO = 0.45;

/** Shares of the pixels near an edge that are only partly covered. */
const SMOOTH_FROM = 0.05;
const BLURRED_FROM = 0.55;

export function findGround(page: Pixels, { fidelity }: Drawing): Ground {
  let clear = 0;
  for (let i = 3; i < page.data.length; i += 4) if (page.data[i] < HALF) clear++;
  if (clear > CLEAR_SHARE * page.width * page.height) return 'clear';
  return findPaper(page, fidelity === 'lossy') ?? 'none';
}

export function findInk(drawing: Drawing, rendering: Rendering, ground: Ground, threshold?: number): Ink {
  const strength =
    typeof ground === 'string' ? opacityOf(rendering) : contrastWith(ground, drawing.box, rendering);
  const least = Math.max(
    1,
    threshold === undefined ? chooseLeast(strength, ground, drawing) : (threshold * FULL) / 100,
  );
  const { coverage, softness } = coverageOf(strength, least);
  const photographed = typeof ground !== 'string' && ground.photographed;
  if (drawing.fidelity === 'lossless' && !photographed) inkHairlines(coverage, strength, least);
  const blurred = photographed || drawing.fidelity === 'lossy' || softness > BLURRED_FROM;
  return {
    coverage,
    threshold: threshold ?? Math.max(1, Math.round((100 * least) / FULL)),
    edges: blurred ? 'blurred' : softness > SMOOTH_FROM ? 'smooth' : 'stepped',
  };
}

/** The least strength that is ink. */
function chooseLeast({ data }: Plane, ground: Ground, { fidelity }: Drawing): number {
  const counts = new Int32Array(FULL + 1);
  for (let pixel = 0; pixel < data.length; pixel++) counts[data[pixel]]++;
  if (typeof ground === 'string') return counts.findLastIndex((count) => count > 0) / 2;

  // Weighted by its square, a little strong ink outvotes a page full of grain.
  const weights = Array.from(counts, (count, strength) => count * strength * strength);
  let rest = weights.reduce((sum, weight) => sum + weight) / 2;
  const typical = weights.findIndex((weight) => (rest -= weight) <= 0);
  return ground.photographed
    ? Math.max(FAINTEST_IN_PHOTO, 2 * ground.noise, FAINTEST_SHARE_IN_PHOTO * typical)
    : Math.max(FAINTEST, FAINTEST_SHARE[fidelity] * typical);
}

/**
 * All that has the least strength is ink, but an edge lies where the strength is half that of the ink
 * beside it. So a low threshold takes in pale colours without making the dark ones fatter.
 */
function coverageOf(strength: Plane, least: number): { coverage: Plane; softness: number } {
  const { width, height, data } = strength;
  const coverage = blankPlane(width, height);
  const nearEdge = new Set<number>();
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const isInk = data[pixel] >= least;
      if (isInk) coverage.data[pixel] = FULL;
      const endsAcross = x + 1 < width && data[pixel + 1] >= least !== isInk;
      const endsDown = y + 1 < height && data[pixel + width] >= least !== isInk;
      if (endsAcross) for (let i = x > 0 ? -1 : 0; i <= (x + 2 < width ? 2 : 1); i++) nearEdge.add(pixel + i);
      if (endsDown)
        for (let i = y > 0 ? -1 : 0; i <= (y + 2 < height ? 2 : 1); i++) nearEdge.add(pixel + i * width);
    }
  }
  let partial = 0;
  for (const pixel of nearEdge) {
    const edge = Math.max(least, strongestAround(strength, pixel) / 2);
    const covered = Math.min(FULL, (HALF * data[pixel]) / edge);
    coverage.data[pixel] = covered;
    if (covered > 0.1 * FULL && covered < 0.9 * FULL) partial++;
  }
  return { coverage, softness: partial / nearEdge.size };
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

/** A line one pixel wide may be spread over two, of which neither is ink by itself. An outline would leak. */
function inkHairlines(coverage: Plane, { width, data }: Plane, least: number): void {
  const isRidge = (pixel: number, step: number): boolean =>
    data[pixel] >= Math.max(data[pixel - step], data[pixel + step]) &&
    data[pixel - step] + data[pixel] + data[pixel + step] >= least &&
    data[pixel - 2 * step] + data[pixel + 2 * step] < data[pixel] / 2;
  for (let pixel = 2 * width; pixel < data.length - 2 * width; pixel++) {
    if (data[pixel] < least / 3 || coverage.data[pixel] >= HALF) continue;
    if (isRidge(pixel, 1) || isRidge(pixel, width)) coverage.data[pixel] = (HALF + FULL) / 2;
  }
}
