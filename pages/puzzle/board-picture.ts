import { defaultPicture } from '../../core/puzzle/default-picture';
import type { PagePicture } from '../../import/jobs';
import { decodePicture } from '../canvas/decode-picture';
import type { Picture } from '../canvas/layer';
import { rememberLast } from '../canvas/remember-last';
import { contextOf, element } from '../dom';

/** In pixels. */
const DEFAULT_SIDE = 1200;

const drawDefault = rememberLast((side: number) => {
  const canvas = element('canvas', { width: side, height: side });
  contextOf(canvas).putImageData(new ImageData(defaultPicture(side, side).data, side, side), 0, 0);
  return canvas;
});

/** The puzzle's picture, decoded. */
export class BoardPicture {
  /** Undefined while it loads, and if it has a fault. */
  picture: Picture | undefined;
  fault: string | undefined;
  private latest: unknown;

  /** Takes what the host sent: a file, why there is none, or null for the default picture. */
  async take(sent: PagePicture | string | null): Promise<void> {
    this.latest = sent;
    const result =
      typeof sent === 'string'
        ? sent
        : sent
          ? await decodePicture(sent).catch(() => 'The picture is damaged.')
          : drawDefault(DEFAULT_SIDE);
    if (this.latest !== sent) return;
    [this.picture, this.fault] = typeof result === 'string' ? [undefined, result] : [result, undefined];
  }
}
