/** The ways to read the ink on one background: with or without what is faint, the scenery, and what lies beside. */
import type { Box } from '../../../core/geometry/polygon';
import { DEFAULT_JOIN } from '../../settings';
import { figureOf, withParts } from '../areas/figure';
import type { InkFigure } from '../areas/figure';
import { AT_EDGE, withoutScenery } from '../areas/scenery';
import { boxAround, containsBox, growBox } from '../bitmap/boxes';
import { areaOf, largest } from '../bitmap/regions';
import { boxToDrawing, pixelSizeOf } from '../drawing';
import type { Rendering } from '../drawing';
import { findInk, measureContrast } from '../ink/ink';
import type { Ground } from '../ink/ink';
import { closeUpOf, closeUpOfEach, partsHolding } from './close-up';
import { groupWithin } from './groups';
import { isCroppedTo, judge, leftOver, shareOfBounds } from './judge';

export interface Reading {
  readonly label: string;
  /** The judge's score, times how likely such a reading is. */
  readonly score: number;
  readonly figure: InkFigure;
  readonly dropsScenery: boolean;
  /** Only the main figure is taken, and not the parts beside it. */
  readonly isAlone: boolean;
  /** Its area, as a share of all that is faintly visible. */
  readonly visibleShare: number;
}

/** How likely a reading is beside the first: enough for a warning if they differ, or only enough to be offered. */
export const ODDS = { close: 0.9, long: 0.6 };
/** The faint parts may be a shadow, or are likely one, if the strong parts have this share of the area. */
const SHADOW = { possible: 0.45, likely: 0.75 };
/** The faint parts are no grain if they keep this share of the score. */
const AS_CLEAN = 0.95;
/** A main figure has this share of the area, and no gap wider than this share of the ink's longer side. */
const MAIN = { share: 0.6, gap: 0.015, besideCrumbs: 0.98 };

export function readingsOn(ground: Ground, page: Rendering, isBoxed: boolean): Reading[] {
  const contrast = measureContrast(ground, page);
  const { usual, faint } = contrast.levels;

  const ink = findInk(contrast, usual);
  const strong = figureOf(closeUpOf(ink) ?? ink, DEFAULT_JOIN);
  if (strong.parts.length === 0) return [];
  const readings = variantsOf(strong, isBoxed);
  // Less than a line across the page is only grain.
  const least = strong.isLineArt ? 1 : page.width / 2;
  if (faint >= usual || leftOver(contrast, ink.coverage, faint) < least) return readings;

  // What is faint counts only where it touches or encloses what is strong. If it runs off the page, it is ruling or shade.
  const all = figureOf(findInk(contrast, faint), DEFAULT_JOIN);
  const parts = partsHolding(all, strong);
  if (parts.length === 0) return readings;
  const [close] = closeUpOfEach(all, [parts], DEFAULT_JOIN);
  const figure = { ...close, whole: close.filled };
  if (shareOfBounds(figure) > 2 * shareOfBounds(strong)) return readings;
  const sizeOf = ({ rendering }: InkFigure, area: number): number => area * pixelSizeOf(rendering) ** 2;
  const share = Math.min(
    1,
    sizeOf(strong, areaOf(strong.parts)) / sizeOf(figure, largest(figure.parts).area),
  );
  const withFaint = variantsOf(figure, isBoxed);
  const boxOf = ({ rendering, parts }: InkFigure, margin: number): Box =>
    boxToDrawing(rendering, growBox(boxAround(parts), margin));
  // Lines cast no shadow, and a shadow falls to one side.
  const isNoShadow =
    strong.isLineArt || (share < SHADOW.likely && containsBox(boxOf(figure, 0), boxOf(strong, AT_EDGE)));
  const isClean = withFaint[0].score >= AS_CLEAN * readings[0].score;
  const odds =
    isClean &&
    ((strong.isLineArt && strong.parts.length <= figure.parts.length) ||
      (share < SHADOW.likely && !isNoShadow))
      ? ODDS.close
      : ODDS.long;
  const [first, second, label] =
    isClean && (isNoShadow || share < SHADOW.possible)
      ? [withFaint, readings[0], 'Only the strong parts']
      : [readings, withFaint[0], 'With the faint parts'];
  const visibleShare = first === readings && ground.background.kind === 'clear' ? share : 1;
  const score = (share < SHADOW.possible ? ODDS.long : odds) * Math.min(first[0].score, second.score);
  return [...first.map((reading) => ({ ...reading, visibleShare })), { ...second, label, score }];
}

export function scaled<Kind extends Reading>(readings: readonly Kind[], odds: number): Kind[] {
  return readings.map((reading) => ({ ...reading, score: odds * reading.score }));
}

/** The figure without the parts that lie beside its main one. The same figure if it has no main one. */
export function mainOf(figure: InkFigure): InkFigure {
  const { parts, area } = largest(groupWithin(figure, MAIN.gap * figure.size));
  return area >= MAIN.share * areaOf(figure.parts) ? withParts(figure, parts) : figure;
}

function variantsOf(figure: InkFigure, isBoxed: boolean): Reading[] {
  const { fidelity, ground } = figure.ink.contrast;
  const all: Reading = {
    label: 'Everything',
    figure,
    score: judge(figure),
    dropsScenery: false,
    isAlone: false,
    visibleShare: 1,
  };
  // An icon may well reach the edge of its page, and all of its parts are meant.
  const isDrawn = figure.isLineArt || ground.background.kind === 'photographed' || fidelity === 'lossy';
  if (!isDrawn && !isBoxed) return [all];

  const clear = withoutScenery(figure);
  const readings = [all];
  if (clear !== figure) {
    const own = {
      ...all,
      label: 'Without the scenery',
      figure: clear,
      score: judge(clear),
      dropsScenery: true,
    };
    const isScenery =
      isBoxed || (!isCroppedTo(figure) && areaOf(clear.parts) >= MAIN.share * areaOf(figure.parts));
    readings.splice(
      0,
      1,
      ...(isScenery
        ? [own, ...scaled([{ ...all, label: 'With the scenery' }], isBoxed ? ODDS.long : ODDS.close)]
        : [all, ...scaled([own], ODDS.close)]),
    );
  }
  const [first] = readings;
  const main = isDrawn && fidelity !== 'vector' ? mainOf(first.figure) : first.figure;
  if (main === first.figure) return readings;
  const alone = { ...first, label: 'The main figure alone', figure: main, isAlone: true };
  if (figure.isLineArt) return [alone, ...scaled(readings, ODDS.close)];
  const hasCrumbs = areaOf(main.parts) >= MAIN.besideCrumbs * areaOf(first.figure.parts);
  return hasCrumbs ? [alone, ...scaled(readings, ODDS.long)] : [...readings, ...scaled([alone], ODDS.close)];
}
