import type { PuzzleFile } from '../../core/jigsaw/puzzle-file';
import { defaultPicture } from '../../core/puzzle/default-picture';
import { decodePicture } from '../canvas/decode-picture';
import type { Picture } from '../canvas/layer';
import type { PictureFile } from '../canvas/picture-file';
import { rememberLast } from '../canvas/remember-last';
import { contextOf, element } from '../dom';

/** In pixels. */
const DEFAULT_SIDE = 1200;

/** As the exporters draw it: in the board's proportions. */
const drawDefault = rememberLast((columns: number, rows: number) => {
  const cell = Math.ceil(DEFAULT_SIDE / Math.max(columns, rows));
  const { width, height, data } = defaultPicture(columns * cell, rows * cell);
  const canvas = element('canvas', { width, height });
  contextOf(canvas).putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
});

/** The puzzle's picture, decoded. */
export class BoardPicture {
  /** The user's own. */
  decoded: Picture | undefined;
  fault: string | undefined;
  private latest: unknown;

  /** Undefined while it loads, and if it has a fault. */
  shownFor({ picture, grid }: PuzzleFile): Picture | undefined {
    return picture === undefined ? drawDefault(grid.columns, grid.rows) : this.decoded;
  }

  /** Takes what the host sent: a file, why it cannot be shown, or null if the puzzle names none. */
  async take(sent: PictureFile | string | null): Promise<void> {
    this.latest = sent;
    const result =
      sent && typeof sent === 'object'
        ? await decodePicture(sent).catch(() => 'The picture is damaged.')
        : sent;
    if (this.latest !== sent) return;
    [this.decoded, this.fault] =
      typeof result === 'string' ? [undefined, result] : [result ?? undefined, undefined];
  }
}
