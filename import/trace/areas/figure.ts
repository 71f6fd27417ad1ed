/** From ink to a figure: the ink with the areas that it encloses. */
import { longerSide } from '../../../core/geometry/polygon';
import { boxArea, boxAround } from '../bitmap/boxes';
import { FULL, copyPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { areaOf, fillHoles, fillRegion, findRegions, largest } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import type { Rendering } from '../drawing';
import { lineWidthOf } from '../ink/ink';
import type { EdgeQuality, Ink } from '../ink/ink';
import { findPockets } from './pockets';
import type { Pockets } from './pockets';

/** What is to be outlined. */
export interface Figure {
  readonly rendering: Rendering;
  /** With its holes. */
  readonly coverage: Plane;
  /** Without specks, and with no holes but those that were clicked. */
  readonly filled: Plane;
  /** The regions of `filled`. */
  readonly parts: readonly Region[];
  readonly edges: EdgeQuality;
  /** Drawn by hand, so that its edge has notches that nobody meant. */
  readonly isSketch?: boolean;
}

export interface InkFigure extends Figure {
  readonly ink: Ink;
  /** In pixels: the longer side of all the ink, and the width of its typical line. */
  readonly size: number;
  readonly line: number;
  /** Fine lines with much blank between them, as against solid shapes or a texture. */
  readonly isLineArt: boolean;
  /** The figure before any scenery was left out. */
  readonly whole: Plane;
  readonly hadGap: boolean;
  /** Worked out when first needed. */
  pockets(): Pockets;
}

/** Shares of the ink's longer side. A gap in a bolder line is meant, as in a letter C, unless it is a mere crack.
 * The lines of a line drawing cover no more than `share` of its box. */
export const LINE = { fine: 0.03, bold: 0.075, share: 0.3 };
/** A notch or a gap narrower than this share of the ink's longer side is not meant as one. */
export const NARROW = 0.015;
/** An opening up to this share of the ink's longer side is closed wherever it is. */
const CRACK = 0.005;
/**
 * Behind a wider gap lies the drawing's inside only if lines of this many times the gap's length would otherwise
 * border nothing. That tells a broken outline from the space between two legs.
 */
const LINE_PER_GAP = 4;
/** A speck has less than these shares of the largest part's area and length. */
const SPECK = { area: 0.0015, length: 0.04 };
/** In pixels. A photo with nothing larger shows only dust. */
const DUST_AREA = 40;

/** `join` is the widest gap to close, in percent of the ink's longer side.  */
export function figureOf(ink: Ink, join: number): InkFigure {
  const { coverage, edges, contrast } = ink;
  const plain = findParts(coverage, edges);
  const box = boxAround(plain.parts);
  const size = Math.max(0, longerSide(box));
  const line = lineWidthOf(coverage);
  const isLineArt =
    line <= LINE.fine * size && areaOf(findRegions(coverage, 'ink')) <= LINE.share * boxArea(box);
  let known: Pockets | undefined;
  const pockets = (): Pockets => (known ??= findPockets(ink, line));
  const isSketch = contrast.fidelity !== 'vector' && isLineArt;
  const common = {
    ink,
    isSketch,
    isLineArt,
    rendering: contrast.rendering,
    coverage,
    edges,
    size,
    line,
    pockets,
  };
  if (join === 0 || line >= LINE.bold * size)
    return { ...common, ...plain, whole: plain.filled, hadGap: false };

  const widest = ((size * join) / 100) * Math.min(1, ((LINE.fine * size) / line) ** 2);
  const { areaAt, gaps, outerLines } = pockets();
  const isInside = Uint8Array.from(gaps, (gap, area) =>
    Number(gap <= (outerLines[area] >= LINE_PER_GAP * gap ? widest : Math.min(widest, CRACK * size))),
  );
  const closed = copyPlane(coverage);
  let added = 0;
  for (let pixel = 0; pixel < areaAt.length; pixel++) {
    if (areaAt[pixel] < 0 || !isInside[areaAt[pixel]]) continue;
    closed.data[pixel] = FULL;
    if (gaps[areaAt[pixel]] > CRACK * size) added++;
  }
  const found = findParts(closed, edges);
  return { ...common, ...found, whole: found.filled, hadGap: added > (SPECK.length * size) ** 2 };
}

export function findParts(coverage: Plane, edges: EdgeQuality): Pick<Figure, 'filled' | 'parts'> {
  const dustArea = edges === 'blurred' ? DUST_AREA : 0;
  const filled = copyPlane(coverage);
  fillHoles(filled);
  const regions = findRegions(filled, 'ink');
  if (regions.length === 0) return { filled, parts: [] };
  const main = largest(regions);
  const isSpeck = (region: Region): boolean =>
    main.area < dustArea ||
    (region.area < Math.max(SPECK.area * main.area, dustArea) &&
      longerSide(region) < SPECK.length * longerSide(main));
  for (const speck of regions.filter(isSpeck)) fillRegion(filled.data, speck, 0);
  return { filled, parts: regions.filter((region) => !isSpeck(region)) };
}

/** The figure with only these of its parts. */
export function withParts<Kind extends Figure>(figure: Kind, parts: readonly Region[]): Kind {
  if (parts.length === figure.parts.length) return figure;
  const kept = new Set(parts);
  const filled = copyPlane(figure.filled);
  for (const part of figure.parts) if (!kept.has(part)) fillRegion(filled.data, part, 0);
  return { ...figure, filled, parts };
}
