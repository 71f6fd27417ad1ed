import type { Box } from '../../../core/geometry/polygon';
import { FULL, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import type { Rendering } from '../drawing';
import { brightnessOf } from './background';
import type { ColourLevels } from './background';

/** A colour that drifts over the page, as a gradient does or paper under a lamp: a coarse grid of colours. */
export interface ColourField {
  readonly box: Box;
  readonly columns: number;
  readonly colours: readonly ColourLevels[];
}

/** What lies in the dark is brightened no more than this, or grain would become ink. */
const MOST_RELIGHTING = 2;

/** The colours of these cells, continued smoothly under all the others. */
export function continueField(field: ColourField, known: readonly number[]): ColourField {
  const { columns } = field;
  const colours = [...field.colours];
  const unknown: [number, number[]][] = [];
  const neighbours = (cell: number): number[] =>
    [
      cell - columns,
      cell + columns,
      cell % columns > 0 ? cell - 1 : -1,
      (cell + 1) % columns > 0 ? cell + 1 : -1,
    ].filter((other) => other >= 0 && other < colours.length);
  // A set is walked as it grows, which makes this a search outward from the known cells.
  const reached = new Set(known);
  for (const cell of reached) {
    for (const other of neighbours(cell)) {
      if (reached.has(other)) continue;
      reached.add(other);
      colours[other] = colours[cell];
      unknown.push([other, neighbours(other)]);
    }
  }
  for (let round = 0; round < columns / 4; round++) {
    for (const [cell, around] of unknown) {
      const mean = [0, 0, 0];
      for (const other of around) for (let i = 0; i < 3; i++) mean[i] += colours[other][i] / around.length;
      colours[cell] = mean;
    }
  }
  return { ...field, colours };
}

/** How much each pixel's most different channel differs from the field, as if all were in the best light. */
export function contrastWith(field: ColourField, { box, width, height, data }: Rendering): Plane {
  const { columns, colours } = field;
  const rows = colours.length / columns;
  const brightest = Math.max(...colours.map(brightnessOf));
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
    for (let column = 0, at = 0; column <= columns; column++, at += 4) {
      const above = colours[Math.floor(down) * columns + Math.min(column, columns - 1)];
      const below = colours[Math.ceil(down) * columns + Math.min(column, columns - 1)];
      for (let i = 0; i < 3; i++) line[at + i] = above[i] + (below[i] - above[i]) * (down % 1);
      line[at + 3] = Math.min(MOST_RELIGHTING, (brightest + 1) / (brightnessOf(above) + 1));
    }
    for (let x = 0; x < width; x++, pixel++) {
      const at = 4 * (across[x] | 0);
      const share = across[x] - (across[x] | 0);
      let difference = 0;
      for (let i = 0; i < 3; i++) {
        const miss = Math.abs(data[4 * pixel + i] - line[at + i] - (line[at + 4 + i] - line[at + i]) * share);
        if (miss > difference) difference = miss;
      }
      contrast.data[pixel] = Math.min(FULL, difference * line[at + 3] + 0.5);
    }
  }
  return contrast;
}
