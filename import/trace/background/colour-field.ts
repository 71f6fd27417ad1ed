import type { Pixels } from '../../../core/geometry/pixels';
import type { Box } from '../../../core/geometry/polygon';
import { FULL, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { forEachPixel } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import type { Rendering } from '../drawing';
import type { ColourLevels } from './background';
import { brightnessOf } from './colours';

/** A colour that drifts over the page, as a gradient does or paper under a lamp: a coarse grid of colours. */
export interface ColourField {
  readonly box: Box;
  readonly columns: number;
  readonly colours: readonly ColourLevels[];
}

/** In pixels. */
const CELL = 12;
const FEWEST_IN_CELL = 10;
const SMOOTHING_ROUNDS = 12;
/** In levels: how much a gradient's rise may change from one cell to the next. */
const MOST_BEND = 40;
/** Added to a brightness before dividing by it, so that black has a steady light. */
const GLOW = 16;
/** What lies in the dark is brightened no more than this, or grain would become ink. */
const MOST_RELIGHTING = 2;

export function evenField(box: Box, colour: ColourLevels): ColourField {
  return { box, columns: 1, colours: [colour] };
}

/** The areas' own colours, continued smoothly under everything else. */
export function fitField(page: Rendering, areas: readonly Region[]): ColourField {
  const { width, height, data } = page;
  const columns = Math.ceil(width / CELL);
  const rows = Math.ceil(height / CELL);
  const sums = new Float64Array(4 * columns * rows);
  for (const area of areas) {
    forEachPixel(area, (pixel) => {
      const y = (pixel / width) | 0;
      const cell =
        4 * ((((y * rows) / height) | 0) * columns + ((((pixel - y * width) * columns) / width) | 0));
      for (let channel = 0; channel < 3; channel++) sums[cell + channel] += data[4 * pixel + channel];
      sums[cell + 3]++;
    });
  }
  const needed = Math.min(
    FEWEST_IN_CELL,
    sums.reduce((most, sum, i) => (i % 4 === 3 ? Math.max(most, sum) : most), 0),
  );
  const known = Array.from({ length: columns * rows }, (_, cell) => {
    const count = sums[4 * cell + 3];
    return count >= needed ? [0, 1, 2].map((channel) => sums[4 * cell + channel] / count) : undefined;
  });
  return { box: page.box, columns, colours: fillUnknown(known, columns) };
}

/** Whether the colour jumps somewhere, as it does if an area has run on into the subject. */
export function hasStep({ columns, colours }: ColourField): boolean {
  const bends = (cell: number, step: number): boolean =>
    colours[cell].some(
      (level, i) => Math.abs(colours[cell - step][i] + colours[cell + step][i] - 2 * level) > MOST_BEND,
    );
  return colours.some((_, cell) => {
    const isInner =
      cell > columns && cell < colours.length - columns && cell % columns > 0 && (cell + 1) % columns > 0;
    return isInner && (bends(cell, 1) || bends(cell, columns));
  });
}

function fillUnknown(known: readonly (ColourLevels | undefined)[], columns: number): ColourLevels[] {
  const neighbours = (cell: number): number[] =>
    [
      cell - columns,
      cell + columns,
      cell % columns > 0 ? cell - 1 : -1,
      (cell + 1) % columns > 0 ? cell + 1 : -1,
    ].filter((other) => other >= 0 && other < known.length);
  // A set is walked as it grows, which makes this a search outward from the known cells.
  const reached = new Set(known.flatMap((colour, cell) => (colour ? [cell] : [])));
  const colours = known.map((colour) => colour ?? []);
  const unknown: [number, number[]][] = [];
  for (const cell of reached) {
    for (const other of neighbours(cell)) {
      if (reached.has(other)) continue;
      reached.add(other);
      colours[other] = colours[cell];
      unknown.push([other, neighbours(other)]);
    }
  }
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    for (const [cell, around] of unknown) {
      colours[cell] = [0, 1, 2].map(
        (channel) => around.reduce((sum, other) => sum + colours[other][channel], 0) / around.length,
      );
    }
  }
  return colours;
}

/** How much each pixel's most different channel differs from the field, as if all were in the best light. */
export function contrastWith(field: ColourField, box: Box, { width, height, data }: Pixels): Plane {
  const { columns, colours } = field;
  const rows = colours.length / columns;
  const brightest = GLOW + Math.max(...colours.map(brightnessOf));
  const placeOf = (share: number, low: 'left' | 'top', high: 'right' | 'bottom', count: number): number => {
    const onField =
      (box[low] - field.box[low] + share * (box[high] - box[low])) / (field.box[high] - field.box[low]);
    return Math.max(0, Math.min(count - 1, onField * count - 0.5));
  };
  const across = Float64Array.from({ length: width }, (_, x) =>
    placeOf((x + 0.5) / width, 'left', 'right', columns),
  );
  // The field along one row: red, green, blue and the gain of light, with the last column twice.
  const line = new Float64Array(4 * (columns + 1));
  const contrast = blankPlane(width, height);
  for (let y = 0, pixel = 0; y < height; y++) {
    const down = placeOf((y + 0.5) / height, 'top', 'bottom', rows);
    for (let column = 0; column <= columns; column++) {
      const [above, below] = [Math.floor(down), Math.ceil(down)].map(
        (row) => colours[row * columns + Math.min(column, columns - 1)],
      );
      const colour = above.map((level, channel) => level + (below[channel] - level) * (down % 1));
      line.set(colour, 4 * column);
      line[4 * column + 3] = Math.min(MOST_RELIGHTING, brightest / (GLOW + brightnessOf(colour)));
    }
    for (let x = 0; x < width; x++, pixel++) {
      const cell = 4 * (across[x] | 0);
      const share = across[x] - (across[x] | 0);
      let difference = 0;
      for (let channel = 0; channel < 3; channel++) {
        const expected = line[cell + channel] + (line[cell + 4 + channel] - line[cell + channel]) * share;
        difference = Math.max(difference, Math.abs(data[4 * pixel + channel] - expected));
      }
      contrast.data[pixel] = Math.min(FULL, (difference * line[cell + 3] * data[4 * pixel + 3]) / FULL + 0.5);
    }
  }
  return contrast;
}
