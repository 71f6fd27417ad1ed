import type { Pixels } from '../../../core/geometry/pixels';
import type { ColourLevels } from './background';

export function colourAt({ data }: Pixels, pixel: number): ColourLevels {
  return [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
}

/** That of the most different channel. */
export function differenceOf(a: ColourLevels, b: ColourLevels): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

export function brightnessOf([red, green, blue]: ColourLevels): number {
  return (red + green + blue) / 3;
}

export function isWhite(colour: ColourLevels): boolean {
  return Math.min(...colour) >= 240;
}

/** Light and nearly neutral, as paper is even under a dim, warm lamp. */
export function isPaperColour(colour: ColourLevels): boolean {
  return brightnessOf(colour) >= 120 && Math.min(...colour) >= 0.6 * Math.max(...colour);
}

export function medianColour(colours: readonly ColourLevels[]): ColourLevels {
  return [0, 1, 2].map((channel) => median(colours.map((colour) => colour[channel])));
}

/** The outermost pixels, in turn. */
export function borderOf({ width, height }: Pick<Pixels, 'width' | 'height'>): number[] {
  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x);
  for (let y = 1; y < height; y++) border.push(y * width + width - 1);
  for (let x = width - 2; x >= 0; x--) border.push((height - 1) * width + x);
  for (let y = height - 2; y > 0; y--) border.push(y * width);
  return border;
}

/** The border's colour in so many stretches, if it has as many pixels. That evens out grain. */
export function borderColours(pixels: Pixels, most: number): ColourLevels[] {
  const border = borderOf(pixels);
  const count = Math.min(most, border.length);
  return Array.from({ length: count }, (_, i) => {
    const stretch = border.slice((i * border.length) / count, ((i + 1) * border.length) / count);
    return medianColour(stretch.map((pixel) => colourAt(pixels, pixel)));
  });
}

/** For normal noise, the median step from one pixel to the next is about the standard deviation. */
export function noiseAlong({ data }: Pixels, path: readonly number[]): number {
  const green = (i: number): number => data[4 * path[i % path.length] + 1];
  return median(path.map((_, i) => Math.abs(green(i + 1) - green(i))));
}

export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}
