import type { Points } from '../../../core/geometry/polygon';
import { rasterize } from '../../../core/geometry/rasterize';
import type { Background } from '../background/background';
import { histogramOf, planeWhere, quantileOf } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { changesDownwards, forEachPixel, runsOf, splitAtRows } from '../bitmap/runs';
import { toPixels } from '../drawing';
import type { Drawing, Rendering } from '../drawing';
import { coverageOf } from './coverage';

/** Where a subject is looked for, and against what. */
export interface Ground {
  readonly drawing: Drawing;
  readonly background: Background;
  /** The convex edge of the page, the box or the panel, in the drawing's units. */
  readonly bounds: Points;
  /** What the bounds are the edge of. A drawing may stand on its frame, but only overhangs a sheet. */
  readonly edge: 'page' | 'frame' | 'sheet';
}

/** How each pixel stands out from the background: all that a threshold does not change. */
export interface Contrast {
  readonly ground: Ground;
  readonly rendering: Rendering;
  readonly strength: Plane;
  /** The drawing's, or worse if the pixels show so. */
  readonly fidelity: Drawing['fidelity'];
  /** The ground's bounds in pixels, and which pixels lie within them if not all do. */
  readonly bounds: Points;
  readonly within?: Plane;
  /** The view that this is a close-up of. */
  readonly wider?: Contrast;
  /** The least strength that is usually ink, that is faint ink, and that can be told from grain. */
  readonly levels: { readonly usual: number; readonly faint: number; readonly floor: number };
}

export type EdgeQuality = 'smooth' | 'stepped' | 'blurred';

export interface Ink {
  readonly contrast: Contrast;
  /** The least strength that is ink. */
  readonly level: number;
  readonly coverage: Plane;
  readonly edges: EdgeQuality;
}

/** Ink has at least so many levels of contrast, and so many standard deviations of the grain. */
const FAINTEST = { clear: 10, painted: 8, photographed: 14 };
const OVER_NOISE = 5;
/** Faint ink has this share of the usual least. */
const FAINT_SHARE = 1 / 3;
/** The least share of the typical ink's contrast. In a photo, anything fainter may be a shadow. */
const USUAL_SHARE = { vector: 0, lossless: 0.06, lossy: 0.15, photographed: 0.35 };
/** A halo has this many times more pixels of the very least strength than of a little more. */
const HALO = 4;
/** Shares of the pixels near an edge that are only partly covered. */
const SOFTNESS = { smooth: 0.05, blurred: 0.55 };

export function measureContrast(ground: Ground, rendering: Rendering): Contrast {
  const { drawing, background, edge } = ground;
  const strength = background.contrastIn(rendering);
  const bounds = toPixels(rendering, ground.bounds);
  const within = edge === 'page' ? undefined : maskOf(bounds, strength);
  const counts = histogramOf(strength, within);
  const floor = Math.max(FAINTEST[background.kind], OVER_NOISE * background.noise);
  // Weighted by its square, a little strong ink outvotes a page full of grain.
  const typical = quantileOf(
    Float64Array.from(counts, (count, level) => count * level * level),
    0.5,
  );
  // A PNG that was once a JPEG has a halo: far more pixels of the very least strength than a clean edge gives.
  const hasHalo =
    counts[1] + counts[2] > HALO * (counts[floor | 0] + counts[(floor | 0) + 1]) + strength.width;
  const fidelity = drawing.fidelity === 'lossless' && hasHalo ? 'lossy' : drawing.fidelity;
  const usual =
    background.kind === 'clear'
      ? counts.findLastIndex((count) => count > 0) / 2
      : Math.max(floor, typical * USUAL_SHARE[background.kind === 'painted' ? fidelity : background.kind]);
  return {
    ground,
    rendering,
    strength,
    fidelity,
    bounds,
    within,
    levels: { usual: Math.max(1, usual), faint: Math.max(floor, FAINT_SHARE * usual), floor },
  };
}

export function findInk(contrast: Contrast, level: number): Ink {
  const { ground, strength, within } = contrast;
  const { coverage, softness } = coverageOf(
    strength,
    level,
    ground.background.kind === 'photographed' ? 1 / 4 : 1 / 2,
  );
  if (within)
    for (let pixel = 0; pixel < within.data.length; pixel++) coverage.data[pixel] &= within.data[pixel];
  const isRough = ground.background.kind === 'photographed' || ground.drawing.fidelity === 'lossy';
  const isBlurred = isRough || softness > SOFTNESS.blurred;
  const edges = isBlurred ? 'blurred' : softness > SOFTNESS.smooth ? 'smooth' : 'stepped';
  return { contrast, level, coverage, edges };
}

export function maskOf(ring: Points, plane: Plane): Plane {
  const { owners } = rasterize([ring], plane.width, plane.height);
  return planeWhere(plane, (pixel) => owners[pixel] > 0);
}

/** The median length of the ink's level and upright runs, in pixels. Of a line drawing, that is its lines' width. */
export function lineWidthOf(plane: Plane): number {
  const { width, height } = plane;
  const counts = new Int32Array(Math.max(width, height) + 1);
  const ink = runsOf(plane);
  const level = splitAtRows(ink, width);
  for (let i = 0; i < level.length; i += 2) counts[level[i + 1] - level[i]]++;
  // In each column, the changes are in turn the start and the end of a run.
  const starts = new Int32Array(width).fill(-1);
  forEachPixel(changesDownwards(ink, width), (pixel) => {
    const x = pixel % width;
    if (starts[x] >= 0) counts[(pixel - starts[x]) / width]++;
    starts[x] = starts[x] >= 0 ? -1 : pixel;
  });
  return quantileOf(counts, 0.5);
}
