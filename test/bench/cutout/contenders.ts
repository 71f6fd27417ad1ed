import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import type { Pointing } from '../../../import/trace/cutout/cutout';
import { PictureWorker } from '../../../import/picture-worker';
import { onePiece, pointAt } from '../../clicks';
import type { Attempt } from '../../clicks';
import type { Photo } from '../../photos';

export interface Sample extends Photo {
  readonly name: string;
  /** The picture's file. */
  readonly bytes: Uint8Array;
}

export interface Result {
  readonly attempts: Attempt[];
  /** Of each attempt, in milliseconds. Decoding the file is not counted. */
  readonly times: number[];
}

async function measure<Answer>(
  sample: Sample,
  cut: (pointing: Pointing) => Answer | Promise<Answer>,
  toMask: (answer: Answer) => Uint8Array,
): Promise<Result> {
  const times: number[] = [];
  const attempts = await pointAt(sample, async (pointing) => {
    const start = performance.now();
    const answer = await cut(pointing);
    times.push(performance.now() - start);
    return toMask(answer);
  });
  return { attempts, times };
}

/** The whole import in the built worker, from the pointing to a piece with its corners. */
export function jigwin(): (sample: Sample) => Promise<Result> {
  const worker = new PictureWorker({ folder: join(__dirname, '../../../dist') });
  return async (sample) => {
    const drawing = worker.open({ bytes: sample.bytes, fileName: sample.name });
    await drawing.picture();
    return measure(
      sample,
      async ({ box, keep, drop }) => (await drawing.trace({ crop: box, keep, drop })).pieces[0].shape.points,
      (points) =>
        sample.truth.map((_, i) =>
          Number(pointInPolygon(points, (i % sample.width) + 0.5, Math.floor(i / sample.width) + 0.5)),
        ),
    );
  };
}

const BOX_ROUNDS = 5;
const CLICK_ROUNDS = 2;
const CLICK_RADIUS = 5;

/** Up to the mask. Each click goes on from the mask and the colour models before it. */
export async function grabCut(): Promise<(sample: Sample) => Promise<Result>> {
  const cv = createRequire(__filename)('@techstark/opencv-js');
  await new Promise<void>((resolve) => (cv.onRuntimeInitialized = resolve));
  return async (sample) => {
    const mats = [cv.matFromImageData(sample), new cv.Mat(), new cv.Mat(), new cv.Mat()];
    const [image, mask, background, subject] = mats;
    cv.cvtColor(image, image, cv.COLOR_RGBA2RGB);
    const cut = ({ box, keep, drop }: Pointing) => {
      const rect = new cv.Rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
      for (const [points, label] of [
        [keep, cv.GC_FGD],
        [drop, cv.GC_BGD],
      ])
        for (const { x, y } of points)
          cv.circle(mask, new cv.Point(x | 0, y | 0), CLICK_RADIUS, new cv.Scalar(label), -1);
      const [rounds, mode] =
        keep.length + drop.length > 0 ? [CLICK_ROUNDS, cv.GC_EVAL] : [BOX_ROUNDS, cv.GC_INIT_WITH_RECT];
      cv.grabCut(image, mask, rect, background, subject, rounds, mode);
    };
    const result = await measure(sample, cut, () =>
      onePiece(
        mask.data.map((label) => label & 1),
        sample.width,
      ),
    );
    for (const mat of mats) mat.delete();
    return result;
  };
}
