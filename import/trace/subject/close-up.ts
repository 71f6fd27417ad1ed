/** Small ink is drawn again, larger. */
import { longerSide } from '../../../core/geometry/polygon';
import type { Box } from '../../../core/geometry/polygon';
import { boxAround, boxOfSize, containsBox, growBox, overlapOf } from '../bitmap/boxes';
import { HALF } from '../bitmap/plane';
import { findRegions } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { boxToDrawing, toDrawing, toPixels } from '../drawing';
import { DrawnRegion, RESOLUTION } from '../drawn-region';
import { measureContrast } from '../ink/contrast';
import { erase, findInk, withParts } from '../ink/ink';
import type { Ink } from '../ink/ink';

/** Ink that spans less of the page is drawn again. */
const ZOOM_BELOW = 0.6;
/** In pixels. */
const MARGIN = 8;
/** More drawings than this share the pixels of so many, which bounds time and memory. */
const MOST_AT_FULL_SIZE = 20;

/** In the drawing's units. Undefined if the parts are large enough as they are. */
function closeUpRegion({ page: { rendering } }: Ink, parts: readonly Region[]): Box | undefined {
  const box = growBox(boxAround(parts), MARGIN);
  const page = boxOfSize(rendering);
  if (parts.length === 0 || longerSide(box) >= ZOOM_BELOW * longerSide(page)) return undefined;
  return boxToDrawing(rendering, overlapOf(box, page));
}

/** All of the ink, as large as it can be had. */
export function zoomIn(ink: Ink, threshold?: number, resolution = RESOLUTION): Ink {
  const region = closeUpRegion(ink, ink.parts);
  if (!region) return ink;
  const page = new DrawnRegion(ink.page.drawing, region, resolution);
  const close = findInk(measureContrast(page, ink.background), threshold);
  return close.parts.length > 0 ? close : ink;
}

/** The ink at another threshold. The close-up is not drawn again, unless the ink has grown out of it. */
export function atThreshold(whole: Ink, close: Ink, threshold: number): Ink {
  if (close === whole || threshold >= whole.threshold) return findInk(close, threshold);
  const wider = findInk(whole, threshold);
  const fits = containsBox(
    close.page.rendering.box,
    boxToDrawing(whole.page.rendering, boxAround(wider.parts)),
  );
  return fits ? findInk(close, threshold) : zoomIn(wider, threshold);
}

/** A figure of each group of the ink's parts, as large as it can be had. */
export function zoomInOnEach(ink: Ink, groups: readonly (readonly Region[])[], threshold?: number): Ink[] {
  const resolution = Math.round(RESOLUTION * Math.min(1, Math.sqrt(MOST_AT_FULL_SIZE / groups.length)));
  return groups.map((parts) => zoomInOn(withParts(ink, parts), threshold, resolution));
}

function zoomInOn(chosen: Ink, threshold: number | undefined, resolution: number): Ink {
  const close = zoomIn(chosen, threshold, resolution);
  if (close === chosen) return chosen;
  const own = erase(
    close,
    findRegions(close.coverage, 'ink').filter((region) => shareOn(chosen, close, region) < 0.25),
  );
  return own.parts.length > 0 ? own : chosen;
}

/** About how much of a region of the close-up lies on the parts that were chosen. */
function shareOn({ page, filled }: Ink, close: Ink, { runs }: Region): number {
  const { width } = close.coverage;
  const middles = Float64Array.from(runs, (_, i) =>
    i % 2 ? Math.floor(runs[i - 1] / width) + 0.5 : (runs[i] % width) + (runs[i + 1] - runs[i]) / 2,
  );
  const places = toPixels(page.rendering, toDrawing(close.page.rendering, middles));
  let hits = 0;
  for (let i = 0; i < places.length; i += 2) {
    if (filled.data[Math.floor(places[i + 1]) * filled.width + Math.floor(places[i])] >= HALF) hits++;
  }
  return (2 * hits) / places.length;
}
