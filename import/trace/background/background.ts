import type { Pixels } from '../../../core/geometry/pixels';
import { FULL, HALF, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import type { Rendering } from '../drawing';

/** Red, green and blue, from 0 to 255. */
export type ColourLevels = readonly number[];

/** What ink stands out from. */
export interface Background {
  /** A photographed one is grainy, patterned or unevenly lit, and may have shadows on it. */
  readonly kind: 'clear' | 'painted' | 'photographed';
  /** The standard deviation of its grain, in levels. */
  readonly noise: number;
  /** Its typical colour, unless it is clear. */
  readonly colour?: ColourLevels;
  /** How much each pixel differs from it. */
  contrastIn(rendering: Rendering): Plane;
}

/** A few stray pixels do not make a picture transparent. */
const CLEAR_SHARE = 0.0002;
/** This share of a ring at either end of a channel's range may be the subject's. */
const OUTLIERS = 0.15;
/** In levels: how far a pixel may stray from one colour, and from a pattern's. */
const TOLERANCE = { even: 2, pattern: 10 };
/** A pattern changes between its two colours at least so often round a ring. */
const FEWEST_CHANGES = 12;

export const CLEAR: Background = {
  kind: 'clear',
  noise: 0,
  contrastIn({ width, height, data }) {
    const opacity = new Uint8Array(width * height);
    for (let pixel = 0; pixel < opacity.length; pixel++) opacity[pixel] = data[4 * pixel + 3];
    return { width, height, data: opacity };
  },
};

export function isTransparent({ width, height, data }: Pixels): boolean {
  let missing = CLEAR_SHARE * width * height;
  for (let i = 3; i < data.length && missing >= 0; i += 4) if (data[i] < HALF) missing--;
  return missing < 0;
}

/** The paint that a ring of pixels shows: one colour, or two in turn, as in a checkerboard. */
export function paintAlong(pixels: Pixels, ring: readonly number[]): Background | undefined {
  const [low, colour, high] = rangeAlong(pixels, ring);
  const isEven = differenceOf(low, high) <= TOLERANCE.even;
  if (!isEven && !alternates(pixels, ring, low, high)) return undefined;
  const [red, green, blue] = [0, 1, 2].map((i) =>
    Uint8Array.from({ length: FULL + 1 }, (_, level) => Math.max(0, low[i] - level, level - high[i])),
  );
  return {
    kind: isEven ? 'painted' : 'photographed',
    noise: 0,
    colour,
    contrastIn({ width, height, data }) {
      const plane = blankPlane(width, height);
      const contrast = plane.data;
      for (let pixel = 0, i = 0; pixel < contrast.length; pixel++, i += 4) {
        const most = Math.max(red[data[i]], green[data[i + 1]], blue[data[i + 2]]);
        contrast[pixel] = data[i + 3] === FULL ? most : (most * data[i + 3]) / FULL;
      }
      return plane;
    },
  };
}

/** Whether a ring shows more than one colour and its grain. */
export function isVaried(pixels: Pixels, ring: readonly number[]): boolean {
  const [low, , high] = rangeAlong(pixels, ring);
  return differenceOf(low, high) > TOLERANCE.pattern;
}

/** The low, the median and the high end of each channel. */
function rangeAlong(pixels: Pixels, ring: readonly number[]): ColourLevels[] {
  const channels = [0, 1, 2].map((i) => Uint8Array.from(ring, (pixel) => pixels.data[4 * pixel + i]).sort());
  return [OUTLIERS, 0.5, 1 - OUTLIERS].map((share) =>
    channels.map((levels) => levels[Math.floor(share * levels.length)]),
  );
}

function alternates(
  { data }: Pixels,
  ring: readonly number[],
  low: ColourLevels,
  high: ColourLevels,
): boolean {
  const tones = ring
    .map((pixel) =>
      [low, high].findIndex(
        (tone) => differenceOf(tone, [...data.subarray(4 * pixel, 4 * pixel + 3)]) <= TOLERANCE.pattern / 2,
      ),
    )
    .filter((tone) => tone >= 0);
  const changes = tones.filter((tone, i) => tone !== tones.at(i - 1)).length;
  // Grain changes from one pixel to the next.
  const isCoarse = 3 * changes < tones.length && differenceOf(low, high) > TOLERANCE.pattern;
  return isCoarse && changes >= FEWEST_CHANGES && tones.length >= (1 - 2 * OUTLIERS) * ring.length;
}

/** That of the most different channel. */
export function differenceOf(a: ColourLevels, b: ColourLevels): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

export function brightnessOf([red, green, blue]: ColourLevels): number {
  return (red + green + blue) / 3;
}

/** Light and nearly neutral, as paper is even under a dim, warm lamp. */
export function isPaperColour(colour: ColourLevels): boolean {
  return brightnessOf(colour) >= HALF && Math.min(...colour) >= (2 / 3) * Math.max(...colour);
}
