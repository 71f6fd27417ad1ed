import type { PictureSize } from '../geometry/pixels';
import type { Box } from '../geometry/polygon';
import type { PictureCrop } from './puzzle-file';

export const WHOLE_PICTURE: PictureCrop = { x: 0.5, y: 0.5, zoom: 1 };

/** The part of a picture, in its pixels, that fills a board. It never reaches past the picture. */
export function cropBox(picture: PictureSize, board: PictureSize, { x, y, zoom }: PictureCrop): Box {
  const scale = Math.min(picture.width / board.width, picture.height / board.height) / zoom;
  const [width, height] = [scale * board.width, scale * board.height];
  const left = Math.max(0, Math.min(x * picture.width - width / 2, picture.width - width));
  const top = Math.max(0, Math.min(y * picture.height - height / 2, picture.height - height));
  return { left, top, right: left + width, bottom: top + height };
}
