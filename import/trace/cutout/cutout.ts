import type { Pixels } from '../../../core/geometry/pixels';
import type { Box, Point } from '../../../core/geometry/polygon';
import { BoxedPhoto } from './boxed-photo';
import { featuresOf } from './features';
import { refine } from './refine';
import { correct, errorAt, segment, uncertaintyOf } from './segmentation';
import type { Click, Segmentation } from './segmentation';

/** What the user has pointed at, in the photo's pixels. */
export interface Pointing {
  readonly box: Box;
  readonly keep: readonly Point[];
  readonly drop: readonly Point[];
}

/** How much around the box shows what the background is like, as a share of the box's longer side. */
export const SURROUNDINGS = 0.2;
const LEAST_SIDE = 4;
const MOST_UNCERTAINTY = 0.05;

/** A segmentation, and those that one more click has led to. */
interface ClickStep {
  readonly segmentation: Segmentation;
  readonly next: Map<string, ClickStep>;
}

interface BoxedWork {
  readonly key: string;
  /** The box with its surroundings: the part of the photo that is looked at. */
  readonly window: Box;
  readonly photo: BoxedPhoto;
  readonly first: ClickStep;
}

/** Cuts a subject out of a photo. It remembers its work, so that one more click costs one more step. */
export class Cutout {
  private work: BoxedWork | undefined;

  constructor(private readonly photo: Pixels) {}

  /** One byte for each pixel of the photo: 1 for the subject. It depends on the pointing alone. */
  mask(pointing: Pointing): Uint8Array {
    const { width, height } = this.photo;
    const mask = new Uint8Array(width * height);
    const found = this.segmentFor(pointing);
    if (!found) return mask;
    const { window, photo, segmentation, clicks } = found;
    const cut = refine(photo, segmentation, clicks);
    const columns = window.right - window.left;
    for (let row = 0; row < window.bottom - window.top; row++)
      mask.set(cut.subarray(row * columns, (row + 1) * columns), (window.top + row) * width + window.left);
    return mask;
  }

  /** Whether slightly other evidence would give a clearly different outline. */
  isUncertain(pointing: Pointing): boolean {
    const found = this.segmentFor(pointing);
    return !found || uncertaintyOf(found.photo, found.segmentation) > MOST_UNCERTAINTY;
  }

  private segmentFor(
    pointing: Pointing,
  ): (BoxedWork & { segmentation: Segmentation; clicks: Click[] }) | undefined {
    const box = this.clip(pointing.box, 0);
    if (Math.min(box.right - box.left, box.bottom - box.top) < LEAST_SIDE) return undefined;
    const work = this.workFor(box);
    const { window, photo, first } = work;
    const clicksOf = (points: readonly Point[], keep: boolean): Click[] =>
      points
        .filter(({ x, y }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom)
        .map(({ x, y }) => ({ x: x - window.left, y: y - window.top, keep }));
    const [keeps, drops] = [clicksOf(pointing.keep, true), clicksOf(pointing.drop, false)];
    return { ...work, segmentation: applyClicks(photo, first, keeps, drops), clicks: [...keeps, ...drops] };
  }

  private workFor(box: Box): BoxedWork {
    const key = JSON.stringify(box);
    if (this.work?.key === key) return this.work;
    const window = this.clip(box, SURROUNDINGS * Math.max(box.right - box.left, box.bottom - box.top));
    const photo = new BoxedPhoto(featuresOf(this.photo, window), {
      left: box.left - window.left,
      top: box.top - window.top,
      right: box.right - window.left,
      bottom: box.bottom - window.top,
    });
    return (this.work = { key, window, photo, first: { segmentation: segment(photo), next: new Map() } });
  }

  /** In whole pixels, within the photo. */
  private clip({ left, top, right, bottom }: Box, margin: number): Box {
    return {
      left: Math.max(0, Math.round(left - margin)),
      top: Math.max(0, Math.round(top - margin)),
      right: Math.min(this.photo.width, Math.round(right + margin)),
      bottom: Math.min(this.photo.height, Math.round(bottom + margin)),
    };
  }
}

/** The two lists do not say how their clicks alternated. People fix the worse fault first, and so does this. */
function applyClicks(
  photo: BoxedPhoto,
  first: ClickStep,
  keeps: readonly Click[],
  drops: readonly Click[],
): Segmentation {
  let step = first;
  for (let kept = 0, dropped = 0; kept + dropped < keeps.length + drops.length;) {
    const { segmentation, next } = step;
    const errorOf = (click?: Click): number => (click ? errorAt(photo, segmentation, click) : -1);
    const click = errorOf(keeps.at(kept)) >= errorOf(drops.at(dropped)) ? keeps[kept++] : drops[dropped++];
    const key = JSON.stringify(click);
    step = next.get(key) ?? { segmentation: correct(photo, segmentation, click), next: new Map() };
    next.set(key, step);
  }
  return step.segmentation;
}
