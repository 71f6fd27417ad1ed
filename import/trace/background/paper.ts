import type { Box } from '../../../core/geometry/polygon';
import { containsBox } from '../bitmap/boxes';
import { areaOf, indexRegions } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { blur } from '../bitmap/smooth-areas';
import type { DrawnRegion } from '../drawn-region';
import type { Background, ColourLevels } from './background';
import { contrastWith, evenField, fitField, hasStep } from './colour-field';
import type { ColourField } from './colour-field';
import {
  borderColours,
  borderOf,
  colourAt,
  differenceOf,
  isPaperColour,
  median,
  medianColour,
  noiseAlong,
} from './colours';

const SHARE_OF_BORDER = 2 / 3;
/** The border is judged in this many stretches. */
const STRETCHES = 240;
/** In levels of 255: how far even paper strays from its colour, and how near two sides of one paper are. */
const EVEN_TOLERANCE = 6;
const SAME_PAPER = 50;
/** Standard deviations: of grain that shows a photo, and of grain that is smoothed away first. */
const GRAINY = 0.7;
const COARSE_GRAIN = 2;
/** A field follows a painted gradient to within about this many levels. */
const FIELD_ERROR = 7;
const MOST_AREAS = 4;
/** Between ruled lines, a blank has at least so many pixels, and all of them this share of the paper. */
const RULED = { leastBlank: 20, share: 0.35 };
const SAMPLES = 2000;

export function evenPaper({ rendering }: DrawnRegion, colour: ColourLevels, noise = 0): Background {
  return paperOf(
    evenField(rendering.box, colour),
    colour,
    noise > GRAINY ? 'photographed' : 'painted',
    noise,
  );
}

/** One colour on two thirds of the border. */
export function findEvenPaper(page: DrawnRegion): Background | undefined {
  const border = borderOf(page.rendering);
  const stretches = borderColours(page.rendering, STRETCHES);
  const colour = medianColour(stretches);
  const misses = stretches.map((stretch) => differenceOf(stretch, colour));
  const matches = misses.filter((miss) => miss <= EVEN_TOLERANCE).length;
  if (matches < Math.floor(SHARE_OF_BORDER * stretches.length) || median(misses) >= 1) return undefined;
  return evenPaper(page, colour, noiseAlong(page.rendering, border));
}

/** A gradient or unevenly lit paper: what lies along two thirds of the border with no edge in it. */
export function findSmoothPaper(page: DrawnRegion): Background | undefined {
  const areaAt = indexRegions(page.smoothAreas, page.area);
  const border = borderOf(page.rendering);
  const lengths = new Map<Region, number>();
  for (const area of border.flatMap((pixel) => page.smoothAreas[areaAt[pixel]] ?? [])) {
    lengths.set(area, (lengths.get(area) ?? 0) + 1);
  }
  // A subject that reaches two edges cuts the paper in two.
  const areas: Region[] = [];
  let missing = SHARE_OF_BORDER * border.length;
  for (const [area, length] of [...lengths].sort((a, b) => b[1] - a[1]).slice(0, MOST_AREAS)) {
    if (differenceOf(colourOf(page, area), colourOf(page, areas.at(0) ?? area)) > SAME_PAPER) continue;
    if (missing <= 0 && length < border.length / 10) break;
    areas.push(area);
    missing -= length;
  }
  return missing > 0 ? undefined : paperIn(page, areas);
}

/** Ruled or squared paper has no large smooth area, but many small, pale ones. `area` is that of the paper in the box. */
export function findRuledPaper(page: DrawnRegion, box: Box, area: number): Background | undefined {
  const blanks = page.smoothAreas
    .filter(
      (blank) =>
        blank.area >= RULED.leastBlank && containsBox(box, blank) && isPaperColour(colourOf(page, blank)),
    )
    .sort((a, b) => b.area - a.area);
  return areaOf(blanks) >= RULED.share * area ? paperIn(page, blanks) : undefined;
}

/** The paper that these smooth areas show. Undefined if they have run on into something else. */
export function paperIn(page: DrawnRegion, areas: readonly Region[]): Background | undefined {
  const field = fitField(page.rendering, areas);
  if (hasStep(field)) return undefined;
  const colour = colourOf(page, areas[0]);
  const samples = samplesOf(areas[0]);
  const noise = noiseAlong(
    page.rendering,
    samples.flatMap((pixel) => [pixel, pixel + 1, pixel + 2]).filter((pixel) => pixel < page.area),
  );
  if (field.colours.every((other) => differenceOf(other, colour) <= EVEN_TOLERANCE / 2))
    return evenPaper(page, colour, noise);
  return noise > GRAINY || page.drawing.fidelity === 'lossy'
    ? paperOf(field, colour, 'photographed', noise)
    : { ...paperOf(field, colour, 'painted', 0), noise: FIELD_ERROR };
}

export function colourOf({ rendering }: DrawnRegion, area: Region): ColourLevels {
  return medianColour(samplesOf(area).map((pixel) => colourAt(rendering, pixel)));
}

function samplesOf({ area, runs }: Region): number[] {
  const step = Math.ceil(area / SAMPLES);
  const samples: number[] = [];
  for (let i = 0, skip = 0; i < runs.length; i += 2) {
    let pixel = runs[i] + skip;
    for (; pixel < runs[i + 1]; pixel += step) samples.push(pixel);
    skip = pixel - runs[i + 1];
  }
  return samples;
}

function paperOf(
  field: ColourField,
  colour: ColourLevels,
  kind: Background['kind'],
  noise: number,
): Background {
  return {
    kind,
    noise,
    colour,
    contrastIn: (rendering) =>
      contrastWith(field, rendering.box, noise > COARSE_GRAIN ? blur(rendering) : rendering),
  };
}
