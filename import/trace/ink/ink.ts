import { longerSide } from '../../../core/geometry/polygon';
import type { Background } from '../background/background';
import { borderOf } from '../background/colours';
import { FULL, HALF, copyPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { fillHoles, fillRegion, findRegions, largest } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { toPixels } from '../drawing';
import type { DrawnRegion } from '../drawn-region';
import { BLURRED_FROM, measureContrast } from './contrast';
import type { Contrast } from './contrast';
import { coverageOf } from './coverage';
import { inkHairlines } from './hairlines';
import { tidyPanelEdge } from './panel-edge';

export type EdgeQuality = 'smooth' | 'stepped' | 'blurred';

/** What is to be outlined on a page. */
export interface Figure {
  readonly page: DrawnRegion;
  readonly coverage: Plane;
  /** The coverage with its holes filled, and without specks. */
  readonly filled: Plane;
  /** The regions of `filled`. */
  readonly parts: readonly Region[];
  readonly edges: EdgeQuality;
}

export interface Ink extends Figure, Contrast {
  /** The one given, or else the one chosen, in percent. */
  readonly threshold: number;
  /** It fades out, and has no edge to speak of. */
  readonly isSoft: boolean;
}

/** Shares of the pixels near an edge that are only partly covered. */
const SMOOTH_FROM = 0.05;
const SOFT_FROM = 0.75;
/** A speck has less than these shares of the largest part's area and length. */
const SPECK_AREA = 0.0015;
const SPECK_LENGTH = 0.04;
/** In pixels. A photo with nothing larger shows only dust. */
const DUST_AREA = 40;

export function inkOn(page: DrawnRegion, background: Background): Ink {
  return findInk(measureContrast(page, background));
}

export function findInk(contrast: Contrast, threshold?: number): Ink {
  const { page, background, strength } = contrast;
  const { fidelity } = page.drawing;
  const least = Math.max(1, threshold === undefined ? contrast.least : (threshold * FULL) / 100);
  const { coverage, softness } = coverageOf(strength, least);
  const photographed = background.kind === 'photographed';
  if (fidelity === 'lossless' && !photographed) inkHairlines(coverage, strength, least);
  if (background.panel) tidyPanelEdge(coverage, toPixels(page.rendering, background.panel));
  const blurred = photographed || fidelity === 'lossy' || softness > BLURRED_FROM;
  const edges = blurred ? 'blurred' : softness > SMOOTH_FROM && background.noise === 0 ? 'smooth' : 'stepped';
  return {
    ...contrast,
    ...findParts(coverage, edges),
    threshold: threshold ?? Math.max(1, Math.round((100 * least) / FULL)),
    edges,
    isSoft: softness > SOFT_FROM,
  };
}

/** The ink without these parts, or without these regions of its coverage and whatever only they enclosed. */
export function erase(ink: Ink, regions: readonly Region[]): Ink {
  if (regions.length === 0) return ink;
  const coverage = copyPlane(ink.coverage);
  for (const region of regions) fillRegion(coverage.data, region, 0);
  return { ...ink, ...findParts(coverage, ink.edges) };
}

/** The figure with only these of its parts. */
export function withParts<Kind extends Figure>(figure: Kind, parts: readonly Region[]): Kind {
  if (parts.length === figure.parts.length) return figure;
  const kept = new Set(parts);
  const filled = copyPlane(figure.filled);
  for (const part of figure.parts) if (!kept.has(part)) fillRegion(filled.data, part, 0);
  return { ...figure, filled, parts };
}

/** The share of the page's border that the figure lies on. */
export function shareOfBorder({ filled }: Figure): number {
  const border = borderOf(filled);
  return border.filter((pixel) => filled.data[pixel] >= HALF).length / border.length;
}

export function findParts(coverage: Plane, edges: EdgeQuality): Pick<Ink, 'coverage' | 'filled' | 'parts'> {
  const dustArea = edges === 'blurred' ? DUST_AREA : 0;
  const filled = copyPlane(coverage);
  fillHoles(filled);
  const regions = findRegions(filled, 'ink');
  if (regions.length === 0) return { coverage, filled, parts: [] };
  const main = largest(regions);
  if (main.area < dustArea) return { coverage, filled, parts: [] };
  const speckArea = Math.max(SPECK_AREA * main.area, Math.min(dustArea, main.area / 20));
  const isSpeck = (region: Region): boolean =>
    region.area < speckArea && longerSide(region) < SPECK_LENGTH * longerSide(main);
  for (const speck of regions.filter(isSpeck)) fillRegion(filled.data, speck, 0);
  return { coverage, filled, parts: regions.filter((region) => !isSpeck(region)) };
}
