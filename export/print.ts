/** The picture to glue on the board before it is cut. */
import { Refusal } from '../core/refusal';
import { encodePng } from './encode-png';
import { describeMillimetres, widthOf } from './exporter';
import type { Exporter } from './exporter';
import { openPicture, pictureRows } from './puzzle-picture';

const DOTS_PER_INCH = 300;
const DOTS_PER_MILLIMETRE = DOTS_PER_INCH / 25.4;
/** In millimetres: the picture goes on this far past the border, in case it is glued on askew. */
const BLEED = 3;
const LONGEST_SIDE = 1500;
/** Under this, a print looks blurred at arm's length. */
const SHARP_DOTS_PER_INCH = 150;

export const printExporter: Exporter = {
  label: 'Print to go with a cut file',
  suffix: 'png',
  purpose: 'print',
  views: ['puzzle'],
  settings: ['cut', 'picture'],
  async write(board, settings) {
    const width = widthOf(board, settings);
    const height = (width * board.height) / board.width;
    if (Math.max(width, height) > LONGEST_SIDE) {
      throw new Refusal(
        `A print is at most ${LONGEST_SIDE} mm a side, not ${describeMillimetres(width, height)}.`,
      );
    }
    const dots = (millimetres: number): number => Math.round(millimetres * DOTS_PER_MILLIMETRE);
    const size = { width: dots(width + 2 * BLEED), height: dots(height + 2 * BLEED) };
    const { pixels, box } = await openPicture(board, settings.picture, dots(width));

    const pixelsPerMillimetre = (box.right - box.left) / width;
    const [left, top] = [box.left, box.top].map((edge) => edge - BLEED * pixelsPerMillimetre);
    const [across, down] = [size.width, size.height].map(
      (side) => (side * pixelsPerMillimetre) / DOTS_PER_MILLIMETRE,
    );
    const picture = { pixels, box: { left, top, right: left + across, bottom: top + down } };
    const resolution = Math.round(25.4 * pixelsPerMillimetre);
    const isBlurred = settings.picture && resolution < SHARP_DOTS_PER_INCH;
    return {
      bytes: await encodePng({
        ...size,
        dotsPerInch: DOTS_PER_INCH,
        paint: (top, rows) => pictureRows(picture, size, top, rows),
      }),
      summary: `${describeMillimetres(width, height)} and ${BLEED} mm of bleed, at ${DOTS_PER_INCH} dpi`,
      note: isBlurred
        ? `At this size the picture has only ${resolution} dpi, and will look blurred.`
        : undefined,
    };
  },
};
