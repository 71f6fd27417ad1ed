import type { Pixels } from '../../geometry/pixels';
import type { Box, Point } from '../../geometry/polygon';
import { featuresOf } from './features';
import { P } from './params';
import { refine } from './refine';
import { Segmenter } from './segmenter';
import type { Mark, Segmentation } from './segmenter';

/** What the user has pointed at, in the photo's pixels. */
export interface Pointing {
  readonly box: Box;
  readonly keep: readonly Point[];
  readonly drop: readonly Point[];
}

/** Cuts a subject out of a photo. It remembers its work, so that one more click costs one more step. */
export class Cutout {
  private last:
    { key: string; window: Box; segmenter: Segmenter; steps: Map<string, Segmentation> } | undefined;

  constructor(private readonly photo: Pixels) {}

  /** One byte for each pixel of the photo: 1 for the subject. */
  mask(pointing: Pointing): Uint8Array {
    const { photo } = this;
    const box = this.within(pointing.box, 0);
    const mask = new Uint8Array(photo.width * photo.height);
    if (box.right - box.left < 4 || box.bottom - box.top < 4) return mask;
    const key = JSON.stringify(box);
    if (this.last?.key !== key) {
      const window = this.within(box, P.context * Math.max(box.right - box.left, box.bottom - box.top));
      const segmenter = new Segmenter(featuresOf(photo, window), {
        left: box.left - window.left,
        top: box.top - window.top,
        right: box.right - window.left,
        bottom: box.bottom - window.top,
      });
      this.last = { key, window, segmenter, steps: new Map([['', segmenter.first()]]) };
    }
    const { window, segmenter, steps } = this.last;
    const marksOf = (points: readonly Point[], keep: boolean): Mark[] =>
      points
        .filter(({ x, y }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom)
        .map(({ x, y }) => ({ x: x - window.left, y: y - window.top, keep }));
    const queues = [marksOf(pointing.keep, true), marksOf(pointing.drop, false)];
    const marks = queues.flat();
    let path = '';
    let state = steps.get(path) ?? segmenter.first();
    while (queues.some((queue) => queue.length > 0)) {
      const before = state;
      const [keep, drop] = queues.map((queue) => (queue.length > 0 ? segmenter.error(before, queue[0]) : -1));
      const [mark] = queues[keep >= drop ? 0 : 1].splice(0, 1);
      path += JSON.stringify(mark);
      state = steps.get(path) ?? segmenter.correct(before, mark);
      steps.set(path, state);
    }
    const cut = refine(segmenter, state, marks);
    const width = window.right - window.left;
    for (let y = window.top; y < window.bottom; y++)
      mask.set(
        cut.subarray((y - window.top) * width, (y - window.top + 1) * width),
        y * photo.width + window.left,
      );
    return mask;
  }

  private within({ left, top, right, bottom }: Box, margin: number): Box {
    return {
      left: Math.max(0, Math.round(left - margin)),
      top: Math.max(0, Math.round(top - margin)),
      right: Math.min(this.photo.width, Math.round(right + margin)),
      bottom: Math.min(this.photo.height, Math.round(bottom + margin)),
    };
  }
}
