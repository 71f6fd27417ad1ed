import { FULL, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { toDrawing, toPixels } from '../drawing';
import type { Rendering } from '../drawing';
import type { Background, ColourLevels } from './background';
import { borderOf, brightnessOf, colourAt, differenceOf, median, medianColour } from './colours';

/** Where the squares begin along one axis, and their side, in pixels. */
interface Ruling {
  readonly start: number;
  readonly side: number;
}

const FEWEST_SQUARES = 4;
/** In pixels. Finer changes are grain. */
const LEAST_SIDE = 2;
/** Of the border's pixels, this share must have the colour that the squares predict, give or take the tolerance. */
const MATCHING_SHARE = 0.7;
const TOLERANCE = 10;
/** Within this many pixels of a square's side, any blend of the two colours is background. */
const BLEND = 1.6;

/** The squares that editors show for transparency, painted into the picture. */
export function findCheckerboard(page: Rendering): Background | undefined {
  const { width, height } = page;
  const border = borderOf(page);
  const colours = twoCommonColours(border.map((pixel) => colourAt(page, pixel)));
  if (!colours) return undefined;
  const rule = (starts: number[], step: number, length: number): Ruling | undefined =>
    rulingOf(
      starts
        .map((start) =>
          changesAlong(
            Array.from({ length }, (_, i) => colourAt(page, start + i * step)),
            colours,
          ),
        )
        .reduce((most, changes) => (changes.length > most.length ? changes : most)),
    );
  // A side of the picture may run along a row of blended pixels, so the third row in is tried too.
  const lines = (count: number): number[] =>
    [0, 2, count - 3, count - 1].filter((line) => line >= 0 && line < count);
  const across = rule(
    lines(height).map((y) => y * width),
    1,
    width,
  );
  const down = rule(lines(width), width, height);
  if (!across || !down) return undefined;

  const square = toDrawing(
    page,
    Float64Array.of(across.start, down.start, across.start + across.side, down.start + down.side),
  );
  return [colours, [colours[1], colours[0]]]
    .map((pair): Background => ({
      kind: 'painted',
      noise: TOLERANCE / 2,
      contrastIn: (rendering) => contrastWithSquares(rendering, toPixels(rendering, square), pair),
    }))
    .find((board) => {
      const { data } = board.contrastIn(page);
      return border.filter((pixel) => data[pixel] <= TOLERANCE).length >= MATCHING_SHARE * border.length;
    });
}

/** The commonest colour, and the commonest of the rest, if each is on a fifth of the border. */
function twoCommonColours(colours: readonly ColourLevels[]): ColourLevels[] | undefined {
  const commonest = (among: readonly ColourLevels[]): ColourLevels[] => {
    const bands = new Map<number, ColourLevels[]>();
    for (const colour of among) {
      const band = Math.round(brightnessOf(colour) / TOLERANCE);
      if (!bands.get(band)?.push(colour)) bands.set(band, [colour]);
    }
    return [...bands.values()].reduce((most, band) => (band.length > most.length ? band : most), []);
  };
  const first = medianColour(commonest(colours));
  const others = commonest(colours.filter((colour) => differenceOf(colour, first) > TOLERANCE));
  return others.length >= colours.length / 8 ? [first, medianColour(others)] : undefined;
}

function changesAlong(line: readonly ColourLevels[], [first, second]: readonly ColourLevels[]): number[] {
  const isFirst = line.map((colour) => differenceOf(colour, first) < differenceOf(colour, second));
  return isFirst.flatMap((is, i) => (i > 0 && is !== isFirst[i - 1] ? [i] : []));
}

function rulingOf(changes: readonly number[]): Ruling | undefined {
  if (changes.length < FEWEST_SQUARES - 1) return undefined;
  const steps = changes.slice(1).map((change, i) => change - changes[i]);
  const usual = median(steps);
  const regular = steps.flatMap((step, i) => (step >= LEAST_SIDE && Math.abs(step - usual) <= 1 ? [i] : []));
  if (regular.length < MATCHING_SHARE * steps.length) return undefined;
  const rough = regular.reduce((sum, i) => sum + steps[i], 0) / regular.length;
  const start = changes[regular[0]];
  const span = changes[regular[regular.length - 1] + 1] - start;
  return { start, side: span / Math.round(span / rough) };
}

function contrastWithSquares(
  { width, height, data }: Rendering,
  [left, top, right, bottom]: Float64Array,
  [even, odd]: readonly ColourLevels[],
): Plane {
  /** For each pixel along an axis: 1 or -1 by its square, or 0 between two. */
  const signs = (length: number, start: number, side: number): Int8Array =>
    Int8Array.from({ length }, (_, i) => {
      const place = (i + 0.5 - start) / side;
      return Math.abs(place - Math.round(place)) * side < BLEND ? 0 : Math.floor(place) & 1 ? -1 : 1;
    });
  const across = signs(width, left, right - left);
  const down = signs(height, top, bottom - top);
  const contrast = blankPlane(width, height);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const sign = across[x] * down[y];
      const [a, b] = [sign < 0 ? odd : even, sign > 0 ? even : odd];
      let difference = 0;
      for (let channel = 0; channel < 3; channel++) {
        const level = data[4 * pixel + channel];
        difference = Math.max(
          difference,
          Math.min(a[channel], b[channel]) - level,
          level - Math.max(a[channel], b[channel]),
        );
      }
      contrast.data[pixel] = Math.min(FULL, difference);
    }
  }
  return contrast;
}
