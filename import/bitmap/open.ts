import { longerSide } from '../../core/geometry/polygon';
import type { Drawing } from '../trace/drawing';
import { readBitmap, toPagePicture } from './decode';
import type { BitmapHeader, DecodedBitmap } from './magick';
import { shrink } from './shrink';
import { drawingSource } from '../source';
import type { ImportSource } from '../source';

/** A larger picture is traced at half its size, which saves seconds and hundreds of megabytes. */
const MOST_PIXELS_TRACED = 16_000_000;
/** In pixels. A larger picture is slow to send to a page, and to draw there. */
const LONGEST_SIDE_SHOWN = 2048;

const FIRST_FRAME = 'The file has several frames or pages. Only the first was used.';

export async function open(bytes: Uint8Array): Promise<ImportSource> {
  const bitmap = await readBitmap(bytes, shrinkFactor);
  const { pixels, isLossy, hasMoreFrames } = bitmap;
  const factor = Math.max(pixels.width, pixels.height) / LONGEST_SIDE_SHOWN;
  const source = drawingSource(bitmapDrawing(bitmap), () =>
    toPagePicture(shrink(pixels, Math.ceil(factor)), isLossy),
  );
  return { ...source, notes: hasMoreFrames ? [FIRST_FRAME] : [] };
}

/** A progressive JPEG leaves less memory for its pixels. */
function shrinkFactor({ width, height, isProgressive }: BitmapHeader): number {
  if (isProgressive && width * height > 2 * MOST_PIXELS_TRACED) return 4;
  return width * height > MOST_PIXELS_TRACED ? 2 : 1;
}

function bitmapDrawing({ width, height, pixels, isLossy }: DecodedBitmap): Drawing {
  const across = width / pixels.width;
  const down = height / pixels.height;
  return {
    box: { left: 0, top: 0, right: width, bottom: height },
    fidelity: isLossy ? 'lossy' : 'lossless',
    draw: (region, side) => {
      const [left, right] = wholeSpan(region.left / across, region.right / across, pixels.width);
      const [top, bottom] = wholeSpan(region.top / down, region.bottom / down, pixels.height);
      const part = { left, top, right, bottom };
      const box = { left: left * across, top: top * down, right: right * across, bottom: bottom * down };
      return { ...shrink(pixels, Math.round(longerSide(part) / side), part), box };
    },
  };
}

/** The nearest run of at least one whole pixel among the `count` that there are. */
function wholeSpan(start: number, end: number, count: number): [number, number] {
  const first = Math.min(Math.max(0, Math.round(start)), count - 1);
  return [first, Math.min(Math.max(first + 1, Math.round(end)), count)];
}
