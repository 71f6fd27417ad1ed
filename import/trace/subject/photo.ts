import { longerSide } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { growBox, overlapOf, shorterSide } from '../bitmap/boxes';
import { FULL, HALF, blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { largest } from '../bitmap/regions';
import { Cutout, SURROUNDINGS } from '../cutout/cutout';
import { boxToPixels, pointToPixels } from '../drawing';
import { DrawnRegion } from '../drawn-region';
import { findParts, shareOfBorder, withParts } from '../ink/ink';
import type { Figure } from '../ink/ink';
import { partsUnder } from './pointing';

/** With no box given, this share of the picture along each edge is taken for background. */
const BORDER = 0.03;

/** The intersection over union from which two outlines are taken for the same. */
const AGREEMENT = 0.9;

/** A box on a picture whose subject can be told from the rest only by pointing. */
export class PhotoSubject {
  private readonly page: DrawnRegion;
  private readonly box: Box;
  private readonly cutout: Cutout;

  constructor(whole: DrawnRegion, given: Box | undefined) {
    const { drawing } = whole;
    const box = given ?? growBox(drawing.box, -BORDER * shorterSide(drawing.box));
    const region = overlapOf(growBox(box, SURROUNDINGS * longerSide(box)), drawing.box);
    this.page = given ? new DrawnRegion(drawing, region) : whole;
    this.box = boxToPixels(this.page.rendering, box);
    this.cutout = new Cutout(this.page.rendering);
  }

  /** The largest part that is cut out, and those under the points to keep. There may be none. */
  cut(keep: readonly Point[], drop: readonly Point[]): Figure {
    const { page, box } = this;
    const { width, height } = page.rendering;
    const inPixels = (point: Point): Point => pointToPixels(page.rendering, point);
    const data = this.cutout.mask({ box, keep: keep.map(inPixels), drop: drop.map(inPixels) });
    const all: Figure = { page, edges: 'blurred', ...findParts(soften({ width, height, data }), 'blurred') };
    return all.parts.length === 0
      ? all
      : withParts(all, [...new Set([largest(all.parts), ...partsUnder(all, keep)])]);
  }
}

/** Whether a threshold and a cut-out of the same page found the same subject, clear of the border. */
export function agree(ink: Figure, cut: Figure): boolean {
  let both = 0;
  let either = 0;
  for (let pixel = 0; pixel < ink.filled.data.length; pixel++) {
    const count = Number(ink.filled.data[pixel] >= HALF) + Number(cut.filled.data[pixel] >= HALF);
    if (count > 0) either++;
    if (count > 1) both++;
  }
  return both >= AGREEMENT * either && shareOfBorder(ink) === 0;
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
