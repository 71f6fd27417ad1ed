import { boxArea } from '../bitmap/boxes';
import { areaOf, findRegions, largest } from '../bitmap/regions';
import type { DrawnRegion } from '../drawn-region';
import { inkOn } from '../ink/ink';
import type { Ink } from '../ink/ink';
import type { Background, ColourLevels } from './background';
import { colourAt, differenceOf } from './colours';
import { evenPaper } from './paper';

const SAME_COLOUR = 12;
/** Shares of the page: what the subject's box covers at least, and the subject itself at least and at most. */
const LEAST_BOX = 0.93;
const LEAST_AREA = 0.25;
const MOST_AREA = 0.995;
/** More blanks than this along the edges are a pattern. */
const MOST_BLANKS = 12;

/**
 * The ink of a subject that reaches all four edges, so that the background shows only in corners.
 * `pale` takes any nearly white corner for that, and `shared` a colour that two corners have.
 */
export function findTightCrop(
  page: DrawnRegion,
  rule: 'pale' | 'shared',
  usual?: Background,
): Ink | undefined {
  const { width, height } = page.rendering;
  const corners = [0, width - 1, width * (height - 1), width * height - 1].map((pixel) =>
    colourAt(page.rendering, pixel),
  );
  const isSame = (a: ColourLevels, b: ColourLevels): boolean => differenceOf(a, b) <= SAME_COLOUR;
  return corners
    .filter((colour, i) => corners.findIndex((other) => isSame(colour, other)) === i)
    .filter((colour) => !usual?.colour || differenceOf(colour, usual.colour) > 3 * SAME_COLOUR)
    .filter((colour) =>
      rule === 'pale' ? isPale(colour) : corners.filter((other) => isSame(colour, other)).length > 1,
    )
    .map((colour) => inkOn(page, evenPaper(page, colour)))
    .find(({ parts, filled, isSoft }) => {
      if (parts.length === 0 || isSoft || findRegions(filled, 'blank').length > MOST_BLANKS) return false;
      const subject = largest(parts);
      const share = subject.area / page.area;
      const isAlone = subject.area >= 0.995 * areaOf(parts);
      return (
        isAlone && boxArea(subject) >= LEAST_BOX * page.area && share >= LEAST_AREA && share <= MOST_AREA
      );
    });
}

function isPale(colour: ColourLevels): boolean {
  return Math.min(...colour) >= 210 && Math.max(...colour) - Math.min(...colour) <= 30;
}
