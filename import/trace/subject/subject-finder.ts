import { longerSide } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { Refusal } from '../../../core/refusal';
import type { TraceNote, TraceWarning } from '../../notes';
import { DEFAULT_JOIN } from '../../settings';
import type { TraceSettings } from '../../settings';
import { applyClicks } from '../areas/clicks';
import { figureOf } from '../areas/figure';
import type { Figure, InkFigure } from '../areas/figure';
import { withoutScenery } from '../areas/scenery';
import { boxArea, containsPoint, overlapOf, shorterSide } from '../bitmap/boxes';
import { depthIn } from '../bitmap/hull';
import { FULL } from '../bitmap/plane';
import { RESOLUTION, pixelSizeOf } from '../drawing';
import type { Drawing } from '../drawing';
import { Memo } from '../memo';
import {
  FRAME,
  FRAME_LEFT_OUT,
  GAP_CLOSED,
  PHOTO,
  UNCERTAIN_CUTOUT,
  ambiguousWarning,
  describeBox,
  fragmentWarning,
  nothingDroppedNote,
  spellPoint,
} from '../messages';
import { findCandidates } from './candidates';
import type { Candidate } from './candidates';
import { chooseParts } from './choice';
import { closeUpOfEach, inkAtLevel } from './close-up';
import { reachNeeded } from './groups';
import type { PhotoSubject } from './photo';
import { mainOf } from './readings';
import { RIVAL, SCORE } from './judge';
import { rankReadings } from './ranking';
import type { RankedReading, Ranking } from './ranking';

/** Nothing was found to trace. */
export class NoInk extends Refusal {}

/** What the pieces are made of. */
export interface Subject {
  /** One for each piece. The array is the same while they are. */
  readonly figures: readonly Figure[];
  /** For each figure, the widest gap to close, in the drawing's units. */
  readonly reaches: readonly number[];
  readonly notes: readonly TraceNote[];
  readonly warning?: TraceWarning;
  /** Absent for a cut-out. */
  readonly threshold?: number;
}

interface PointedSettings extends TraceSettings {
  readonly keep: readonly Point[];
  readonly drop: readonly Point[];
}

/** Tells the subject from the rest of a drawing. Each step keeps its last result. */
export class SubjectFinder {
  private readonly steps = {
    page: new Memo<Ranking>(),
    box: new Memo<Ranking>(),
    candidates: new Memo<readonly Candidate[]>(),
    ink: new Memo<InkFigure>(),
    clicks: new Memo<InkFigure>(),
    figures: new Memo<readonly Figure[]>(),
  };

  constructor(private readonly drawing: Drawing) {}

  find(given: TraceSettings): Subject & { readonly candidates: readonly Candidate[] } {
    const { drawing, steps } = this;
    const crop = given.crop && cropOnPage(drawing.box, given.crop);
    const settings = { ...given, crop, keep: given.keep ?? [], drop: given.drop ?? [] };
    requireKeepWithin(settings, drawing.box);
    const page = steps.page.get([], () => rankReadings(drawing, drawing.box));
    const ranking = crop
      ? steps.box.get([JSON.stringify(crop)], () => rankReadings(drawing, crop, page))
      : page;
    const candidates = steps.candidates.get([ranking], () =>
      findCandidates(drawing, ranking, crop && { box: crop, page }),
    );
    if (candidates.length === 0) {
      if (crop) throw new Refusal('The box is empty: nothing in it stands out from the background.');
      throw new NoInk(
        drawing.fidelity === 'vector'
          ? 'The drawing is empty: nothing in it is visible.'
          : 'The picture is empty: nothing in it stands out from the background.',
      );
    }
    for (const { reading, photo } of candidatesToTry(candidates, ranking, settings)) {
      // Ink has the sharper edges, and a cut-out follows points better.
      const subject =
        photo && (!reading || (isPointed(settings) && !settings.split && settings.threshold === undefined))
          ? this.cutOut(photo, settings)
          : reading && this.read(reading, settings, !!photo);
      if (subject)
        return { ...subject, candidates, warning: subject.warning ?? rivalry(candidates, settings) };
    }
    throw new Refusal(
      candidates[0].photo
        ? 'Nothing in the box stands out from its surroundings. Add a point to keep on the subject.'
        : 'The points to drop leave nothing of the drawing. A box can cut a part in two.',
    );
  }

  /** Undefined if the points leave nothing of it. */
  private read(reading: RankedReading, settings: PointedSettings, isConfirmed: boolean): Subject | undefined {
    const { steps } = this;
    const { threshold, keep, drop, join = DEFAULT_JOIN } = settings;
    const all = this.figureFor(reading, settings);
    if (all.parts.length === 0)
      throw new Refusal(`Nothing in the drawing reaches the threshold of ${threshold}%. Try a lower one.`);
    const figure = steps.clicks.get([all, JSON.stringify([keep, drop])], () => applyClicks(all, keep, drop));
    if (figure.parts.length === 0) return undefined;

    const { pieces, notes, warning } = chooseParts(figure, settings);
    const groups = pieces.map(({ parts }) => parts);
    const firstPixels = JSON.stringify(groups.map((parts) => parts.map(({ runs }) => runs[0])));
    // A drawing's loose strokes are only tied on, where an icon's parts are webbed together.
    const widest =
      settings.join === undefined && (reading.isAlone || figure.isSketch)
        ? 2 * reachNeeded(figure)
        : Infinity;
    const isAll = groups[0].length === figure.parts.length;

    const faint = threshold === undefined ? fragmentWarning(reading.visibleShare) : undefined;
    return {
      figures: steps.figures.get([figure, firstPixels], () =>
        isAll ? [figure] : closeUpOfEach(figure, groups, join),
      ),
      reaches: pieces.map(
        ({ size }) => Math.min(widest, (size * join) / 100) * pixelSizeOf(figure.rendering),
      ),
      notes: [
        ...(figure.ink.contrast.ground.edge !== 'page' ? [FRAME_LEFT_OUT] : []),
        ...notes,
        ...(figure.hadGap ? [GAP_CLOSED] : []),
        ...(drop.length > 0 && figure === all ? [nothingDroppedNote(drop[0])] : []),
      ],
      warning:
        warning ??
        (faint && { ...faint, remedies: ['threshold'] }) ??
        (isConfirmed || settings.candidate || isPointed(settings) ? undefined : warningOf(reading)),
      threshold: threshold ?? Math.max(1, Math.round((100 * figure.ink.level) / FULL)),
    };
  }

  /** The reading's figure, made again if a setting bears on it. */
  private figureFor(reading: RankedReading, { threshold, join, split }: TraceSettings): InkFigure {
    const isAlone = reading.isAlone && !split && (join ?? DEFAULT_JOIN) <= DEFAULT_JOIN;
    if (threshold === undefined && join === undefined && isAlone === reading.isAlone) return reading.figure;
    return this.steps.ink.get([reading, threshold, join, isAlone], () => {
      const { ink } = reading.figure;
      const level = threshold === undefined ? undefined : Math.max(1, (threshold * FULL) / 100);
      const all = figureOf(level ? inkAtLevel(ink.contrast, level) : ink, join ?? DEFAULT_JOIN);
      const figure = reading.dropsScenery ? withoutScenery(all) : all;
      return isAlone && figure.parts.length > 0 ? mainOf(figure) : figure;
    });
  }

  private cutOut(photo: PhotoSubject, settings: PointedSettings): Subject | undefined {
    const { keep, drop, crop } = settings;
    const figures = this.steps.figures.get([photo, JSON.stringify([keep, drop])], () => [
      photo.cut(keep, drop),
    ]);
    if (figures[0].parts.length === 0) return undefined;
    const guess = !crop && !isPointed(settings) ? PHOTO : undefined;
    const warning = guess ?? (photo.isUncertain(keep, drop) ? UNCERTAIN_CUTOUT : undefined);
    return { figures, reaches: [0], notes: [], warning };
  }
}

function isPointed({ keep, drop }: PointedSettings): boolean {
  return keep.length + drop.length > 0;
}

function warningOf({ isFrame, score }: RankedReading): TraceWarning | undefined {
  if (isFrame) return FRAME;
  return score < SCORE.fair ? PHOTO : undefined;
}

/** The one that was asked for, or else the best that can do what the settings ask, and then the others. */
function candidatesToTry(
  candidates: readonly Candidate[],
  { readings }: Ranking,
  settings: PointedSettings,
): Pick<Candidate, 'reading' | 'photo'>[] {
  const { candidate, threshold, split, keep, drop } = settings;
  if (candidate !== undefined && candidate > candidates.length)
    throw new Refusal(`There is no candidate ${candidate}: this picture has ${candidates.length}.`);
  if (candidate !== undefined) return [candidates[candidate - 1]];
  // Only ink has a threshold, and can be split.
  if (!candidates[0].reading && readings.length > 0 && (threshold !== undefined || split))
    return [{ reading: readings[0] }];
  // A point to keep on a frame that was left out brings it back.
  const reaches = ({ reading }: Candidate): boolean =>
    !reading ||
    keep.length === 0 ||
    keep.some(({ x, y }) => depthIn(reading.figure.ink.contrast.ground.bounds, x, y) >= 0);
  // A point to drop on a frame asks for what is inside it, and points in a box on a photo ask for its cut-out.
  const isDroppedFrame = ({ reading }: Candidate): boolean => !!reading?.isFrame && drop.length > 0;
  const isOutdone = ({ photo }: Candidate): boolean =>
    !photo && !!settings.crop && isPointed(settings) && candidates.some((other) => other.photo);
  const fitting = candidates.filter((own) => reaches(own) && !isDroppedFrame(own) && !isOutdone(own));
  return [...fitting, ...candidates.filter((own) => !fitting.includes(own))];
}

/** Good candidates that differ are a warning until the user has had a say. */
function rivalry(
  candidates: readonly Candidate[],
  { candidate, keep, drop, split, threshold }: PointedSettings,
): TraceWarning | undefined {
  const hasChosen =
    candidate !== undefined || threshold !== undefined || split || keep.length + drop.length > 0;
  const [first, second] = candidates;
  const hasRival = candidates.length > 1 && second.score >= RIVAL * first.score && !first.photo;
  return hasRival && !hasChosen ? ambiguousWarning(candidates.map(({ label }) => label)) : undefined;
}

/** The part of the box that is on the page. */
function cropOnPage(page: Box, crop: Box): Box {
  const box = overlapOf(crop, page);
  if (boxArea(box) === 0)
    throw new Refusal(`The box lies outside the picture, which spans ${describeBox(page)}.`);
  if (shorterSide(box) < 2 * Math.min(1, longerSide(page) / RESOLUTION))
    throw new Refusal('The box is too small to hold anything.');
  return box;
}

/** A brush may stray, but one point at least must count. */
function requireKeepWithin({ crop, keep }: PointedSettings, page: Box): void {
  const box = crop ?? page;
  if (keep.length === 0 || keep.some((point) => containsPoint(box, point))) return;
  const what = crop ? 'box' : 'picture';
  throw new Refusal(
    `The point to keep at ${spellPoint(keep[0])} lies outside the ${what}, which spans ${describeBox(box)}.`,
  );
}
