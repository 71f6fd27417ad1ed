/** Which of a line drawing's areas are its inside. */
import { boundingBox } from '../../../core/geometry/polygon';
import { DisjointSets } from '../bitmap/disjoint-sets';
import { inset, pixelsAlong } from '../bitmap/hull';
import type { Ink } from '../ink/ink';
import { findAreas } from './areas';

/** The blank, as it is reached from the edge. */
export interface Pockets {
  /** For each blank pixel, its area, or else -1. */
  readonly areaAt: Int32Array;
  /** For each area, the widest opening on its way to the edge, in pixels: Infinity at the edge, and 0 if it has none. */
  readonly gaps: Float64Array;
  /** For each area, about how many pixels of its lines have the outside right behind them. */
  readonly outerLines: Float64Array;
}

/** A line is taken to be at most this many times as wide as the typical one. */
const WIDEST_LINE = 3;
/** A drawing may stand on its frame, so the lowest share of a panel's edge is a line like any other. */
const FLOOR = 0.04;

/** An area is open if it lies along this share of the page. A shorter stretch counts as a gap so many times as wide. */
const CONTACT = { open: 0.06, weight: 3 };
const STRIDE = 2;

export function findPockets(ink: Ink, line: number): Pockets {
  const { width, height } = ink.coverage;
  const { areaAt, count, necks } = findAreas(ink.coverage, ink.contrast.within);
  // What lies beyond the bounds is one more area.
  const gaps = new Float64Array(count + 1).fill(Infinity, count);
  const exits = [...contactsOf(ink, areaAt)].map(([area, length]) => ({
    areas: [area, count],
    width: length > CONTACT.open * Math.max(width, height) ? Infinity : CONTACT.weight * length,
  }));

  // Areas that open into each other more widely than to the outside are one pocket.
  const pockets = new DisjointSets(count + 1);
  for (const neck of [...exits, ...necks].sort((a, b) => b.width - a.width || 0)) {
    const [first, second] = neck.areas.map((area) => pockets.find(area));
    if (!gaps[first] && !gaps[second]) pockets.unite(first, second);
    else if (!gaps[first] || !gaps[second]) gaps[gaps[first] ? second : first] = neck.width;
  }

  const outer = new Float64Array(count);
  const scan = (start: number, step: number, length: number): void => {
    for (let pixel = start, last = -1; pixel < start + step * length; pixel += step) {
      if (areaAt[pixel] < 0) continue;
      if (last >= 0 && pixel - last > step && pixel - last <= step * (WIDEST_LINE * line + 2)) {
        const [before, after] = [pockets.find(areaAt[last]), pockets.find(areaAt[pixel])];
        if (gaps[before] === Infinity) outer[after] += STRIDE;
        if (gaps[after] === Infinity) outer[before] += STRIDE;
      }
      last = pixel;
    }
  };
  for (let y = 0; y < height; y += STRIDE) scan(y * width, 1, width);
  for (let x = 0; x < width; x += STRIDE) scan(x, width, height);
  return {
    areaAt,
    gaps: gaps.map((_, area) => gaps[pockets.find(area)]),
    outerLines: gaps.map((_, area) => outer[pockets.find(area)]),
  };
}

/** For each area that reaches the bounds, along how many pixels. */
function contactsOf({ coverage, contrast }: Ink, areaAt: Int32Array): Map<number, number> {
  const { bounds, ground } = contrast;
  const { top, bottom } = boundingBox(bounds);
  const floor = ground.edge === 'frame' ? coverage.width * (bottom - FLOOR * (bottom - top)) : Infinity;
  const contacts = new Map<number, number>();
  for (const pixel of pixelsAlong(inset(bounds, 1.5), coverage, 1)) {
    if (areaAt[pixel] >= 0 && pixel < floor)
      contacts.set(areaAt[pixel], (contacts.get(areaAt[pixel]) ?? 0) + 1);
  }
  return contacts;
}
