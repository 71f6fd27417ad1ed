import { longerSide } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { growBox, overlapOf, shorterSide } from '../bitmap/boxes';
import { FULL, HALF, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { largest } from '../bitmap/regions';
import { Cutout, SURROUNDINGS } from '../cutout/cutout';
import type { Pointing } from '../cutout/cutout';
import { RESOLUTION, boxToPixels, pointToPixels } from '../drawing';
import type { Drawing, Rendering } from '../drawing';
import { partsUnder } from '../areas/clicks';
import { findParts, withParts } from '../areas/figure';
import type { Figure } from '../areas/figure';

/** With no box given, this share of the picture along each edge is taken for background. */
const BORDER = 0.03;

/** A box on a picture whose subject can be told from the rest only by pointing. */
export class PhotoSubject {
  private readonly page: Rendering;
  private readonly box: Box;
  private readonly cutout: Cutout;

  constructor(drawing: Drawing, given: Box | undefined) {
    const box = given ?? growBox(drawing.box, -BORDER * shorterSide(drawing.box));
    const region = overlapOf(growBox(box, SURROUNDINGS * longerSide(box)), drawing.box);
    this.page = drawing.draw(region, RESOLUTION);
    this.box = boxToPixels(this.page, box);
    this.cutout = new Cutout(this.page);
  }

  /** The largest part that is cut out, and those under the points to keep. There may be none. */
  cut(keep: readonly Point[], drop: readonly Point[]): Figure {
    const { page } = this;
    const { width, height } = page;
    const data = this.cutout.mask(this.pointing(keep, drop));
    const coverage = soften({ width, height, data });
    const all: Figure = { rendering: page, coverage, edges: 'blurred', ...findParts(coverage, 'blurred') };
    return all.parts.length === 0
      ? all
      : withParts(all, [...new Set([largest(all.parts), ...partsUnder(all, keep)])]);
  }

  isUncertain(keep: readonly Point[], drop: readonly Point[]): boolean {
    return this.cutout.isUncertain(this.pointing(keep, drop));
  }

  private pointing(keep: readonly Point[], drop: readonly Point[]): Pointing {
    const inPixels = (point: Point): Point => pointToPixels(this.page, point);
    return { box: this.box, keep: keep.map(inPixels), drop: drop.map(inPixels) };
  }
}

/** From 0 and 1 to a coverage with soft edges. No pixel changes sides, so no thin limb breaks off. */
function soften({ width, height, data }: Plane): Plane {
  const soft = blankPlane(width, height);
  for (let pixel = 0; pixel < data.length; pixel++) soft.data[pixel] = FULL * data[pixel];
  for (let y = 1; y < height - 1; y++) {
    for (let pixel = y * width + 1; pixel < (y + 1) * width - 1; pixel++) {
      const sum = data[pixel - width] + data[pixel - 1] + data[pixel + 1] + data[pixel + width];
      soft.data[pixel] = HALF * data[pixel] + ((HALF - 1) * sum) / 4;
    }
  }
  return soft;
}
