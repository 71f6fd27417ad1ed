import type { Pixels } from '../../../core/geometry/pixels';
import { signedArea } from '../../../core/geometry/polygon';
import { hullOf } from '../bitmap/hull';
import { countInk } from '../bitmap/plane';
import { areaOf, forEachPixel, largest } from '../bitmap/regions';
import { shareOfBorder } from '../ink/ink';
import type { Ink } from '../ink/ink';
import { borderColours, differenceOf, isPaperColour, median } from './colours';

/**
 * Outside the ink, how much may have half its contrast: as a share of a solid subject, of a sheet of paper, and of
 * anything else that has lines drawn on it.
 */
const MOST_UNSURE = { solid: 0.03, paper: 0.08, other: 0.02 };
/** What lies on more of the border is scenery. */
const MOST_BORDER = 0.2;
/** A threshold this high, in levels, means ink so dark that what is fainter on the paper is its shadow. */
const DARK_FROM = 50;
/** Lines cover less than this share of their convex hull. */
const LINE_ART = 0.25;
const TEXTURE = { slope: 12, share: 0.3 };
const ROUGH = { stretches: 60, levels: 4 };

/** Whether the background has too much in it, or is too like the subject, for a threshold to part them. */
export function isCluttered(ink: Ink): boolean {
  const { strength, least, filled, background, parts } = ink;
  if (background.kind === 'clear' || parts.length === 0) return false;
  const isPhoto = background.kind === 'photographed';
  if (shareOfBorder(ink) > MOST_BORDER && (isPhoto || isTextured(ink))) return true;
  const isGradient = background.colour !== undefined && background.noise > 0;
  if (!isPhoto && !isGradient) return false;
  let unsure = 0;
  for (let pixel = 0; pixel < filled.data.length; pixel++) {
    if (filled.data[pixel] === 0 && strength.data[pixel] > least / 2) unsure++;
  }
  if (unsure <= MOST_UNSURE.solid * areaOf(parts)) return false;
  const isPaper = !!background.colour && isPaperColour(background.colour);
  if (unsure > MOST_UNSURE[isPaper ? 'paper' : 'other'] * filled.data.length) return true;
  return !(isPaper && least >= DARK_FROM) && !isLineArt(ink);
}

/** As a photo is, whose sky may be as white and even as any paper. */
function isTextured({ page, parts }: Ink): boolean {
  if (page.drawing.fidelity === 'vector') return false;
  const { data } = page.slopes;
  const main = largest(parts);
  let steep = 0;
  forEachPixel(main, (pixel) => (steep += Number(data[pixel] > TEXTURE.slope)));
  return steep > TEXTURE.share * main.area;
}

/** A quick test that a picture can have no plain background: the colour of its border jumps about. */
export function hasRoughBorder(pixels: Pixels): boolean {
  const colours = borderColours(pixels, ROUGH.stretches);
  const bends = colours.map((colour, i) => {
    const [before, after] = [colours.at(i - 1) ?? colour, colours[(i + 1) % colours.length]];
    return differenceOf(
      colour,
      before.map((level, channel) => (level + after[channel]) / 2),
    );
  });
  return median(bends) > ROUGH.levels;
}

/** Lines on paper, as against solid shapes. */
export function isLineArt({ coverage, parts }: Ink): boolean {
  return parts.length > 0 && countInk(coverage) < LINE_ART * signedArea(hullOf(parts, coverage.width));
}
