import { createRequire } from 'node:module';
import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import type { Pointing } from '../../../core/trace/cutout/cutout';
import { onePiece, pointAt } from '../../clicks';
import type { Attempt } from '../../clicks';
import type { Photo } from '../../photos';
import { bundled } from '../measure';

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

function measure<Answer>(
  sample: Sample,
  cut: (pointing: Pointing) => Answer,
  toMask: (answer: Answer) => Uint8Array,
): Result {
  const times: number[] = [];
  const attempts = pointAt(sample, (pointing) => {
    const start = performance.now();
    const answer = cut(pointing);
    times.push(performance.now() - start);
    return toMask(answer);
  });
  return { attempts, times };
}

/** The whole import, from the pointing to a piece with its corners. */
export function jigwin(): (sample: Sample) => Promise<Result> {
  const { openInput } = bundled<typeof import('../../../pictures/import/open')>('pictures/import/open.ts');
  return async (sample) => {
    const { source } = await openInput({ bytes: sample.bytes, fileName: sample.name });
    return measure(
      sample,
      ({ box, keep, drop }) => source.trace({ crop: box, keep, drop }).shapes[0].points,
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
export async function grabCut(): Promise<(sample: Sample) => Result> {
  const cv = createRequire(__filename)('@techstark/opencv-js');
  await new Promise<void>((resolve) => (cv.onRuntimeInitialized = resolve));
  return (sample) => {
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
    const result = measure(sample, cut, () =>
      onePiece(
        mask.data.map((label) => label & 1),
        sample.width,
      ),
    );
    for (const mat of mats) mat.delete();
    return result;
  };
}
