/** Finds what may be the background of a page or a box, reads the ink on each, and ranks the readings. */
import { boundingBox, longerSide, signedArea } from '../../../core/geometry/polygon';
import type { Box, Points } from '../../../core/geometry/polygon';
import type { InkFigure } from '../areas/figure';
import { CLEAR, isPaperColour, isTransparent, isVaried, paintAlong } from '../background/background';
import type { Background } from '../background/background';
import { RECTANGULAR, frameWidth, insideOf, rectangularity } from '../background/panel';
import { findSurfaces } from '../background/surfaces';
import { boxOfSize, cornersOf } from '../bitmap/boxes';
import { depthIn, hullOf, pixelsAlong } from '../bitmap/hull';
import { areaOf, largest } from '../bitmap/regions';
import { RESOLUTION, pixelSizeOf, toDrawing } from '../drawing';
import type { Drawing, Rendering } from '../drawing';
import type { Ground } from '../ink/ink';
import { ODDS, SCORE, roughOutline } from './judge';
import { readingsOn, scaled } from './readings';
import type { PictureReading } from './readings';

export interface RankedReading extends PictureReading {
  /** Its outline is that of the page, or of a panel that holds the drawing. */
  readonly isFrame: boolean;
}

export interface Ranking {
  /** The best first. */
  readonly readings: readonly RankedReading[];
  /** Where a photo lies within a margin, in the drawing's units. */
  readonly photoBox?: Box;
  /** It has a background, and nothing on it. */
  readonly isBlank: boolean;
}

/** Shares of the page: the least that any panel covers, a frame or a white sheet, and a card of any colour. */
const PANEL = { least: 0.12, sheet: 0.4, card: 0.7 };
/** An outline runs along a panel's edge if it keeps within this share of the panel's length. */
const NEAR_PANEL = 0.04;
/** An outline that covers so much of the page is its edge. */
const WHOLE_PAGE = 0.99;

/** `outer` is the ranking of the whole page, if this is a box on it. */
export function rankReadings(drawing: Drawing, box: Box, outer?: Ranking): Ranking {
  return new Search(drawing, drawing.draw(box, RESOLUTION), !!outer).run(outer && backgroundOf(outer));
}

/** Undefined for a photo. */
export function backgroundOf({ readings }: Ranking): Background | undefined {
  const best = readings.at(0);
  const isKnown =
    best &&
    (best.score >= SCORE.fair ||
      (best.isFrame && best.figure.ink.contrast.ground.background.kind !== 'photographed'));
  return isKnown ? best.figure.ink.contrast.ground.background : undefined;
}

function plainBackgroundOf(page: Rendering): Background | undefined {
  return isTransparent(page) ? CLEAR : paintAlong(page, pixelsAlong(cornersOf(boxOfSize(page)), page));
}

/** Tries the backgrounds from the quickest to the slowest, and stops at a certain reading. */
class Search {
  private readonly readings: PictureReading[] = [];
  /** The panels that are not the subject, in the drawing's units. Ink on a sheet's own paper is never the sheet. */
  private readonly panels: { edge: Points; paper?: Background }[] = [];
  private photoBox?: Box;
  private hasBackground = false;

  constructor(
    private readonly drawing: Drawing,
    private readonly page: Rendering,
    private readonly isBoxed: boolean,
  ) {}

  run(outer?: Background): Ranking {
    const { drawing, page } = this;
    const readPage = (background: Background): unknown =>
      this.read({ drawing, background, bounds: cornersOf(page.box), edge: 'page' }, page);
    const own = plainBackgroundOf(page);
    if (outer && outer !== own) readPage(outer);
    if (own && !this.isSettled()) readPage(own);
    // In a photo, what stands out plainly may yet be a sheet with something lying over its edge.
    if (own === CLEAR || (this.isSettled() && drawing.fidelity !== 'lossy')) return this.ranking();

    for (const { background, colour, hull, isOutermost, isFramed } of findSurfaces(page)) {
      if (isOutermost && !this.isSettled()) readPage(background);
      if (isFramed && isPaperColour(colour) && rectangularity(hull) >= RECTANGULAR.roughly)
        this.readPanel(
          { drawing, background, bounds: toDrawing(page, insideOf(hull)), edge: 'sheet' },
          page,
          hull,
        );
    }
    // A scene that fills its page has no other outline than the page's.
    const best = this.ranking().readings.at(0);
    if (drawing.fidelity === 'vector' && (best ? best.score < SCORE.frame : !this.isBoxed)) readPage(CLEAR);
    return this.ranking();
  }

  private isSettled(): boolean {
    return this.ranking().readings.some(({ score }) => score >= SCORE.certain);
  }

  private ranking(): Ranking {
    const readings = this.readings.map((reading) => {
      const isFrame = this.isFrame(reading.figure);
      return { ...reading, isFrame, score: Math.min(reading.score, isFrame ? SCORE.frame : 1) };
    });
    return {
      readings: readings.sort((a, b) => b.score - a.score),
      photoBox: this.photoBox,
      isBlank: this.hasBackground && readings.length === 0,
    };
  }

  /** Reads the ink on a ground, and what is inside that ink if it is a rectangle. */
  private read(ground: Ground, page: Rendering, odds = 1): PictureReading[] {
    const readings = scaled(readingsOn(ground, page, this.isBoxed), odds);
    this.readings.push(...readings);
    this.hasBackground = true;
    // The page itself is no panel, and the inside of a doubtful one is not searched again.
    const isPage = ground.background === CLEAR && !isTransparent(page);
    if (readings.length > 0 && odds === 1 && !isPage && readings[0].score >= SCORE.fair)
      this.lookInside(readings[0].figure);
    return readings;
  }

  /** A rectangle may be a frame of lines, a card of one colour, or a photo within a margin. */
  private lookInside({ rendering, coverage, parts, ink }: InkFigure): void {
    const { ground } = ink.contrast;
    const hull = hullOf([largest(parts)], rendering.width);
    const share = this.shareOf(hull, rendering);
    const isSolid = largest(parts).area >= RECTANGULAR.roughly * signedArea(hull);
    if (share < PANEL.least || !isSolid || rectangularity(hull) < RECTANGULAR.roughly) return;

    const frame = frameWidth(hull, coverage);
    const inside = insideOf(hull, frame);
    const bounds = toDrawing(rendering, inside);
    const paint = frame === undefined && paintAlong(rendering, pixelsAlong(inside, rendering));
    if (frame !== undefined) {
      if (share >= PANEL.sheet && frame > 0)
        this.readPanel({ ...ground, bounds, edge: 'frame' }, rendering, hull);
    } else if (paint) {
      const isOnClear = ground.background === CLEAR;
      this.readPanel({ ...ground, background: paint, bounds, edge: 'frame' }, rendering, hull, isOnClear);
    } else if (
      this.drawing.fidelity !== 'vector' &&
      rectangularity(hull) >= RECTANGULAR.exactly &&
      isVaried(rendering, pixelsAlong(inside, rendering))
    ) {
      this.photoBox ??= boundingBox(bounds);
      this.panels.push({ edge: toDrawing(rendering, hull) });
    }
  }

  private readPanel(ground: Ground, page: Rendering, hull: Points, isOnClear = false): void {
    const { colour, kind } = ground.background;
    const share = this.shareOf(hull, page);
    const isPhotographed = kind === 'photographed' || this.drawing.fidelity === 'lossy';
    const isPaper = !colour || isPaperColour(colour);
    const isSharp = rectangularity(hull) >= RECTANGULAR.exactly;
    const isLikely =
      (isPaper && (isPhotographed || share >= PANEL.sheet)) || (isSharp && share >= PANEL.card);
    if (share < PANEL.least || !(isLikely || (isSharp && !isOnClear))) return;

    const start = this.readings.length;
    const length = longerSide(boundingBox(ground.bounds));
    const hasDrawing = this.read(ground, page, isLikely ? 1 : ODDS.close).some(
      ({ figure }) => figure.size * pixelSizeOf(figure.rendering) >= PANEL.least * length,
    );
    if (!hasDrawing) this.readings.length = start;
    if (isLikely && (hasDrawing || (isPhotographed && isPaper)))
      this.panels.push({
        edge: toDrawing(page, hull),
        paper: ground.edge === 'sheet' ? ground.background : undefined,
      });
  }

  private isFrame(figure: InkFigure): boolean {
    const { bounds, ground } = figure.ink.contrast;
    if (areaOf(figure.parts) >= WHOLE_PAGE * signedArea(bounds)) return true;
    return this.panels.some(({ edge: panel, paper }) => {
      if (paper === ground.background) return false;
      const outline = roughOutline(figure);
      const near = NEAR_PANEL * longerSide(boundingBox(panel));
      const along = outline.filter((x, i) => i % 2 === 0 && depthIn(panel, x, outline[i + 1]) < near);
      const isBeyond = signedArea(ground.bounds) > signedArea(panel);
      return isBeyond && 4 * along.length >= outline.length;
    });
  }

  private shareOf(hull: Points, rendering: Rendering): number {
    return signedArea(toDrawing(rendering, hull)) / signedArea(cornersOf(this.page.box));
  }
}
