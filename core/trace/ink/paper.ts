import type { Pixels } from '../../geometry/pixels';
import { brightnessAt, evenLight, fitLight } from './light';
import type { Light, LightSample } from './light';

/** What the drawing lies on. At any place its colour is `tint` times the brightness there, less `GLOW`. */
export interface Paper {
  readonly tint: readonly number[];
  readonly light: Light;
  readonly brightest: number;
  /** The grain's standard deviation, in levels of 255. */
  readonly noise: number;
  /** Grainy or unevenly lit, as in a photo or a scan. */
  readonly photographed: boolean;
}

/** Added to every level before dividing by it, so that black paper has a tint and a steady light. */
export const GLOW = 16;

const SHARE_OF_BORDER = 2 / 3;
const SAMPLES = 240;
/** How far paper may be from its colour: in levels if it is even, else as a share of its brightness. */
const EVEN_TOLERANCE = 6;
const CLEAN_TOLERANCE = 0.05;
const ROUGH_TOLERANCE = 0.13;
/** A steeper fall across the page is a painted gradient. */
const DIMMEST = 0.3;
const GRAINY = 0.7;

interface Sample extends LightSample {
  /** With `GLOW` added. */
  readonly colour: readonly number[];
}

interface Model {
  readonly tint: readonly number[];
  readonly light: Light;
}

/** The colour of two thirds of the border, allowing for uneven light. Undefined if there is none. */
export function findPaper(pixels: Pixels, lossy: boolean): Paper | undefined {
  const border = borderOf(pixels);
  const samples = sampleBorder(pixels, border);
  const noise = noiseAlong(pixels, border);
  const needed = Math.floor(SHARE_OF_BORDER * samples.length);

  const middling = median(samples.map(({ brightness }) => brightness));
  const even: Model = { tint: tintOf(samples), light: evenLight(middling) };
  const misses = samples.map((sample) => missOf(even, sample));
  if (misses.filter((miss) => miss <= EVEN_TOLERANCE).length >= needed && median(misses) < 1) {
    return { ...even, brightest: middling, noise, photographed: noise > GRAINY };
  }

  const tolerance = lossy || noise > GRAINY ? ROUGH_TOLERANCE : CLEAN_TOLERANCE;
  const rough = fitMost(samples, needed, even);
  const paper = samples.filter(
    (sample) => missOf(rough, sample) <= Math.max(EVEN_TOLERANCE + noise, tolerance * sample.brightness),
  );
  if (paper.length < needed) return undefined;
  const levels = paper.map(({ brightness }) => brightness);
  const brightest = Math.max(...levels);
  if (Math.min(...levels) < DIMMEST * brightest) return undefined;
  return { ...fit(paper), brightest, noise, photographed: true };
}

/** Least trimmed squares, started from the usual colour and from each stretch of the border in turn. */
function fitMost(samples: readonly Sample[], needed: number, usual: Model): Model {
  const closest = (model: Model): { sample: Sample; miss: number }[] =>
    samples
      .map((sample) => ({ sample, miss: missOf(model, sample) }))
      .sort((a, b) => a.miss - b.miss)
      .slice(0, needed);
  const stretches = Array.from({ length: 8 }, (_, eighth) => {
    const start = Math.floor((eighth * samples.length) / 8);
    return fit([...samples, ...samples].slice(start, start + needed));
  });
  const results = [usual, ...stretches].map((start) => {
    let model = start;
    for (let round = 0; round < 4; round++) model = fit(closest(model).map(({ sample }) => sample));
    return { model, error: closest(model).reduce((sum, { miss }) => sum + miss * miss, 0) };
  });
  return results.reduce((best, result) => (result.error < best.error ? result : best)).model;
}

function fit(samples: readonly Sample[]): Model {
  return { tint: tintOf(samples), light: fitLight(samples) };
}

function tintOf(samples: readonly Sample[]): number[] {
  return [0, 1, 2].map((channel) =>
    median(samples.map(({ colour, brightness }) => colour[channel] / brightness)),
  );
}

function missOf({ tint, light }: Model, { x, y, colour }: Sample): number {
  const brightness = brightnessAt(light, x, y);
  return Math.max(...colour.map((level, channel) => Math.abs(level - tint[channel] * brightness)));
}

/** The outermost pixels, in turn. */
function borderOf({ width, height }: Pixels): number[] {
  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x);
  for (let y = 1; y < height; y++) border.push(y * width + width - 1);
  for (let x = width - 2; x >= 0; x--) border.push((height - 1) * width + x);
  for (let y = height - 2; y > 0; y--) border.push(y * width);
  return border;
}

function sampleBorder({ width, height, data }: Pixels, border: readonly number[]): Sample[] {
  const count = Math.min(SAMPLES, border.length);
  return Array.from({ length: count }, (_, i) => {
    const stretch = border.slice((i * border.length) / count, ((i + 1) * border.length) / count);
    const colour = [0, 1, 2].map(
      (channel) => GLOW + median(stretch.map((pixel) => data[4 * pixel + channel])),
    );
    const middle = stretch[stretch.length >> 1];
    return {
      x: (2 * (middle % width) + 1) / width - 1,
      y: (2 * Math.floor(middle / width) + 1) / height - 1,
      colour,
      brightness: (colour[0] + colour[1] + colour[2]) / 3,
    };
  });
}

/** For normal noise, the median step between two pixels is about the standard deviation. */
function noiseAlong({ data }: Pixels, border: readonly number[]): number {
  const green = (i: number): number => data[4 * border[i % border.length] + 1];
  return median(border.map((_, i) => Math.abs(green(i + 1) - green(i))));
}

function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}
