import { boxOfSize } from '../bitmap/boxes';
import { HALF } from '../bitmap/plane';
import type { DrawnRegion } from '../drawn-region';
import { inkOn, shareOfBorder } from '../ink/ink';
import type { Ink } from '../ink/ink';
import type { TraceNote } from '../../notes';
import { CLEAR } from './background';
import { findCheckerboard } from './checkerboard';
import { hasRoughBorder, isCluttered, isLineArt } from './clutter';
import { findInsidePanel } from './panel';
import { findEvenPaper, findRuledPaper, findSmoothPaper } from './paper';
import { findTightCrop } from './tight-crop';

/** What a first look at a page finds. */
export interface Survey {
  readonly page: DrawnRegion;
  /** Undefined if nothing can be told for the background. */
  readonly ink?: Ink;
  /** The ink with its frame or sheet, if one was left out. */
  readonly outerInk?: Ink;
  /** No threshold can be trusted to find the subject. So it is if there is no ink. */
  readonly isCluttered: boolean;
  readonly notes: readonly TraceNote[];
}

/** A few stray pixels do not make a picture transparent. */
const CLEAR_SHARE = 0.0002;
/** A double frame on a sheet on a table. */
const MOST_PANELS = 3;

const TIGHT: TraceNote = {
  message: 'The drawing reaches all four edges, so the colour of its corners was taken for the background.',
  remedies: [],
};
const FRAMED: TraceNote = {
  message: 'The frame or the sheet of paper round the drawing was left out.',
  remedies: ['keep'],
};

export function surveyPage(page: DrawnRegion): Survey {
  const found = findInkAndFrame(page);
  return { ...found, page, isCluttered: !found.ink || isCluttered(found.ink) };
}

/** For ink that is known to be plain. */
export function surveyOf(ink: Ink): Survey {
  return { page: ink.page, ink, isCluttered: false, notes: [] };
}

function findInkAndFrame(page: DrawnRegion): Pick<Survey, 'ink' | 'outerInk' | 'notes'> {
  const plain = findPlainInk(page);
  const mayBeTight = !plain || plain.background.colour !== undefined;
  // A pale corner is more likely background than a table is; another colour is less so.
  const tight = mayBeTight ? findTightCrop(page, 'pale', plain?.background) : undefined;
  const outerInk = tight ?? plain;
  let ink = outerInk;
  for (let depth = 0; depth < MOST_PANELS; depth++) {
    const inner = findInsidePanel(page, ink);
    if (!inner) break;
    ink = inner;
  }
  if (ink !== outerInk) return { ink, outerInk, notes: [FRAMED] };
  const cropped = tight ?? (mayBeTight ? findTightCrop(page, 'shared', plain?.background) : undefined);
  return cropped ? { ink: cropped, notes: [TIGHT] } : { ink, notes: [] };
}

/** The ink on whatever the border shows. */
function findPlainInk(page: DrawnRegion): Ink | undefined {
  if (isTransparent(page)) return inkOn(page, CLEAR);
  const even = findCheckerboard(page.rendering) ?? findEvenPaper(page);
  const onEven = even && inkOn(page, even);
  // Ink with no edge may be a glow or a vignette, which the border does not show.
  if (onEven && !onEven.isSoft) return onEven;
  const smooth = findSmoothPaper(page);
  const onSmooth = smooth && inkOn(page, smooth);
  const isBetter = onSmooth && onSmooth.parts.length > 0 && !onSmooth.isSoft;
  return isBetter ? onSmooth : (onEven ?? onSmooth ?? findSketchOnRuledPaper(page));
}

function findSketchOnRuledPaper(page: DrawnRegion): Ink | undefined {
  if (page.drawing.fidelity === 'vector' || hasRoughBorder(page.rendering)) return undefined;
  const paper = findRuledPaper(page, boxOfSize(page.rendering), page.area);
  const ink = paper && inkOn(page, paper);
  return ink && isLineArt(ink) && shareOfBorder(ink) === 0 ? ink : undefined;
}

function isTransparent({ rendering: { data }, area }: DrawnRegion): boolean {
  let clear = 0;
  for (let i = 3; i < data.length; i += 4) if (data[i] < HALF) clear++;
  return clear > CLEAR_SHARE * area;
}
