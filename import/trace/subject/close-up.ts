/** Small ink is drawn again, larger. */
import { longerSide } from '../../../core/geometry/polygon';
import { figureOf, findParts, withParts } from '../areas/figure';
import type { Figure, InkFigure } from '../areas/figure';
import { boxArea, boxAround, boxOfSize, containsBox, growBox, overlapOf } from '../bitmap/boxes';

import { containsPixel, findRegions } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { RESOLUTION, boxToDrawing, pixelSizeOf, toDrawing, toPixels } from '../drawing';
import { findInk, measureContrast } from '../ink/ink';
import type { Contrast, Ink } from '../ink/ink';

/** Ink that spans less of the page is drawn again. */
const ZOOM_BELOW = 0.65;
/** A share of the ink's longer side, which leaves room to tell a gap from the outside. */
const MARGIN = 0.06;
/** More drawings than this share the pixels of so many, which bounds time and memory. */
const MOST_AT_FULL_SIZE = 20;

/** The ink round these parts, or round all of it. Undefined if no finer view of them can be had. */
export function closeUpOf(
  { contrast, coverage, level }: Ink,
  parts: readonly Region[] = findRegions(coverage, 'ink'),
  resolution = RESOLUTION,
): Ink | undefined {
  const { ground, rendering, levels } = contrast;
  const page = boxOfSize(rendering);
  const box = overlapOf(growBox(boxAround(parts), 2 + MARGIN * longerSide(boxAround(parts))), page);
  if (parts.length === 0 || longerSide(box) >= ZOOM_BELOW * longerSide(page)) return undefined;
  const close = ground.drawing.draw(boxToDrawing(rendering, box), resolution);
  if (pixelSizeOf(close) >= pixelSizeOf(rendering)) return undefined;
  const finer = measureContrast(ground, close);
  const name = (['usual', 'faint'] as const).find((own) => levels[own] === level);
  return findInk({ ...finer, wider: contrast }, name ? finer.levels[name] : level);
}

/** The ink at another level. A close-up is not drawn again, but it is left if the ink has grown out of it. */
export function inkAtLevel(contrast: Contrast, level: number): Ink {
  const wide = contrast.wider && findInk(contrast.wider, level);
  const box =
    wide && boxToDrawing(wide.contrast.rendering, boxAround(findParts(wide.coverage, wide.edges).parts));
  return box && boxArea(box) > 0 && !containsBox(contrast.rendering.box, box)
    ? wide
    : findInk(contrast, level);
}

/** A figure of each group of parts, as large as it can be had. */
export function closeUpOfEach(
  figure: InkFigure,
  groups: readonly (readonly Region[])[],
  join: number,
): InkFigure[] {
  const resolution = Math.round(RESOLUTION * Math.min(1, Math.sqrt(MOST_AT_FULL_SIZE / groups.length)));
  return groups.map((parts) => {
    const chosen = withParts(figure, parts);
    // What was added or taken away by hand would not be in a new drawing.
    const ink = figure.filled === figure.whole && closeUpOf(figure.ink, parts, resolution);
    if (!ink) return chosen;
    const close = figureOf(ink, join);
    const own = partsHolding(close, chosen);
    return own.length > 0 ? withParts(close, own) : chosen;
  });
}

/** Those of a figure's parts that hold some part of another, which may be drawn at another size. */
export function partsHolding(figure: Figure, other: Figure): Region[] {
  const marks = other.parts.map((part) => pixelOn(figure, other, part));
  return figure.parts.filter((part) => marks.some((pixel) => containsPixel(part, pixel)));
}

/** The first figure's pixel in the middle of the part's longest run. */
function pixelOn(close: Figure, { rendering }: Figure, { runs }: Region): number {
  let [start, length] = [0, 0];
  for (let i = 0; i < runs.length; i += 2)
    if (runs[i + 1] - runs[i] > length) [start, length] = [runs[i], runs[i + 1] - runs[i]];
  const middle = Float64Array.of(
    (start % rendering.width) + length / 2,
    Math.floor(start / rendering.width) + 0.5,
  );
  const [x, y] = toPixels(close.rendering, toDrawing(rendering, middle));
  return Math.floor(y) * close.rendering.width + Math.floor(x);
}
