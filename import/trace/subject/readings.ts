/** The ways to read the ink on one background: with or without what is faint, the scenery, and what lies beside. */
import type { Box } from '../../../core/geometry/polygon';
import { DEFAULT_JOIN } from '../../settings';
import { NARROW, figureOf, withParts } from '../areas/figure';
import type { InkFigure } from '../areas/figure';
import { AT_EDGE, withoutScenery } from '../areas/scenery';
import { boxAround, containsBox, growBox } from '../bitmap/boxes';
import { areaOf, largest } from '../bitmap/regions';
import { boxToDrawing, pixelSizeOf } from '../drawing';
import type { Rendering } from '../drawing';
import { findInk, measureContrast } from '../ink/ink';
import type { Ground, Ink } from '../ink/ink';
import { closeUpOf, closeUpOfEach, partsHolding } from './close-up';
import { groupWithin } from './groups';
import { ODDS, SCORE, isCroppedTo, judge, leftOver, shareOfBounds } from './judge';

export interface PictureReading {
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

/** The faint parts may be a shadow, or are likely one, if the strong parts have this share of the area. */
const SHADOW = { possible: 0.45, likely: 0.75 };
/** A main figure has this share of the area, or this share if only crumbs lie beside it. */
const MAIN = { share: 0.6, besideCrumbs: 0.98 };

export function readingsOn(ground: Ground, page: Rendering, isBoxed: boolean): PictureReading[] {
  const contrast = measureContrast(ground, page);
  const ink = findInk(contrast, contrast.levels.usual);
  const strong = figureOf(closeUpOf(ink) ?? ink, DEFAULT_JOIN);
  if (strong.parts.length === 0) return [];
  const readings = variantsOf(strong, isBoxed);
  const faint = faintFigureOf(ink, strong);
  if (!faint) return readings;

  const withFaint = variantsOf(faint, isBoxed);
  const areaIn = ({ rendering, parts }: InkFigure): number => areaOf(parts) * pixelSizeOf(rendering) ** 2;
  const boxOf = ({ rendering, parts }: InkFigure, margin: number): Box =>
    boxToDrawing(rendering, growBox(boxAround(parts), margin));
  const share = areaIn(strong) / areaIn(faint);
  // Lines cast no shadow, and a shadow is small and falls to one side.
  const isSurrounded = containsBox(boxOf(faint, 0), boxOf(strong, AT_EDGE));
  const isShadow = !strong.isLineArt && share >= (isSurrounded ? SHADOW.likely : SHADOW.possible);
  const isClean = withFaint[0].score >= SCORE.certain * readings[0].score;
  const other = (reading: PictureReading, label: string, isRival: boolean): PictureReading => ({
    ...reading,
    label,
    score: Math.min(readings[0].score, withFaint[0].score) * (isRival ? ODDS.close : ODDS.long),
  });
  if (isClean && !isShadow) {
    // If the faint ink closes broken lines, it belongs to them.
    const isRival = strong.isLineArt && share >= SHADOW.possible && strong.parts.length <= faint.parts.length;
    return [...withFaint, other(readings[0], 'Only the strong parts', isRival)];
  }
  const visibleShare = ground.background.kind === 'clear' ? share : 1;
  return [
    ...readings.map((reading) => ({ ...reading, visibleShare })),
    other(withFaint[0], 'With the faint parts', isClean && share < SHADOW.likely),
  ];
}

/** Faint ink counts where it touches or encloses strong ink. If it runs off the page, it is ruling or shade. */
function faintFigureOf({ contrast, coverage, level }: Ink, strong: InkFigure): InkFigure | undefined {
  const { faint } = contrast.levels;
  // Beside a solid shape, less than a line across half the page is only grain.
  const least = strong.isLineArt ? 1 : coverage.width / 2;
  if (faint >= level || leftOver(contrast, coverage, faint) < least) return undefined;
  const all = figureOf(findInk(contrast, faint), DEFAULT_JOIN);
  const parts = partsHolding(all, strong);
  if (parts.length === 0) return undefined;
  const [close] = closeUpOfEach(all, [parts], DEFAULT_JOIN);
  const figure = { ...close, whole: close.filled };
  return shareOfBounds(figure) > 2 * shareOfBounds(strong) ? undefined : figure;
}

export function scaled<Kind extends PictureReading>(readings: readonly Kind[], odds: number): Kind[] {
  return readings.map((reading) => ({ ...reading, score: odds * reading.score }));
}

/** The figure without the parts that lie beside its main one. The same figure if it has no main one. */
export function mainOf(figure: InkFigure): InkFigure {
  const { parts, area } = largest(groupWithin(figure, NARROW * figure.size));
  return area >= MAIN.share * areaOf(figure.parts) ? withParts(figure, parts) : figure;
}

function variantsOf(figure: InkFigure, isBoxed: boolean): PictureReading[] {
  const { fidelity, ground } = figure.ink.contrast;
  const all: PictureReading = {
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

  const readings = sceneryVariantsOf(all, isBoxed);
  const [first] = readings;
  const main = isDrawn && fidelity !== 'vector' ? mainOf(first.figure) : first.figure;
  if (main === first.figure) return readings;
  const alone = { ...first, label: 'The main figure alone', figure: main, isAlone: true };
  if (figure.isLineArt) return [alone, ...scaled(readings, ODDS.close)];
  const hasCrumbs = areaOf(main.parts) >= MAIN.besideCrumbs * areaOf(first.figure.parts);
  return hasCrumbs ? [alone, ...scaled(readings, ODDS.long)] : [...readings, ...scaled([alone], ODDS.close)];
}

/** A picture that is cropped to its subject has no scenery, and the scenery is the lesser part of any other. */
function sceneryVariantsOf(all: PictureReading, isBoxed: boolean): PictureReading[] {
  const figure = withoutScenery(all.figure);
  if (figure === all.figure) return [all];

  const without = { ...all, label: 'Without the scenery', figure, score: judge(figure), dropsScenery: true };
  const isScenery =
    isBoxed || (!isCroppedTo(all.figure) && areaOf(figure.parts) >= MAIN.share * areaOf(all.figure.parts));
  return isScenery
    ? [without, ...scaled([{ ...all, label: 'With the scenery' }], isBoxed ? ODDS.long : ODDS.close)]
    : [all, ...scaled([{ ...without, label: 'Without what touches the edge' }], ODDS.close)];
}
