import { rasterize } from '../../../core/geometry/rasterize';
import type { Background } from '../background/background';
import { boxAround, containsBox, growBox } from '../bitmap/boxes';
import { histogramOf, quantileOf } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { areaOf, fillHoles, findRegions, largest, touchesEdge } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { toPixels } from '../drawing';
import type { DrawnRegion } from '../drawn-region';
import { coverageOf } from './coverage';
import { finerContrast } from './hairlines';

/** How each pixel of a page stands out from a background: all that a threshold does not change. */
export interface Contrast {
  readonly page: DrawnRegion;
  readonly background: Background;
  readonly strength: Plane;
  /** The least strength that is ink, unless a threshold is given. */
  readonly least: number;
}

/** Ink has at least this contrast, and this share of the typical ink's. */
const FAINTEST = { clear: 10, painted: 8, photographed: 16 };
const FAINTEST_SHARE = { vector: 0, lossless: 0.06, lossy: 0.15 };
/** The same in a photo, where anything fainter is taken for a shadow. */
const FAINTEST_SHARE_IN_PHOTO = 0.35;
/** Typical ink that is weaker may be a fine line, thinned by shrinking. */
const THINNED_BELOW = 90;
/** Strong ink that is less than this share of a faint shape is a mark on it, and the faint is no shadow. */
const MARK_SHARE = 0.45;
/** With less faint ink than this for the strong, the faint is only the strong's soft edge. */
const LEAST_FAINT = 0.2;
/** In pixels: how far a faint shape reaches beyond a mark that it surrounds, at least. */
const SURROUND = 5;
export const BLURRED_FROM = 0.55;

export function measureContrast(page: DrawnRegion, background: Background): Contrast {
  const { kind, noise } = background;
  let strength = withinPanel(background.contrastIn(page.rendering), page, background);
  if (kind !== 'clear' && typicalOf(strength) < THINNED_BELOW) {
    const finer = finerContrast(page, background);
    if (finer && typicalOf(withinPanel(finer, page, background)) > 1.4 * typicalOf(strength))
      strength = finer;
  }
  const faintest = Math.max(FAINTEST[kind], 2 * noise);
  const share = kind === 'photographed' ? FAINTEST_SHARE_IN_PHOTO : FAINTEST_SHARE[page.drawing.fidelity];
  const usual =
    kind === 'clear'
      ? histogramOf(strength).findLastIndex((count) => count > 0) / 2
      : Math.max(faintest, share * typicalOf(strength));
  return {
    page,
    background,
    strength,
    least: isMarkOnFaintShape(strength, usual, faintest) ? faintest : usual,
  };
}

function withinPanel(strength: Plane, { rendering }: DrawnRegion, { panel }: Background): Plane {
  if (!panel) return strength;
  const { owners } = rasterize([toPixels(rendering, panel)], strength.width, strength.height);
  for (let pixel = 0; pixel < owners.length; pixel++) if (!owners[pixel]) strength.data[pixel] = 0;
  return strength;
}

/** Weighted by its square, a little strong ink outvotes a page full of grain. */
function typicalOf(strength: Plane): number {
  return quantileOf(
    Float64Array.from(histogramOf(strength), (count, level) => count * level * level),
    0.5,
  );
}

function isMarkOnFaintShape(strength: Plane, usual: number, faintest: number): boolean {
  const counts = histogramOf(strength);
  const count = (from: number, to?: number): number =>
    counts.subarray(Math.ceil(from), to && Math.ceil(to)).reduce((sum, pixels) => sum + pixels, 0);
  if (count(faintest, usual) <= LEAST_FAINT * count(usual)) return false;
  const shapesFrom = (least: number): { shapes: Region[]; softness: number } => {
    const { coverage, softness } = coverageOf(strength, least);
    fillHoles(coverage);
    return { shapes: findRegions(coverage, 'ink'), softness };
  };
  const { shapes, softness } = shapesFrom(faintest);
  if (shapes.length === 0 || softness > BLURRED_FROM) return false;
  const faint = largest(shapes);
  // What is faint and runs off the page is a wash or a hard shadow, unless the page is cropped to it.
  if (touchesEdge(faint, strength) && faint.area > 0.95 * strength.data.length) return false;
  const marks = shapesFrom(usual).shapes;
  // A shadow falls to one side.
  return areaOf(marks) < MARK_SHARE * faint.area || containsBox(growBox(faint, -SURROUND), boxAround(marks));
}
