import { boundingBox, longerSide } from '../../core/geometry/polygon';
import type { Box } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import { growBox } from '../trace/bitmap/boxes';
import type { Drawing } from '../trace/drawing';
import { NoInk } from '../trace/tracer';
import { plainNote } from '../source';
import type { ImportSource } from '../source';

const ADVICE = 'Enlarge the page to fit the drawing.';
const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** As shares of the page's longer side: what counts as on its edge, and how far beyond to look. */
const EDGE = 0.015;
const FAR = 5;
const PROBE_SIDE = 256;
const FAINTEST_INK = 32;

/** Adds a note where the page's edge cuts a piece, and says so if all that there is lies off the page. */
export function withPageNote(source: ImportSource, drawing: Drawing): ImportSource {
  const page = drawing.box;
  const size = longerSide(page);
  let crossed: (keyof Box)[] | undefined;
  const isCut = (piece: Box): boolean =>
    SIDES.some(
      (side) =>
        Math.abs(piece[side] - page[side]) < EDGE * size &&
        (crossed ??= sidesWithInk(drawing, growBox(page, EDGE * size))).includes(side),
    );
  return {
    ...source,
    trace: (settings) => {
      try {
        const result = source.trace(settings);
        if (!result.shapes.some(({ points }) => isCut(boundingBox(points)))) return result;
        const note = plainNote(`The drawing runs off the page, and was cut at its edge. ${ADVICE}`);
        return { ...result, notes: [note, ...result.notes] };
      } catch (error) {
        const isElsewhere =
          error instanceof NoInk && drawing.draw(growBox(page, FAR * size), PROBE_SIDE).data.some(Boolean);
        throw isElsewhere ? new Refusal(`The drawing lies off the page. ${ADVICE}`) : error;
      }
    },
  };
}

function sidesWithInk(drawing: Drawing, region: Box): (keyof Box)[] {
  const { width, height, data } = drawing.draw(region, PROBE_SIDE);
  const column = (x: number): number[] => Array.from({ length: height }, (_, y) => y * width + x);
  const row = (y: number): number[] => Array.from({ length: width }, (_, x) => y * width + x);
  const borders = { left: column(0), top: row(0), right: column(width - 1), bottom: row(height - 1) };
  return SIDES.filter((side) => borders[side].some((pixel) => data[4 * pixel + 3] > FAINTEST_INK));
}
